/** Why a command was refused, for the author. A player is told less: what is hidden is refused as if it did not exist. */
import type { Command, Condition, Item } from "@casewright/schemas";
import { recordAt, valueAt } from "../draft";
import { ENDING, isThing, type Move, type Thing } from "../program";
import { skillKey } from "../rules";
import { memberFor, nameOfPlace, presentEvents } from "./commands";
import { conditionHolds, currentRoom, holds, inReach, thingsInReach } from "./evaluate";
import { asActor } from "./party";
import type { Refusal } from "./refusal";
import type { State } from "./state";

export type Cause =
  | { code: "unmet"; condition: Condition }
  | { code: "unknown" | "ended" | "no_page" | "hold"; id: string }
  | { code: "no_exit" | "elsewhere"; id: string; place: string }
  | { code: "no_via" | "no_action" | "spent"; id: string; word: string };

/** Undefined where the refusal says it all. */
export function causeOf(state: State, command: Command, refusal: Refusal): Cause | undefined {
  const actor = memberFor(state, command);
  return actor && asActor(state, actor, () => causeForActor(state, command, refusal));
}

function causeForActor(state: State, command: Command, { code }: Refusal): Cause | undefined {
  const { program } = state;
  const room = currentRoom(state);
  const place = room.record.id;
  const ending = program.endings[state.get(ENDING) - 1];
  if (ending) return { code: "ended", id: ending.id };
  const holder = presentEvents(state).find(({ page }) => page.move?.hold)?.scene.record;
  if (code === "hold" && holder) return { code, id: holder.npc ?? holder.id };
  if (!["no_exit", "no_target", "no_action", "blocked"].includes(code)) return undefined;

  const named = command.do === "go" ? command.to : (command.target ?? "");
  const namesake = [room, ...thingsInReach(state)].find((each) => nameOfPlace(each) === named);
  const id = (command.do === "check" && namesake?.record.id) || named;
  if (!program.records.has(id)) return { code: "unknown", id };
  if (command.do === "go") {
    const exits = room.moves.filter(({ command: exit }) => exit.do === "go" && exit.to === id);
    const exit = exits.find(({ label }) => label === (command.via ?? label));
    if (exit) return unmetNeed(state, exit);
    return exits[0]
      ? { code: "no_via", id, word: command.via ?? "" }
      : { code: "no_exit", id, place };
  }

  const active = program.scenes.get(id)?.pages.find((page) => holds(state, page.active));
  if (program.scenes.has(id))
    return active?.move ? { code: "elsewhere", id, place } : { code: "no_page", id };
  const thing = program.things.get(id);
  if (thing ? !inReach(state, thing) : id !== place)
    return (thing && concealment(state, thing)) ?? { code: "elsewhere", id, place };
  if (command.do === "attack") return undefined;
  const word = (command.do === "act" ? command.action : command.skill) ?? "";
  const moves = (thing ?? room).moves.filter((move) =>
    command.do === "act"
      ? move.command.do === "act" && move.command.action === word
      : move.skills.map(skillKey).includes(skillKey(word)),
  );
  const fresh = moves.find((move) => holds(state, move.fresh));
  if (fresh) return unmetNeed(state, fresh);
  return moves[0] ? { code: "spent", id, word: moves[0].label } : { code: "no_action", id, word };
}

function unmetNeed(state: State, { at }: Move): Cause | undefined {
  const written = valueAt(recordAt(state.program.scenario, at), at.path);
  // A region's exit is written as its destination's `travel`.
  const need = at.path[0] === "travel" ? [written || { any: [] }] : valueAt(written, ["need"]);
  const condition = (need as Condition[] | undefined)?.find((part) => !conditionHolds(state, part));
  return condition === undefined ? undefined : { code: "unmet", condition };
}

/** What hides a thing wherever the player stands: its own `when`, or a closed container. */
function concealment(state: State, thing: Thing): Cause | undefined {
  const { when } = thing.record as Item;
  if (when && !holds(state, thing.when)) return { code: "unmet", condition: when };
  const outer = state.program.places[state.get(thing.slot)];
  if (!isThing(outer) || outer.kind !== "item") return undefined;
  if (holds(state, outer.open)) return concealment(state, outer);
  return { code: "unmet", condition: `${outer.record.id}:open` };
}
