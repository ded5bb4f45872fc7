import { compile } from "@casewright/engine";
import { expect, test } from "vitest";
import { drawFrom } from "../../bench/make-story";
import { endless } from "../src/solver/model/budget";
import { lineTo } from "../src/solver/search/board";
import { Inquiry } from "../src/solver/stages/inquiry";
import { refuteByRelaxation } from "../src/solver/stages/relaxed";
import { settleByRoutes } from "../src/solver/stages/routes";
import { bruteForce } from "./brute-force";
import { randomScenario } from "./random-scenario";

/** Five places, two clues to fetch, and doors, pages, rules and endings that go by the clock. */
function race(seed) {
  const { int, pick, odds } = drawFrom(seed);
  const maybe = (percent, one) => (odds(percent) ? [one] : []);
  const place = () => `r${int(0, 4)}`;
  const hour = () => ({ clock: { id: "t", [pick("lt", "lt", "gte", "eq")]: int(1, 9) } });
  const test = () => pick(hour(), hour(), "a", "b", { not: "a" }, { not: `${place()}:here` });
  const delay = () => ({ variable: { id: "t", add: pick(1, 3, "1d2") } });
  const deed = () =>
    pick(
      delay(),
      { move: { who: pick("pc", "man"), to: place() } },
      { if: hour(), then: [pick("a", "b")] },
    );
  const locations = [0, 1, 2, 3, 4].map((at) => ({
    id: `r${at}`,
    title: `R${at}`,
    actions: [],
    exits: [(at + 1) % 5, ...maybe(70, (at + 4) % 5)].map((to) => ({
      to: `r${to}`,
      via: `to ${to}`,
      time: int(0, 3),
      need: maybe(25, test()),
      then: [...maybe(15, delay()), ...maybe(15, deed())],
    })),
  }));
  for (const fact of ["a", "b"])
    pick(...locations).actions.push({
      verb: `seek ${fact}`,
      need: maybe(30, test()),
      then: [...maybe(30, delay()), odds(70) ? fact : { if: hour(), then: [fact] }],
    });
  return {
    format: 1,
    id: "race",
    title: "Race",
    start: "r0",
    clock: "t",
    time: 1,
    investigators: [{ id: "pc1", name: "A", hp: 9, san: 50, skills: {} }],
    variables: [{ id: "t", name: "T", max: pick(8, 12, 12) }],
    facts: ["a", "b"].map((id) => ({ id, name: id })),
    npcs: [{ id: "man", name: "Man", at: place() }],
    events: [
      { id: "talk", name: "Talk", npc: "man" },
      { id: "scene", name: "Scene", at: place() },
    ],
    pages: [
      { event: "talk", page: 1, then: [deed()] },
      { event: "talk", page: 2, when: { all: [hour(), test()] }, at: place() },
      {
        event: "scene",
        page: 1,
        trigger: "enter",
        when: { all: [hour(), test()] },
        then: [deed()],
      },
    ],
    rules: maybe(50, { when: { all: [test(), hour()] }, then: [deed()] }),
    locations,
    endings: [
      { id: "won", title: "Won", win: true, when: { all: ["a", "b", `${place()}:here`] } },
      ...maybe(70, { id: "late", title: "Late", when: { clock: { id: "t", gte: int(6, 11) } } }),
    ],
  };
}

/** The endings and content that routes refute, and the plain relaxation does not. */
function tooFar(program) {
  const inquiry = new Inquiry(program);
  const refuted = () => [
    ...inquiry.unreachable.flatMap(({ name }) => name ?? []),
    ...program.endings.flatMap(({ id }, at) => (inquiry.answer(at + 1) === false ? id : [])),
  ];
  refuteByRelaxation(inquiry);
  const before = refuted();
  settleByRoutes(inquiry, endless());
  return refuted().filter((name) => !before.includes(name));
}

test.each([
  ["races against the clock", race, 300, 200],
  ["random scenarios", randomScenario, 200, 10],
])("what no route gets to is out of reach, in %s", (_, make, count, atLeast) => {
  const claims = Array.from({ length: count }, (_, seed) => {
    const program = compile(make(seed));
    const names = tooFar(program);
    const truth = names.length > 0 && bruteForce(program, 1000)?.answers;
    const isRight = (name) => truth.unreachable.includes(name) || truth.endings[name] === false;
    return truth ? names.map((name) => ({ seed, name, right: isRight(name) })) : [];
  }).flat();
  expect(claims.filter(({ right }) => !right)).toEqual([]);
  expect(claims.length).toBeGreaterThan(atLeast);
});

test("a ferry is caught only if there is time to fetch the ticket and come back", () => {
  const way = (to, need = []) => ({ to, via: `to ${to}`, need });
  const harbour = (leavesAt) => ({
    format: 1,
    id: "harbour",
    title: "Harbour",
    start: "square",
    clock: "t",
    time: 10,
    investigators: [{ id: "a", name: "A", hp: 9, san: 50, skills: {} }],
    variables: [{ id: "t", name: "T" }],
    facts: [{ id: "ticket", name: "Ticket" }],
    locations: [
      { id: "square", title: "Square", exits: [way("office"), way("pier")] },
      {
        id: "office",
        title: "Office",
        exits: [way("square")],
        actions: [{ verb: "buy", then: ["ticket"] }],
      },
      {
        id: "pier",
        title: "Pier",
        exits: [way("square"), way("ferry", ["ticket", { clock: { id: "t", lt: leavesAt } }])],
      },
      { id: "ferry", title: "Ferry" },
    ],
    endings: [{ id: "away", title: "Away", win: true, when: "ferry:here" }],
  });
  expect(tooFar(compile(harbour(40)))).toEqual(["ferry", "away"]);
  const inTime = new Inquiry(compile(harbour(41)));
  settleByRoutes(inTime, endless());
  expect(lineTo(inTime.witnessOf(inTime.wins)).map(({ move }) => move?.label)).toEqual([
    undefined,
    "to office",
    "buy",
    "to square",
    "to pier",
    "to ferry",
  ]);
});
