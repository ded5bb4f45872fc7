import type { Address, GameEvent, Page } from "@casewright/schemas";
import { compileWhen, compileWording } from "./compile-condition";
import { compileEffects } from "./compile-effect";
import { tellOp, timingOps } from "./compile-moves";
import { all, equals, not, setOp, TRUE } from "./logic";
import type { Move, Op, Reaction, Scene, ScenePage, Test } from "./parts";
import { known, type Program, type Symbols } from "./program";
import { ARRIVED, LOCATION } from "./slots";
import { placeNumber } from "./symbols";

const DEFAULT_VERBS = {
  person: { zh: "交谈", en: "talk" },
  other: { zh: "调查", en: "investigate" },
};

/** How the solver and the command line name a page. */
export const pageName = ({ event, page }: Pick<Page, "event" | "page">) => `${event}#${page}`;

const addressOf = ({ index }: ScenePage): Address => ({ table: "pages", index, path: [] });

/** A reaction that runs at most once a commit among those that share `limit`. */
export function oncePerCommit(symbols: Symbols, limit: string, reaction: Reaction): Reaction {
  const done = symbols.slots.declare("transient", limit);
  return {
    ...reaction,
    limit: done,
    due: all([reaction.due, equals(done, 0)]),
    body: [setOp(reaction.at, done), ...reaction.body],
  };
}

/** Adds each event to the program, and returns their reactions in the order of settling. */
export function compileEvents(program: Program): Reaction[] {
  const pagesOf = new Map<string, { record: Page; index: number }[]>();
  program.scenario.pages?.forEach((record, index) => {
    const pages = pagesOf.get(record.event) ?? [];
    pagesOf.set(record.event, pages);
    pages.push({ record, index });
  });

  return (program.scenario.events ?? []).flatMap((event, index) => {
    const scene: Scene = { record: event, index, pages: [] };
    const written = (pagesOf.get(event.id) ?? []).sort((a, b) => b.record.page - a.record.page);
    const passedOver: Test[] = [];
    for (const { record, index: pageIndex } of written) {
      const key = record.id ?? pageName(record);
      const begun = program.slots.declare("begun", key);
      const eligible = all([
        compileWhen(program, record.when),
        record.once ? equals(begun, 0) : TRUE,
      ]);
      const active = all([eligible, ...passedOver]);
      passedOver.push(not(eligible));
      const present = all([placeTest(program, event, record), active]);
      const description = compileWording(program, record.description);
      scene.pages.push({ record, index: pageIndex, key, active, present, begun, description });
    }
    register(program, scene);
    const runs = scene.pages.flatMap((page) => compilePage(program, event, page));
    return [...noteReactions(program, scene, all(passedOver)), ...runs];
  });
}

function placeTest(symbols: Symbols, { npc, at }: GameEvent, page: Page): Test {
  if (npc !== undefined) return { op: "beside", slot: known(symbols.things.get(npc), npc).slot };
  const location = page.at ?? at;
  return location === undefined ? TRUE : equals(LOCATION, placeNumber(symbols, location));
}

function register(program: Program, scene: Scene): void {
  const { id, npc, at } = scene.record;
  program.scenes.set(id, scene);
  for (const home of new Set(scene.pages.map(({ record }) => npc ?? record.at ?? at))) {
    if (home === undefined) program.everywhere.push(scene);
    else known(program.things.get(home) ?? program.rooms.get(home), home).events.push(scene);
  }
}

function compilePage(program: Program, event: GameEvent, page: ScenePage): Reaction[] {
  const { record } = page;
  const at = addressOf(page);
  const body: Op[] = [
    tellOp(at, { type: "page", event: event.id, page: record.page }),
    setOp(at, page.begun),
    ...compileEffects(program, record, "then", at),
  ];
  if (record.trigger === "auto") {
    return [
      oncePerCommit(program, `auto ${page.key}`, { kind: "auto", due: page.present, body, at }),
    ];
  }
  if (record.trigger === "enter") {
    const due = all([page.present, equals(ARRIVED, 1)]);
    return [oncePerCommit(program, `enter ${event.id}`, { kind: "enter", due, body, at })];
  }
  if (record.then?.length) page.move = pageMove(program, event, page, body);
  return [];
}

function pageMove(symbols: Symbols, event: GameEvent, page: ScenePage, body: Op[]): Move {
  const at = addressOf(page);
  const verb = page.record.verb || DEFAULT_VERBS[event.npc ? "person" : "other"][symbols.language];
  return {
    kind: "event",
    command: { do: "act", target: event.id },
    label: verb,
    scope: page.present,
    fresh: TRUE,
    need: TRUE,
    hold: page.record.hold ?? false,
    skills: [],
    timing: timingOps(symbols, page.record.time, at),
    body: [tellOp(at, { type: "act", target: event.id, verb }), ...body],
    at,
  };
}

/** The slot holds one more than the noted page's position, or 0 for none. */
function noteReactions(
  symbols: Symbols,
  { record, index, pages }: Scene,
  absent: Test,
): Reaction[] {
  // Noting shows only through the moves that it makes.
  if (record.npc === undefined || pages.every((page) => page.record.at === undefined)) return [];
  const thing = known(symbols.things.get(record.npc), record.npc);
  const noted = symbols.slots.declare("noted", record.id, "", { max: pages.length });
  return [undefined, ...pages].map((page, value) => {
    const at: Address = page ? addressOf(page) : { table: "events", index, path: [] };
    const body = [setOp(at, noted, value)];
    const to = page?.record.at;
    if (to !== undefined) body.push({ at, op: "move", thing, to: placeNumber(symbols, to) });
    const due = all([page?.active ?? absent, not(equals(noted, value))]);
    return oncePerCommit(symbols, `note ${record.id} ${value}`, { kind: "note", due, body, at });
  });
}
