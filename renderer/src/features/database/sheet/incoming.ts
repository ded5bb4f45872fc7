/** What Chinese, Japanese and Western spreadsheets write. */
export const ENCODINGS = [
  "utf-8",
  "gb18030",
  "big5",
  "utf-16le",
  "utf-16be",
  "shift_jis",
  "windows-1252",
];

/** A text file, a workbook, or pasted cells as a workbook of one sheet. */
export type Incoming = { name: string } & (
  | { bytes: Uint8Array; encoding: string }
  | { sheets: { name: string; rows: string[][] }[] }
);
