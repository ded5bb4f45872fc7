/** Without what XML forbids, one character of which makes a whole file unreadable. */
export const xmlSafe = (text: string) => text.replace(/(?![\t\n])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, "");

/** For the text or a quoted attribute of HTML or SVG. */
export const escapeMarkup = (text: string) =>
  xmlSafe(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
