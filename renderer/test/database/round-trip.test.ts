import { startingPlaces } from "@casewright/engine/format";
import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { generated, ledger } from "../../../engine/test/conformance";
import { readCell, writeCell } from "../../src/features/database/cells/codec";
import { COLUMNS, GRID_TABLES } from "../../src/features/database/cells/columns";
import { Names } from "../../src/features/database/cells/names";
import { parseClipboard, printClipboard } from "../../src/features/database/sheet/clipboard";
import { exportCsv } from "../../src/features/database/sheet/export";
import { guard } from "../../src/features/database/sheet/guard";
import { head, importText, TREACHEROUS } from "./sheets";

const anyText = fc.oneof(fc.constantFrom("", ...TREACHEROUS), fc.string({ unit: "binary" }));
const asJson = (value) => JSON.parse(JSON.stringify(value));

test("any value in any column comes back from the clipboard as it was", () => {
  const columns = fc.constantFrom(...Object.values(COLUMNS).flat());
  const values = fc.oneof(anyText, fc.array(anyText), fc.jsonValue({ maxDepth: 2 }).map(asJson));
  const languages = fc.constantFrom("zh", "en");
  fc.assert(
    fc.property(columns, values, languages, (column, value, language) => {
      const context = { names: new Names(ledger.scenario), language };
      const copied = printClipboard([[writeCell(column, value, context), "next"]]);
      const [[cell, next]] = parseClipboard(copied);
      expect([readCell(column, cell, context), next]).toEqual([value, "next"]);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("what a spreadsheet would rewrite is guarded, and plain text is not", () => {
  for (const text of TREACHEROUS.slice(0, 28)) expect(guard(text)).toBe(`'${text}`);
  for (const text of ["账本", "12", "-5", "item.key", "3 号房", "Market 5", "May", "it's"]) {
    expect(guard(text)).toBe(text);
  }
});

describe.each(["zh", "en"])("a file exported in %s", (language) => {
  const scenarios = [ledger.scenario, ...generated.slice(0, 12).map(({ scenario }) => scenario)];

  test("changes nothing in the scenario that it came from", () => {
    for (const scenario of scenarios) {
      for (const table of GRID_TABLES) {
        const { plan } = importText(scenario, table, exportCsv(scenario, table, language));
        expect(plan).toMatchObject({ changes: [], refusals: [], unmentioned: 0 });
        expect(plan.unchanged).toBe(scenario[table]?.length ?? 0);
      }
    }
  });

  test("restores an emptied table", () => {
    // Importing a thing writes its place in `at` and in the list, where the original may have only one.
    const placeless = (records = []) => records.map(({ at, contains, ...record }) => record);
    for (const original of scenarios) {
      for (const table of GRID_TABLES) {
        const csv = exportCsv(original, table, language);
        const { scenario, refused } = importText({ ...original, [table]: [] }, table, csv);
        expect(refused).toEqual([]);
        expect(placeless(scenario[table])).toEqual(placeless(original[table]));
        expect(startingPlaces(scenario)).toEqual(startingPlaces(original));
      }
    }
  });

  test("keeps unknown fields, empty values and wrong shapes apart from absent ones", () => {
    const items = [
      { id: "__proto__", name: "甲", 重量: { kg: 1 }, keeper: { notes: "", 来源: "旧稿" } },
      { id: "007", name: "甲", at: "__proto__", states: [], takeable: false, description: "" },
      { id: "😀", name: "", at: null, keeper: {}, description: [{ when: "x", text: "暗" }] },
      { id: "=bad", name: 5, takeable: "yes", actions: {}, keeper: "x", states: ["a、b"] },
      ...TREACHEROUS.map((text, n) => ({ id: `i${n}`, name: text, description: text })),
    ];
    items[0].contains = ["007"];
    const csv = exportCsv({ ...head, items }, "items", language);
    expect(importText(head, "items", csv).scenario.items).toEqual(items);
    const cells = Papa.parse(csv).data.flat();
    expect(cells.filter((cell) => /^\s*[=+\-@＝]/.test(cell))).toEqual([]);
  });
});
