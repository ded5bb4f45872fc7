/** What Windows, macOS or Linux forbids in a file's name, or would hide or drop. */
export const UNSAFE_IN_NAME =
  /[\p{Cc}<>:"/\\|?*]|^[. ]|[. ]$|^(?=(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))./giu;

/** An author's text as the name of one file or folder, on any system. */
export function toFileName(text: string): string {
  const short = [...text.trim()].slice(0, 60).join("");
  return short.replace(UNSAFE_IN_NAME, "_") || "_";
}
