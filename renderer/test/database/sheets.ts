import { produce } from "immer";
import { applyPlan } from "../../src/database/changes/apply";
import { readSheet } from "../../src/database/sheet/header";
import { planImport } from "../../src/database/sheet/import";

const applied = (scenario, plan) =>
  produce({ scenario, walkthroughs: {} }, (draft) => applyPlan(draft, plan)).scenario;

export function importText(scenario, table, text, language = "zh") {
  const plan = planImport(scenario, table, readSheet(table, text), language);
  const refused = plan.refusals.map(({ row, cause }) => `${row}: ${cause.en}`);
  return { plan, refused, scenario: applied(scenario, plan) };
}

export const head = { format: 1, id: "test", title: "测试", start: "hall" };

/** Text that a spreadsheet would take for something else. */
export const TREACHEROUS = [
  ...["=1+1", "+86 10", "-他说", "@守秘人", "＝A1", "007", "1e5", "1.50", "12345678901234567890"],
  ...[
    "1-2",
    "3/4",
    "19:00",
    "2024年1月2日",
    "二〇二四年一月二日",
    "Mar-5",
    "50%",
    "(5)",
    "$5",
    "１２",
    "١٢",
    "1,000",
  ],
  ...["TRUE", "false", "#N/A", "'tis", "''", " 缩进", "尾 ", "两\n行", "回\r\n车", "\t制表"],
  ...['他说"好"', '"引"', "a,b;c", "json:1", "[1]", "😀", "\u3000\u3000段首"],
];
