import {
  createRecord,
  deleteRecords,
  placeThing,
  renameId,
  renameRecord,
} from "@casewright/engine/edit";
import { TABLES } from "@casewright/schemas";
import fc from "fast-check";
import { applyPatches, enablePatches } from "immer";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ledger } from "../../../engine/test/conformance";
import { applyPlan } from "../../src/features/database/changes/apply";
import { applyTemplate, TEMPLATES } from "../../src/features/events/templates";
import {
  adoptOutsideChange,
  asOneStep,
  edit,
  editAt,
  getProject,
  installFeatures,
  loadDocument,
  onEdit,
  redo,
  sealUndoStep,
  tableOf,
  UNDO_LIMIT,
  undo,
  undoButton,
} from "../../src/workbench";
import { importText } from "../database/sheets";

installFeatures([
  {
    views: [
      { id: "map", home: ["locations"], alsoShows: ["items"] },
      { id: "database", home: ["items", "facts", "switches"], alsoShows: ["locations"] },
      { id: "events", home: ["events", "pages"] },
    ],
  },
]);

enablePatches();
const open = () =>
  loadDocument(
    structuredClone({ scenario: ledger.scenario, walkthroughs: { win: ledger.walkthrough } }),
  );
const bytes = () => JSON.stringify(getProject());
const title = { table: "head", index: 0, path: ["title"] } as const;

beforeEach(open);
afterEach(() => vi.useRealTimers());

const pick = (list, n) => list[n % list.length];

const changes = {
  type: (at, record, n, text) =>
    editAt("type", { ...at, path: [pick(Object.keys(record), n)] }, text),
  clear: (at, record, n) =>
    editAt("clear", { ...at, path: [pick(Object.keys(record), n)] }, undefined),
  nest: (at, _record, _n, text) => editAt("nest", { ...at, path: ["keeper", "secrets", 0] }, text),
  create: (at, _record, _n, text) => edit("create", (draft) => createRecord(draft, at.table, text)),
  remove: (at) => edit("delete", (draft) => deleteRecords(draft, [at])),
  rename: (_at, record, _n, text) => edit("rename", (draft) => renameId(draft, record.id, text)),
  reverse: (at) => edit("reverse", (draft) => draft.scenario[at.table].reverse()),
  place: (_at, record) => edit("place", (draft) => placeThing(draft, record.id, "inv.pc")),
  retitle: (at, _record, _n, text) => edit("name", (draft) => renameRecord(draft, at, text)),
  template: (_at, _record, n, text) => {
    const template = pick(Object.values(TEMPLATES), n);
    const answers = Object.entries(template.questions).map(([key, { example }]) => [
      key,
      example ? text : "loc.hall",
    ]);
    edit("template", (draft) => applyTemplate(draft, template, Object.fromEntries(answers)));
  },
  import: (_at, _record, _n, text) => {
    const { plan } = importText(
      getProject().scenario,
      "items",
      `名称,位置\n黑色账本,背包\n${text},厨房`,
    );
    edit("import", (draft) => applyPlan(draft, plan));
  },
  undo,
  redo,
};

const someEdits = fc.array(
  fc.tuple(
    fc.constantFrom(...Object.values(changes)),
    fc.constantFrom(...TABLES),
    fc.nat(),
    fc.nat(),
    fc.constantFrom("", "门", "__proto__", "🗝️", "a b", "loc.new"),
  ),
  { maxLength: 40, size: "max" },
);

function perform(edits) {
  for (const [change, table, row, n, text] of edits) {
    const rows = tableOf(getProject(), table);
    const record = pick(rows, row);
    if (record && Object.keys(record).length > 0) {
      change({ table, index: row % rows.length }, record, n, text);
    }
  }
}

test("any run of edits, undone, restores the same bytes, and redone, the edited ones", () => {
  fc.assert(
    fc.property(someEdits, (edits) => {
      open();
      const original = bytes();
      perform(edits);
      edits.forEach(redo);
      const edited = bytes();
      edits.forEach(undo);
      expect(bytes()).toBe(original);
      edits.forEach(redo);
      expect(bytes()).toBe(edited);
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("a listener's patches turn each version into the next", () => {
  const stop = onEdit((patches, { before, after }) =>
    expect(applyPatches(before, patches)).toEqual(after),
  );
  const withoutProto = someEdits.map((edits) => edits.filter((entry) => entry[4] !== "__proto__"));
  fc.assert(
    fc.property(withoutProto, (edits) => {
      open();
      perform(edits);
    }),
    { seed: 2, numRuns: 40 },
  );
  stop();
});

test("removing a table's first row is one patch", () => {
  const listener = vi.fn();
  const stop = onEdit(listener);
  edit("remove", (draft) => draft.scenario.items.shift());
  stop();
  expect(listener.mock.calls[0][0]).toEqual([{ op: "remove", path: ["scenario", "items", 0] }]);
});

test("a run of typing is one step, until a pause, a seal or another field", () => {
  vi.useFakeTimers();
  const type = (...texts) => texts.map((text) => editAt("type", title, text));
  type("a", "ab");
  vi.advanceTimersByTime(5000);
  type("abc", "abcd");
  sealUndoStep();
  type("abcde");
  editAt("type", { ...title, path: ["author"] }, "x");
  type("abcdef");
  const undone = Array.from({ length: 5 }, () => {
    undo();
    return getProject().scenario.title;
  });
  expect(undone).toEqual(["abcde", "abcde", "abcd", "ab", ledger.scenario.title]);
});

test("typing after an undo starts a new step and drops the redo", () => {
  editAt("type", title, "a");
  undo();
  editAt("type", title, "b");
  redo();
  expect(getProject().scenario.title).toBe("b");
  undo();
  expect(getProject().scenario.title).toBe(ledger.scenario.title);
});

test("grouped edits are one step, and an edit that changes nothing is none", () => {
  const original = bytes();
  asOneStep(() => {
    edit("create", (draft) => createRecord(draft, "facts", "新"));
    editAt("type", title, "a");
  });
  edit("nothing", () => {});
  undo();
  expect(bytes()).toBe(original);
});

test("a recipe that throws leaves the document and its history alone", () => {
  const original = getProject();
  editAt("type", title, "a");
  expect(() =>
    edit("broken", (draft) => {
      draft.scenario.title = "b";
      throw new Error("broken");
    }),
  ).toThrow("broken");
  expect(getProject().scenario.title).toBe("a");
  undo();
  expect(getProject()).toBe(original);
});

test("the format rises with the first use of something new, and falls with the last", () => {
  const formats = [getProject().scenario.format];
  const note = () => formats.push(getProject().scenario.format);
  edit("arm", ({ scenario }) => (scenario.npcs[0].hp = 9));
  note();
  undo();
  note();
  redo();
  edit("disarm", ({ scenario }) => delete scenario.npcs[0].hp);
  note();
  expect(formats).toEqual([1, 2, 1, 1]);
});

test("history is bounded", () => {
  const titles = Array.from({ length: UNDO_LIMIT + 10 }, (_, n) => `${n}`);
  for (const text of titles) editAt("type", title, text, { merge: false });
  titles.forEach(undo);
  expect(getProject().scenario.title).toBe("9");
});

test("undo and redo leave another window's edits standing", () => {
  const outside = (fields) =>
    adoptOutsideChange({ ...getProject(), scenario: { ...getProject().scenario, ...fields } });
  editAt("type", title, "mine");
  outside({ author: "theirs" });
  undo();
  expect(getProject().scenario).toEqual({ ...ledger.scenario, author: "theirs" });
  redo();
  expect(getProject().scenario).toMatchObject({ title: "mine", author: "theirs" });
  outside({ title: "theirs" });
  undo();
  expect(getProject().scenario.title).toBe("theirs");
});

test("a toast's button takes back its own edit, after later ones and only once", () => {
  edit("delete", (draft) => deleteRecords(draft, [{ table: "locations", index: 2 }]));
  const { run } = undoButton();
  editAt("type", title, "later");
  run();
  run();
  expect(getProject().scenario).toEqual({ ...ledger.scenario, title: "later" });
});
