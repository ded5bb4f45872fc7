/** From the lines of an author's draft to a scenario. The readers of Word and PDF files are in `app`. */
export * from "./lines";
export * from "./margins";
export * from "./read-markdown";
export * from "./read-text";
export * from "./scenario";
export * from "./unwrap";
