import { checkScenario, isError } from "@casewright/engine/analysis";
import {
  CONVERSIONS,
  changeKind,
  checkAbove,
  closeEntries,
  convert,
  isTopLevel,
  moveLoss,
  moveSection,
  proseAt,
  reviewSteps,
  rollsAt,
  schedule,
  sectionsOf,
  splitAt,
  textAt,
  unmakeSection,
} from "@casewright/engine/manuscript";
import fc from "fast-check";
import { produce } from "immer";
import { expect, test } from "vitest";
import { linesOf, passageOf } from "../../src/features/manuscript/prose/codec";
import { readMarkdown } from "../../src/features/manuscript/prose/read";

const notes = (...lines) => ({ keeper: { notes: lines.join("\n\n") } });
const scene = (id, title, rest) => ({ id, title, region: "town", travel: true, ...rest });
const draft = {
  walkthroughs: {},
  scenario: {
    format: 2,
    id: "s",
    title: "旧宅",
    language: "zh",
    start: "hall",
    investigators: [{ id: "me", name: "我", hp: 9, san: 50 }],
    regions: [{ id: "town", name: "各处" }],
    chapters: [{ id: "truth", title: "真相", text: "甲子年的事。\n\n乙丑", before: "hall" }],
    locations: [
      scene("hall", "门厅", {
        description: "丙寅时分。",
        actions: [{ id: "a", verb: "侦查", skill: "侦查" }],
        ...notes("> 丁卯的灯。", "戊辰", "侦查检定，发现己巳的信。", "见到[庚午](#maid)。"),
      }),
      scene("yard", "辛未", { exits: [{ to: "hall", via: "门" }], ...notes("- 壬申\n- 癸酉") }),
    ],
    npcs: [{ id: "maid", name: "庚午", at: "yard", keeper: { secrets: ["甲戌是她。"] } }],
    endings: [{ id: "dawn", title: "乙亥", ...notes("丙子天明。") }],
    review: [
      { kind: "check", record: "hall", action: "a", quote: "侦查检定" },
      { kind: "ending", record: "dawn" },
      { kind: "scene", record: "hall" },
    ],
  },
};
const LANDMARKS = JSON.stringify(draft).match(/[甲乙丙丁戊己庚辛壬癸][子丑寅卯辰巳午未申酉戌亥]/g);
const KINDS = ["locations", "chapters", "npcs", "items", "endings"];
const pick = (list, choice) => list[choice % list.length];

function edited(project, [deed, where, which, what]) {
  const sections = sectionsOf(project.scenario).filter(({ table }) => table !== "head");
  const section = pick(sections, where);
  const at = proseAt(section);
  const doc = readMarkdown(textAt(project.scenario, at, at.path));
  const { from, text } = pick(linesOf(doc), which);
  const line = passageOf(doc, at, { from, to: from + text.length });
  const isFact = section.table === "facts";
  return produce(project, (next) => {
    if (deed === 0 && line.text) splitAt(next, line, pick(KINDS, what));
    if (deed === 1 && !isFact) unmakeSection(next, section, { joinsScene: what % 2 === 0 });
    if (deed === 2 && !isFact) changeKind(next, section, pick(KINDS, what));
    if (deed === 3 && isTopLevel(section))
      moveSection(next, section, pick(sections.filter(isTopLevel), what));
    const kind = pick(CONVERSIONS, what);
    if (deed > 3 && line.text && kind !== "notes") convert(next, line, kind);
  });
}

test("no splitting, merging, moving or converting loses a word or makes an error", () => {
  const step = fc.noBias(fc.tuple(fc.nat(5), fc.nat(99), fc.nat(99), fc.nat(99)));
  fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 6 }), (steps) => {
      const { review: _, ...scenario } = steps.reduce(edited, draft).scenario;
      const texts = JSON.stringify(scenario, (key, value) => (key === "id" ? "" : value));
      expect(LANDMARKS.filter((word) => !texts.includes(word))).toEqual([]);
      expect(checkScenario(scenario).filter(isError)).toEqual([]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("accepting what was found leads on to what only the author knows", () => {
  const asked = ({ scenario }) =>
    reviewSteps(scenario).map(({ entry }) => `${entry.kind} ${entry.record}`);
  expect(asked(draft)).toEqual(["scene hall", "ending dawn", "check hall"]);
  const accepted = produce(draft, (next) => closeEntries(next, draft.scenario.review, true));
  // The hall has its read-aloud text already.
  expect(asked(accepted)).toEqual(["aloud dawn", "clue hall", "way dawn"]);
});

test("a loss goes with a check or with arrival, and is still known as the one in the text", () => {
  const loss = { table: "locations", index: 0, path: ["actions", 1] };
  const moved = (change, check) =>
    produce(draft, (next) => {
      next.scenario.locations[0].actions.push({ id: "b", verb: "看", then: [{ sanity: "0/1d3" }] });
      change?.(next.scenario);
      moveLoss(next, loss, check && checkAbove(next.scenario, loss));
    }).scenario;
  const haunt = ({ npcs }) => Object.assign(npcs[0], { at: "hall", sanity: "0/1d3" });
  const ways = [moved(undefined, true), moved(), moved(haunt)];
  expect(ways.map((scenario) => rollsAt(scenario, loss).slice(1))).toMatchObject([
    [{ key: "0/1d3", at: { path: ["actions", 0] } }],
    [{ key: "0/1d3", at: { table: "pages" } }],
    [{ key: "0/1d3", at: { table: "npcs" } }],
  ]);
  expect(ways.flatMap((scenario) => checkScenario(scenario)).filter(isError)).toEqual([]);
});

test("dated lines come due in their order, past midnight too", () => {
  const { scenario } = produce(draft, (next) => {
    for (const line of ["１９：３０ 到站", "21:00-22:30：没人", "00:04：出事", "8月9日 库干"])
      schedule(next, line);
  });
  expect(scenario.clock_start).toBe("18:00");
  expect(scenario.rules.map(({ when, then }) => [when.variable.gte, then[0].say])).toEqual([
    [90, "到站"],
    [180, "没人"],
    [364, "出事"],
  ]);
  expect(checkScenario(scenario).filter(isError)).toEqual([]);
});
