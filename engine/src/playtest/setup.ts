import type { Address } from "@casewright/schemas";
import { roundTheDay } from "../format";
import { Game, holds } from "../play";
import {
  all,
  BEAT_STATUSES,
  compileCondition,
  equals,
  HELD,
  isThing,
  LOCATION,
  NOWHERE,
  type Program,
  type Test,
} from "../program";
import { applySetting, type Setting, settingOf } from "./setting";

export interface Setup {
  settings: Setting[];
  /** False if no values were found that make the page active or the beat available. */
  sufficient: boolean;
}

/** The values to set in a new game, those of `base` among them, so that play begins at a location, a page or a beat. */
export function setupFor(
  program: Program,
  { table, index }: Pick<Address, "table" | "index">,
  base: readonly Setting[] = [],
): Setup {
  const { scenario, slots } = program;
  const game = new Game(program);
  for (const setting of base) applySetting(game, setting);
  const goal = goalOf();
  // Making one part hold can undo another, so go over them again.
  for (let pass = 0; pass < 3; pass++) bringAbout(game, goal, true);
  const settings = slots.info.flatMap(({ initial }, slot) => {
    const value = game.state.get(slot);
    return value === initial ? [] : settingOf(program, slot, value);
  });
  return { settings, sufficient: holds(game.state, goal) };

  function goalOf(): Test {
    const room = table === "locations" && program.rooms.get(scenario.locations?.[index]?.id ?? "");
    if (room) return equals(LOCATION, room.place);
    const beat = table === "beats" && scenario.beats?.[index];
    if (beat) {
      const available = equals(
        slots.find("beat", beat.id) ?? -1,
        BEAT_STATUSES.indexOf("available"),
      );
      return all([compileCondition(program, beat.ready ?? { all: [] }), available]);
    }
    const record = table === "pages" ? scenario.pages?.[index] : undefined;
    const scene = program.scenes.get(record?.event ?? "");
    const page = scene?.pages.find((each) => each.index === index);
    if (!scene || !page) return all([]);
    // A person goes to their page's place only once the world settles.
    const person = program.things.get(scene.record.npc ?? "");
    const place = program.rooms.get(page.record.at ?? "")?.place;
    const moved = person && place !== undefined ? [equals(person.slot, place)] : [];
    return all([page.active, ...moved, page.present]);
  }
}

/** Changes as little as it can so that the test comes out as wanted. It may not succeed. */
function bringAbout(game: Game, test: Test, wanted: boolean): void {
  const { state, program } = game;
  if (holds(state, test) === wanted) return;
  const tryValues = (slot: number, values: number[]) => {
    const former = state.get(slot);
    for (const value of [...values.filter((each) => fits(program, slot, each)), former]) {
      game.override(slot, value);
      if (holds(state, test) === wanted) return;
    }
  };
  switch (test.op) {
    case "const":
    case "passed":
      return;
    case "hours": {
      const now = state.get(test.slot);
      tryValues(test.slot, [now + roundTheDay(test.from + (wanted ? 0 : test.length) - now)]);
      return;
    }
    case "not":
      bringAbout(game, test.test, !wanted);
      return;
    case "count":
      for (const part of test.of) if (holds(state, test) !== wanted) bringAbout(game, part, wanted);
      return;
    case "range": {
      const { slot, low, high } = test;
      const nearest = state.get(slot) < low ? low : high;
      const elsewhere = program.slots.at(slot).kind === "place" ? [NOWHERE] : [low - 1, high + 1];
      tryValues(slot, wanted ? [nearest] : elsewhere);
      return;
    }
    case "compare": {
      const other = state.get(test.other);
      tryValues(test.slot, [other, other + 1, other - 1]);
      return;
    }
    case "beside": {
      const place = state.get(test.slot);
      if (wanted && place > HELD && !isThing(program.places[place])) game.override(LOCATION, place);
      else game.override(test.slot, wanted ? state.get(LOCATION) : NOWHERE);
      return;
    }
    case "reach":
      if (wanted) bringAbout(game, test.thing.when, true);
      tryValues(
        test.thing.slot,
        wanted ? [state.get(test.thing.slot), state.get(LOCATION)] : [NOWHERE],
      );
  }
}

function fits({ slots }: Program, slot: number, value: number): boolean {
  const { kind, min, max } = slots.at(slot);
  return value >= (kind === "hp" || kind === "san" ? 1 : min) && value <= max;
}
