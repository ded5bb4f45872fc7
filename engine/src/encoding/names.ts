/** What Chinese, Japanese and Western programs save text in. */
export const ENCODINGS = [
  "utf-8",
  "gb18030",
  "big5",
  "utf-16le",
  "utf-16be",
  "shift_jis",
  "windows-1252",
];
