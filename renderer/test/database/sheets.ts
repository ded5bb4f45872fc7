import { strToU8, zipSync } from "fflate";
import { readSheet } from "../../src/features/database/sheet/header";
import { previewImport } from "../../src/features/database/sheet/preview";
import { renamedIds } from "../../src/features/database/sheet/renamed";

export function importText(scenario, table, text, language = "zh") {
  const sheet = readSheet(table, text);
  const renamed = renamedIds(scenario, table, sheet, language);
  const { plan, rows, after } = previewImport(
    { scenario, walkthroughs: {} },
    table,
    sheet,
    language,
    renamed,
  );
  const refused = plan.refusals.map(({ row, cause }) => `${row}: ${cause.en}`);
  return { plan, rows, refused, scenario: after.scenario };
}

/** The least .xlsx that has these rows, on a sheet called 变量. */
export function workbook(rows) {
  const cell = (value, column, row) => {
    const at = `r="${"ABCDEF"[column]}${row + 1}"`;
    return typeof value === "number"
      ? `<c ${at}><v>${value}</v></c>`
      : `<c ${at} t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const data = rows.map(
    (cells, row) =>
      `<row r="${row + 1}">${cells.map((value, column) => cell(value, column, row)).join("")}</row>`,
  );
  const kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  return zipSync({
    "xl/workbook.xml": strToU8(
      `<workbook xmlns:r="${kinds}"><sheets><sheet name="变量" sheetId="1" r:id="a"/></sheets></workbook>`,
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      `<Relationships><Relationship Id="a" Type="${kinds}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
    ),
    "xl/worksheets/sheet1.xml": strToU8(
      `<worksheet><sheetData>${data.join("")}</sheetData></worksheet>`,
    ),
  });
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
