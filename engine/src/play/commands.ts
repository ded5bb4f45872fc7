import { type Command, PLAYER } from "@casewright/schemas";
import {
  ENDING,
  isThing,
  type Member,
  type Move,
  type Room,
  type Scene,
  type ScenePage,
  type Thing,
} from "../program";
import { skillKey, standardSkill } from "../rules";
import { actorOf, currentRoom, holds, inReach, refusalOf, render, thingsInReach } from "./evaluate";
import { actorsOf, asActor, foesHere } from "./party";
import type { Refusal, RefusalCode } from "./refusal";
import type { State } from "./state";

export interface PresentEvent {
  scene: Scene;
  page: ScenePage;
}

export function presentEvents(state: State): PresentEvent[] {
  const room = currentRoom(state);
  let scenes = room.events.concat(state.program.everywhere);
  for (const { events } of state.thingsAt(room.place))
    if (events.length > 0) scenes = scenes.concat(events);
  if (scenes.length > 1) scenes = [...new Set(scenes)].sort((a, b) => a.index - b.index);
  const found: PresentEvent[] = [];
  for (const scene of scenes) {
    const page = scene.pages.find(({ present }) => holds(state, present));
    if (page) found.push({ scene, page });
  }
  return found;
}

const eventMoves = (state: State) =>
  presentEvents(state)
    .map(({ page }) => page.move)
    .filter((move) => move !== undefined);

/** The moves that are in front of the actor, whether or not their `need` holds. */
export function movesInScope(state: State): Move[] {
  if (state.get(ENDING) !== 0) return [];
  const events = eventMoves(state);
  if (events.some(({ hold }) => hold)) return events.filter(({ hold }) => hold);
  const found: Move[] = [];
  for (const { moves } of [
    currentRoom(state),
    ...thingsInReach(state),
    ...foesHere(state),
    { moves: events },
  ])
    for (const move of moves) if (holds(state, move.fresh)) found.push(move);
  return found;
}

export const allowedMoves = (state: State) =>
  movesInScope(state).filter(({ need }) => holds(state, need));

type Resolution =
  { move: Move } | { plainRoll: { skill: string; target: string } } | { refusal: Refusal };

const refuse = (code: RefusalCode): Resolution => ({ refusal: { code } });

/** The member whom a command names, by id or for a check by name, or else the actor. */
export function memberFor(state: State, { who = PLAYER, do: verb }: { who?: string; do: string }) {
  const { members } = state.program;
  if (who === PLAYER) return actorOf(state);
  const byName = () => members.find(({ record }) => verb === "check" && record.name === who);
  return members.find(({ record }) => record.id === who) ?? byName();
}

/** Judges a command by its actor. What is hidden from the player is refused as if it did not exist. */
export function resolveCommand(state: State, command: Command): Resolution & { actor?: Member } {
  if (state.get(ENDING) !== 0) return refuse("ended");
  const actor = memberFor(state, command);
  if (!actor && command.do === "check") return refuse("no_investigator");
  if (!actor || !holds(state, actor.stands)) return refuse("no_member");
  if (!actorsOf(state).includes(actor)) return refuse("not_due");
  const resolution = asActor(state, actor, () => {
    const judged = judge(state, command);
    const text = "refusal" in judged && judged.refusal.text;
    return text ? { refusal: { ...judged.refusal, text: render(state, text) } } : judged;
  });
  return Object.assign(resolution, { actor });
}

function judge(state: State, command: Command): Resolution {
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
    case "attack": {
      const foe = foesHere(state).find(({ record }) => record.id === command.target);
      const attacks = foe?.moves.filter(
        (move) => move.command.do === "attack" && move.command.with === command.with,
      );
      return attacks ? firstAllowed(state, attacks, "no_weapon") : refuse("no_foe");
    }
    case "check":
      return resolveCheck(state, command);
  }
}

function firstAllowed(state: State, moves: Move[], missing: RefusalCode): Resolution {
  const fresh = moves.filter((move) => holds(state, move.fresh));
  const move = fresh.find(({ need }) => holds(state, need));
  if (move) return { move };
  const text = fresh.map((each) => refusalOf(state, each)).find(Boolean);
  return text ? { refusal: { code: "blocked", text } } : refuse(missing);
}

export const nameOfPlace = (place: Room | Thing) =>
  isThing(place) ? place.record.name : place.record.title;

function resolveCheck(
  state: State,
  { skill, target }: Extract<Command, { do: "check" }>,
): Resolution {
  const { skills } = state.program;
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
