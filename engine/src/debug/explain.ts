import { type Condition, tagCondition } from "@casewright/schemas";
import { actorOf, asActor, type Entry, type Game, holds, skillOf, standing } from "../play";
import { asMember, compileCondition, LOCATION, type Program, type Test } from "../program";
import { skillKey } from "../rules";

/** A condition, with whether each part of it holds now and what the parts read. */
export interface Explanation {
  condition: Condition;
  holds: boolean;
  /** Of `all`, `any`, `at_least` and `not`; of `anyone`, one for each member who stands. */
  parts: Explanation[];
  /** For a part of `anyone`, the member for whom it is judged. */
  member?: string;
  /** The slots that a simple condition reads. */
  slots: number[];
  /** The actor's value, for a condition on a skill. */
  skillValue?: number;
}

/** Throws `UnknownReference` for a condition that names what the scenario lacks. */
export function explain(game: Game, condition: Condition): Explanation {
  const { program, state } = game;
  const tagged = tagCondition(condition);
  // Compiled for the actor alone, it reads no other member's slots.
  const test = compileCondition(asMember(program, actorOf(state)), condition);
  const inner = partsOf(condition);
  const byMember =
    tagged?.kind === "anyone" &&
    standing(state).map((member) => ({
      ...asActor(state, member, () => explain(game, tagged.value.anyone)),
      member: member.record.id,
    }));
  return {
    condition,
    holds: holds(game.state, test),
    parts: byMember || (inner?.map((part) => explain(game, part)) ?? []),
    slots: inner || byMember ? [] : [...new Set(slotsRead(test))],
    ...(tagged?.kind === "skill" && {
      skillValue: skillOf(game.state, actorOf(game.state), tagged.value.skill.id),
    }),
  };
}

function partsOf(condition: Condition): Condition[] | undefined {
  const tagged = tagCondition(condition);
  switch (tagged?.kind) {
    case "all":
      return tagged.value.all;
    case "any":
      return tagged.value.any;
    case "at_least":
      return tagged.value.of;
    case "not":
      return [tagged.value.not];
    default:
      return undefined;
  }
}

function slotsRead(test: Test): number[] {
  switch (test.op) {
    case "const":
      return [];
    case "range":
    case "beside":
    case "hours":
    case "passed":
      return [test.slot];
    case "compare":
      return [test.slot, test.other];
    case "count":
      return test.of.flatMap(slotsRead);
    case "not":
      return slotsRead(test.test);
    case "reach":
      return [test.thing.slot];
  }
}

/** The slot whose change an entry records. */
function slotChangedBy(
  { slots, scenes, members, fighters }: Program,
  entry: Entry,
): number | undefined {
  switch (entry.type) {
    case "move":
      return LOCATION;
    case "resource":
      return (
        fighters.get(entry.who ?? "")?.hp ??
        slots.find(entry.resource, entry.who ?? members[0]?.record.id)
      );
    case "skill":
      return slots.find("skill", entry.who, entry.skill);
    case "sight":
      return slots.find("sighted", entry.who);
    case "contest":
      return slots.find("check", skillKey(entry.skill));
    case "ending":
      return slots.find("ending");
    case "fact":
      return slots.find("fact", entry.fact);
    case "switch":
      return slots.find("switch", entry.switch);
    case "variable":
      return slots.find("variable", entry.variable);
    case "place":
      return slots.find("place", entry.who);
    case "state":
      return slots.find("state", entry.who, entry.word);
    case "self_switch":
      return slots.find("self_switch", entry.event, entry.slot);
    case "beat":
      return slots.find("beat", entry.beat);
    case "check":
      return entry.plain || entry.part
        ? undefined
        : slots.find("check", skillKey(String(entry.skill)));
    case "act":
      return slots.find("tried", entry.target, entry.action);
    case "rule":
      return slots.find("fired", entry.rule);
    case "page":
      return scenes.get(entry.event)?.pages.find(({ record }) => record.page === entry.page)?.begun;
    default:
      return undefined;
  }
}

/** For each slot that has changed since the start, the log entry that changed it last. */
export function lastChanges({ program, log }: Game): Map<number, Entry> {
  const changes = new Map<number, Entry>();
  for (const entry of log) {
    const slot = slotChangedBy(program, entry);
    if (slot !== undefined) changes.set(slot, entry);
    const visited = entry.type === "move" ? program.rooms.get(entry.to)?.visited : undefined;
    if (visited !== undefined && !changes.has(visited) && program.slots.at(visited).initial === 0) {
      changes.set(visited, entry);
    }
  }
  return changes;
}
