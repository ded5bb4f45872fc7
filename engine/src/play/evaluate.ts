import type { Condition } from "@casewright/schemas";
import { DAY, fillPlaceholders, roundTheDay, timeOfDay } from "../format";
import {
  ACTOR,
  compare,
  compileCondition,
  type Guarded,
  HELD,
  isThing,
  LOCATION,
  type Member,
  type Room,
  type Test,
  type Thing,
  type Wording,
} from "../program";
import type { State } from "./state";

export function holds(state: State, test: Test): boolean {
  switch (test.op) {
    case "const":
      return test.value;
    case "range": {
      if (test.slot === LOCATION) return state.isPlayerAt(test.low);
      const value = state.get(test.slot);
      return value >= test.low && value <= test.high;
    }
    case "compare":
      return compare[test.comparator](state.get(test.slot), state.get(test.other));
    case "count": {
      let wanted = test.least;
      let spare = test.of.length - test.least;
      for (const part of test.of) {
        if (holds(state, part) ? --wanted === 0 : --spare < 0) break;
      }
      return wanted === 0;
    }
    case "not":
      return !holds(state, test.test);
    case "beside":
      return state.isPlayerAt(state.get(test.slot));
    case "reach":
      return inReach(state, test.thing, test.actor);
    case "hours":
      return roundTheDay(state.get(test.slot) - test.from) < test.length;
    case "passed": {
      const daysAt = (clock: number) => Math.floor((clock - test.minute) / DAY);
      return daysAt(state.get(test.slot)) > daysAt(state.clockAtStart);
    }
  }
}

/** For a condition from outside the scenario's compiled form, such as a walkthrough's `expect`. */
export const conditionHolds = (state: State, condition: Condition) =>
  holds(state, compileCondition(state.program, condition));

export function inReach(state: State, outermost: Thing, actor?: number): boolean {
  for (
    let thing = outermost;
    holds(state, actor === undefined ? thing.when : (thing.whenAs[actor] as Test));
  ) {
    const place = state.get(thing.slot);
    const container = state.program.places[place];
    if (!isThing(container)) return place === HELD || state.isPlayerAt(place);
    if (!holds(state, container.open)) break;
    thing = container;
  }
  return false;
}

/** Whether `place` is the thing itself or lies inside it. */
export function isWithin(state: State, place: number, thing: Thing): boolean {
  const { places } = state.program;
  for (let outer = places[place]; isThing(outer); outer = places[state.get(outer.slot)]) {
    if (outer === thing) return true;
  }
  return false;
}

/** The author's words for what is blocked, unless it is hidden. */
export const refusalOf = (state: State, { refusal, refusalWhen }: Guarded) =>
  refusal && (!refusalWhen || holds(state, refusalWhen)) ? refusal : undefined;

export const actorOf = (state: State) => state.program.members[state.get(ACTOR)] as Member;

export const currentRoom = (state: State) => state.program.places[state.get(LOCATION)] as Room;

/** What is in reach at a place, each container followed by what shows inside it. */
export function reachableAt(state: State, place: number): Thing[] {
  const found: Thing[] = [];
  const waiting = state.thingsAt(place).toReversed();
  for (let thing = waiting.pop(); thing; thing = waiting.pop()) {
    if (!holds(state, thing.when)) continue;
    found.push(thing);
    if (holds(state, thing.open)) waiting.push(...state.thingsAt(thing.place).toReversed());
  }
  return found;
}

export const thingsInReach = (state: State) => [
  ...reachableAt(state, state.get(LOCATION)),
  ...reachableAt(state, HELD),
];

export function clockTime(state: State): string {
  const { program, clock } = state;
  return timeOfDay(program.scenario.clock_start, clock === undefined ? 0 : state.get(clock));
}

/** Text as the player reads it now. */
export const render = (state: State, text: string) =>
  !text.includes("{{")
    ? text
    : fillPlaceholders(text, (name) => {
        if (name === "pc") return actorOf(state).record.name;
        if (name === "time") return clockTime(state);
        const slot = state.program.slots.find("variable", name);
        return slot === undefined ? undefined : String(state.get(slot));
      });

export const renderWording = (state: State, wording: Wording) =>
  render(state, wording.findLast(({ test }) => holds(state, test))?.text ?? "");
