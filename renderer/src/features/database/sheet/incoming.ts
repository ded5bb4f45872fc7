/** A text file, a workbook, or pasted cells as a workbook of one sheet. */
export type Incoming = { name: string } & (
  | { bytes: Uint8Array; encoding: string }
  | { sheets: { name: string; rows: string[][] }[] }
);
