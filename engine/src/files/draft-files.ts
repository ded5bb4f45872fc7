/** What may be offered for import. Some are here only to be refused with the way out. */
export const DRAFT_EXTENSIONS = [
  "docx",
  "pdf",
  "md",
  "markdown",
  "txt",
  "doc",
  "wps",
  "rtf",
  "odt",
];

export const isDraft = (file: string) =>
  DRAFT_EXTENSIONS.some((extension) => file.toLowerCase().endsWith(`.${extension}`));
