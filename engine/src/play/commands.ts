import type { Command } from "@casewright/schemas";
import {
  ENDING,
  isThing,
  type Move,
  type Room,
  type Scene,
  type ScenePage,
  type Thing,
} from "../program";
import { skillKey, standardSkill } from "../rules";
import { actorOf, currentRoom, holds, inReach, thingsInReach } from "./evaluate";
import type { Refusal, RefusalCode } from "./refusal";
import type { State } from "./state";

export interface PresentEvent {
  scene: Scene;
  page: ScenePage;
}

export function presentEvents(state: State): PresentEvent[] {
  const room = currentRoom(state);
  const people = state.thingsAt(room.place).flatMap((thing) => thing.events);
  return [...new Set([...room.events, ...people, ...state.program.everywhere])]
    .sort((a, b) => a.index - b.index)
    .flatMap((scene) => {
      const page = scene.pages.find(({ present }) => holds(state, present));
      return page ? [{ scene, page }] : [];
    });
}

const eventMoves = (state: State) => presentEvents(state).flatMap(({ page }) => page.move ?? []);

/** The moves that are in front of the player, whether or not their `need` holds. */
export function movesInScope(state: State): Move[] {
  if (state.get(ENDING) !== 0) return [];
  const events = eventMoves(state);
  if (events.some(({ hold }) => hold)) return events.filter(({ hold }) => hold);
  const owners = [currentRoom(state), ...thingsInReach(state)];
  return [...owners.flatMap(({ moves }) => moves), ...events].filter(({ fresh }) =>
    holds(state, fresh),
  );
}

export const allowedMoves = (state: State) =>
  movesInScope(state).filter(({ need }) => holds(state, need));

export type Resolution =
  { move: Move } | { plainRoll: { skill: string; target: string } } | { refusal: Refusal };

const refuse = (code: RefusalCode): Resolution => ({ refusal: { code } });

/** Judges a command. What is hidden from the player is refused as if it did not exist. */
export function resolveCommand(state: State, command: Command): Resolution {
  if (state.get(ENDING) !== 0) return refuse("ended");
  const events = eventMoves(state);
  const event = events.find(
    (move) =>
      command.do === "act" && move.command.do === "act" && move.command.target === command.target,
  );
  if (!event?.hold && events.some(({ hold }) => hold)) return refuse("hold");
  if (event) return { move: event };

  const room = currentRoom(state);
  switch (command.do) {
    case "go": {
      const exits = room.moves.filter(
        ({ command: exit }) =>
          exit.do === "go" && exit.to === command.to && exit.via === (command.via ?? exit.via),
      );
      return firstAllowed(state, exits, "no_exit");
    }
    case "act": {
      const thing = state.program.things.get(command.target);
      const owner =
        command.target === room.record.id ? room : thing && inReach(state, thing) && thing;
      if (!owner) return refuse("no_target");
      const actions = owner.moves.filter(
        (move) => move.command.do === "act" && move.command.action === command.action,
      );
      return firstAllowed(state, actions, "no_action");
    }
    case "attack":
      return refuse("no_target");
    case "check":
      return resolveCheck(state, command);
  }
}

function firstAllowed(state: State, moves: Move[], missing: RefusalCode): Resolution {
  const fresh = moves.filter((move) => holds(state, move.fresh));
  const move = fresh.find(({ need }) => holds(state, need));
  if (move) return { move };
  const text = fresh.find(({ refusal }) => refusal)?.refusal;
  return text ? { refusal: { code: "blocked", text } } : refuse(missing);
}

export const nameOfPlace = (place: Room | Thing) =>
  isThing(place) ? place.record.name : place.record.title;

function resolveCheck(
  state: State,
  { who, skill, target }: Extract<Command, { do: "check" }>,
): Resolution {
  const { skills } = state.program;
  const investigator = actorOf(state).record;
  if (![investigator.name, investigator.id, "pc"].includes(who)) return refuse("no_investigator");
  const key = skillKey(skill);
  if (!standardSkill(skill) && !skills.has(key)) return refuse("no_skill");
  if (target === undefined) return { plainRoll: { skill, target: "" } };

  const around = [currentRoom(state), ...thingsInReach(state)];
  const byId = around.filter(({ record }) => record.id === target);
  const owners = byId.length > 0 ? byId : around.filter((place) => nameOfPlace(place) === target);
  if (!owners[0]) return refuse("no_target");
  const actions = owners
    .flatMap(({ moves }) => moves)
    .filter((move) => move.skills.some((name) => skillKey(name) === key));
  if (actions.length > 0) return firstAllowed(state, actions, "no_action");
  return { plainRoll: { skill, target: nameOfPlace(owners[0]) } };
}
