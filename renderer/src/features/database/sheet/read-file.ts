/** A file's bytes as text or cells. Its libraries are large, so it is loaded when a file is picked. */
import { encodingOf } from "@casewright/engine/encoding";
import { Fault } from "@casewright/engine/files";
import readWorkbook from "read-excel-file/universal";
import { cleanCell } from "./guard";
import type { Incoming } from "./incoming";

const NOT_A_WORKBOOK = {
  zh: "读不了这个工作簿。它可能已损坏、加了密码，或是旧的 .xls 格式：请另存为 .xlsx 或 CSV",
  en: "This workbook cannot be read. It may be damaged, have a password or be an old .xls: save it as .xlsx or CSV",
};

function cellText(value: unknown): string {
  // A date comes with no format of its own, and a time alone as one in 1899.
  if (!(value instanceof Date)) return cleanCell(`${value ?? ""}`.replace(/\r\n?/g, "\n"));
  return value
    .toISOString()
    .slice(0, 16)
    .replace(/^1899.*T|T00:00$/, "")
    .replace("T", " ");
}

export async function readFile(file: File): Promise<Incoming> {
  const { name } = file;
  const buffer = await file.arrayBuffer();
  if (!/\.xls.?$/i.test(name)) {
    const bytes = new Uint8Array(buffer);
    return { name, bytes, encoding: encodingOf(bytes) };
  }
  const sheets = await readWorkbook(buffer, { trim: false }).catch(() => {
    throw new Fault(NOT_A_WORKBOOK, { file: name });
  });
  return {
    name,
    sheets: sheets.map(({ sheet, data }) => ({
      name: sheet,
      rows: data.map((row) => row.map(cellText)),
    })),
  };
}
