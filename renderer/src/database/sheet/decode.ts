import { analyse } from "chardet";

/** What Chinese spreadsheets write, the likeliest first. */
const DETECTED = ["UTF-8", "GB18030", "UTF-16LE", "UTF-16BE", "Big5"] as const;
export const ENCODINGS = [...DETECTED, "Shift_JIS", "windows-1252"] as const;
export type Encoding = (typeof ENCODINGS)[number];

/** The one that chardet rates highest. Left to choose among all, it takes a short Chinese table for Latin. */
export function likeliestEncoding(bytes: Uint8Array): Encoding {
  const ratings = new Map(analyse(bytes).map(({ name, confidence }) => [name, confidence]));
  return DETECTED.reduce((a, b) => ((ratings.get(b) ?? 0) > (ratings.get(a) ?? 0) ? b : a));
}

export const decode = (bytes: Uint8Array, encoding: Encoding) =>
  new TextDecoder(encoding).decode(bytes);
