import {
  any,
  BEAT_STATUSES,
  ENDING,
  equals,
  type Op,
  type Program,
  pageName,
  type ScenePage,
} from "../../program";
import type { Survey } from "./survey";

/** Something that play may reach: a location, fact, beat or page, or a question with no clue. */
export interface Content {
  /** A question has none. */
  name?: string;
  /** It is reached once one of these has run. */
  ops: Op[];
  /** A page is also reached by being present in a position while the game goes on. */
  page?: ScenePage;
}

/** The slot and value that show each piece of named content reached, but for what is so before the game starts. */
function marksOf({ rooms, scenario, scenes, slots }: Program) {
  const mark = (name: string, slot = 0, value = 1, page?: ScenePage) => ({
    name,
    slot,
    value,
    page,
  });
  const done = BEAT_STATUSES.indexOf("done");
  return [
    ...[...rooms].map(([name, { visited }]) => mark(name, visited)),
    ...(scenario.facts ?? []).map(({ id }) => mark(id, slots.find("fact", id))),
    ...(scenario.beats ?? []).map(({ id }) => mark(id, slots.find("beat", id), done)),
    ...[...scenes.values()].flatMap(({ pages }) =>
      pages.toReversed().map((page) => mark(pageName(page.record), page.begun, 1, page)),
    ),
  ].filter(({ slot, value }) => slots.at(slot).initial !== value);
}

export function contentOf(survey: Survey): Content[] {
  const { program, limit } = survey;
  const lacksClue = ({ op, at }: Op) =>
    op === "ask" &&
    !Reflect.has([at.table, at.index, ...at.path].reduce(field, program.scenario), "clue");
  return [
    ...marksOf(program).map(({ name, slot, value, page }) => {
      limit.spend(4);
      const ops = survey.writersOf(slot).filter((op) => op.op !== "set" || op.value === value);
      return { name, ops, page };
    }),
    ...[...survey.owners.keys()].filter(lacksClue).map((op) => ({ ops: [op] })),
  ];
}

const field = (owner: object, key: string | number): object => Reflect.get(owner, key);

/** Endings go by the numbers that the ending's slot holds. */
export const endingsTest = (endings: number[]) =>
  any(endings.map((ending) => equals(ENDING, ending)));
