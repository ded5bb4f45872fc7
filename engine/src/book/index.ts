export { textWidth } from "./map/labels";
export { mapSvg } from "./map/sheets";
export * from "./model";
export { bookHtml } from "./render/html";
export { bookMarkdown } from "./render/markdown";
export { escapeMarkup } from "./render/markup";
export { PAPER } from "./render/page-style";
export { writeBook } from "./write/books";
