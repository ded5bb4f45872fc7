/** A comment in HTML, SVG and Markdown alike, by which a later export knows the file for ours. */
const SIGNATURE = "<!-- Made by Casewright -->";

/** It goes on the second line, since a doctype or a title must come first. */
export const signed = (text: string): string => text.replace("\n", `\n${SIGNATURE}\n`);

export const isSigned = (text: string): boolean => text.split(/\r?\n/, 2)[1] === SIGNATURE;
