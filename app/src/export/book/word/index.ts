/**
 * The Word file, written as text: the libraries for it build an object for each element, which is too
 * slow and too large for a book of thousands of pages.
 */
import { type Book, contentsOf, escapeMarkup, type PictureBlock } from "@casewright/engine/book";
import { type Zippable, zipSync } from "fflate";
import { MEDIA_TYPES, type Picture } from "../../picture";
import { contentsXml, footerXml, partXml, sectionEnd } from "./body";
import { type Drawing, drawingsOf } from "./drawings";
import { DEEPEST_BULLET, flowOf, type Paragraph, plain, type Section } from "./flow";
import { pageNumbers } from "./pages";
import { BULLET_STEP, LISTS, stylesXml } from "./styles";

export { forWord } from "./convert";

const SCHEMAS = "http://schemas.openxmlformats.org";
const OFFICE = `${SCHEMAS}/officeDocument/2006/relationships`;
const SPACES = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main" xmlns:r="${OFFICE}" xmlns:wp="${SCHEMAS}/drawingml/2006/wordprocessingDrawing"`;
const WORD_PARTS = ["styles", "numbering", "settings", "footer"];
const SETTINGS =
  '<w:compat><w:compatSetting w:name="compatibilityMode" w:uri="http://schemas.microsoft.com/office/word" w:val="15"/></w:compat>';

const BATCH = 2 ** 16;

/** Encoded as it comes, since a long book as one string takes several times the room. */
function file(root: string, spaces: string, content: string | Iterable<string>): Uint8Array {
  const batches: Uint8Array[] = [];
  let open = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<${root} ${spaces}>`;
  for (const xml of typeof content === "string" ? [content] : content) {
    open += xml;
    if (open.length < BATCH) continue;
    batches.push(Buffer.from(open));
    open = "";
  }
  return Buffer.concat([...batches, Buffer.from(`${open}</${root}>`)]);
}

const relationships = (entries: [id: string, type: string, target: string][]) =>
  file(
    "Relationships",
    `xmlns="${SCHEMAS}/package/2006/relationships"`,
    entries
      .map(([id, type, target]) => `<Relationship Id="${id}" Type="${type}" Target="${target}"/>`)
      .join(""),
  );

function contentTypes(): Uint8Array {
  const packaged = "application/vnd.openxmlformats-package";
  const word = "application/vnd.openxmlformats-officedocument.wordprocessingml";
  const defaults = {
    ...MEDIA_TYPES,
    xml: "application/xml",
    rels: `${packaged}.relationships+xml`,
  };
  const overrides = [
    ["/docProps/core.xml", `${packaged}.core-properties+xml`],
    ["/word/document.xml", `${word}.document.main+xml`],
    ...WORD_PARTS.map((part) => [`/word/${part}.xml`, `${word}.${part}+xml`]),
  ];
  return file(
    "Types",
    `xmlns="${SCHEMAS}/package/2006/content-types"`,
    [
      ...Object.entries(defaults).map(
        ([extension, type]) => `<Default Extension="${extension}" ContentType="${type}"/>`,
      ),
      ...overrides.map(([name, type]) => `<Override PartName="${name}" ContentType="${type}"/>`),
    ].join(""),
  );
}

/** A heading's label is Word's own numbering, so that its text is the record's name alone. */
function numberingXml({ blocks }: Book, starts: { level: number; number: number }[]): string {
  const levels = (format: string, text: (level: number) => string) =>
    Array.from(
      { length: DEEPEST_BULLET + 1 },
      (_, level) =>
        `<w:lvl w:ilvl="${level}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text(level)}"/><w:pPr><w:ind w:left="${BULLET_STEP * (level + 1)}" w:hanging="${BULLET_STEP - 20}"/></w:pPr></w:lvl>`,
    ).join("");
  const labelOf = (subject: string) => {
    const first = blocks.find((block) => block.kind === "heading" && block.subject === subject);
    const text = (first?.kind === "heading" ? (first.label ?? "") : "").replace(/\d+/, "%1");
    const look = text.includes("%")
      ? ""
      : '<w:rPr><w:b w:val="0"/><w:color w:val="777777"/><w:sz w:val="18"/></w:rPr>';
    return `<w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:suff w:val="space"/><w:lvlText w:val="${text}"/>${look}</w:lvl>`;
  };
  const lists = Object.entries(LISTS);
  const definitions = [
    levels("decimal", (level) => `%${level + 1}.`),
    ...lists.map(([name]) =>
      name === "bullets" ? levels("bullet", (level) => (level ? "–" : "•")) : labelOf(name),
    ),
  ];
  return [
    ...definitions.map(
      (content, id) => `<w:abstractNum w:abstractNumId="${id}">${content}</w:abstractNum>`,
    ),
    ...lists.map(([, id]) => `<w:num w:numId="${id}"><w:abstractNumId w:val="${id}"/></w:num>`),
    ...starts.map(
      ({ level, number }, position) =>
        `<w:num w:numId="${lists.length + position + 1}"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="${level}"><w:startOverride w:val="${number}"/></w:lvlOverride></w:num>`,
    ),
  ].join("");
}

function titleOf({ title, subtitles, cover }: Book, drawing: Drawing | undefined): Paragraph[] {
  const rest = subtitles.map((text) => plain("Subtitle", text));
  if (!cover) return [plain("Title", title), ...rest];
  // Word drops no space above a page's first paragraph, but other readers do, so a gap stands there.
  const picture: Paragraph[] = drawing
    ? [{ ...plain("Picture"), drawing, before: (8600 - drawing.height) >> 1 }]
    : [];
  return [
    plain("Gap"),
    ...picture,
    { ...plain("Title", title), before: drawing ? 400 : 4200 },
    ...cover.lines.map((text) => plain("Cover", text)),
    { ...plain("Divider"), before: 300 },
    ...rest,
  ];
}

function* bodyXml(book: Book, sections: Section[], title: Paragraph[]): Iterable<string> {
  const upright = (parts: Paragraph[]): Section => ({ sideways: false, parts });
  const headings = contentsOf(book);
  const contentsTitle = plain("TOCHeading", book.contents);
  const contents = upright([
    contentsTitle,
    ...headings.map(({ level, text }) => plain(level === 1 ? "TOC1" : "TOC2", text)),
  ]);
  if (book.contents) sections.unshift(upright(title), contents);
  else if (sections[0]?.sideways === false) sections[0].parts.unshift(...title);
  else sections.unshift(upright(title));
  yield "<w:body>";
  for (const [position, section] of sections.entries()) {
    const [first] = section.parts;
    // A section begins a page already.
    if (first && "style" in first) first.newPage = false;
    if (section === contents)
      yield partXml(contentsTitle) + contentsXml(headings, pageNumbers(sections));
    else for (const part of section.parts) yield partXml(part);
    yield sectionEnd(section, !!book.cover && position === 0, position === sections.length - 1);
  }
  yield "</w:body>";
}

export async function bookDocx(book: Book, pictures: ReadonlyMap<PictureBlock, Picture>) {
  const hasDrawings = [...pictures.values()].some(({ type }) => type === "svg");
  const raster = hasDrawings ? await (await import("./rasterise")).rasteriser() : undefined;
  const { drawings, media } = drawingsOf(pictures, raster);
  const { sections, starts } = flowOf(book, (block) => drawings.get(block));
  const title = titleOf(book, book.cover?.picture && drawings.get(book.cover.picture));
  const files: Zippable = {
    "[Content_Types].xml": contentTypes(),
    "_rels/.rels": relationships([
      ["document", `${OFFICE}/officeDocument`, "word/document.xml"],
      [
        "core",
        `${SCHEMAS}/package/2006/relationships/metadata/core-properties`,
        "docProps/core.xml",
      ],
    ]),
    "docProps/core.xml": file(
      "cp:coreProperties",
      `xmlns:cp="${SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"`,
      `<dc:title>${escapeMarkup(book.title)}</dc:title><dc:creator>Casewright</dc:creator>`,
    ),
    "word/document.xml": file("w:document", SPACES, bodyXml(book, sections, title)),
    "word/_rels/document.xml.rels": relationships([
      ...WORD_PARTS.map((part): [string, string, string] => [
        part,
        `${OFFICE}/${part}`,
        `${part}.xml`,
      ]),
      ...[...media.keys()].map((name): [string, string, string] => [
        name.replace(".", ""),
        `${OFFICE}/image`,
        `media/${name}`,
      ]),
    ]),
    "word/styles.xml": file("w:styles", SPACES, stylesXml(book.language)),
    "word/numbering.xml": file("w:numbering", SPACES, numberingXml(book, starts)),
    "word/settings.xml": file("w:settings", SPACES, SETTINGS),
    "word/footer.xml": file("w:ftr", SPACES, footerXml(book.title)),
  };
  for (const [name, data] of media) files[`word/media/${name}`] = [data, { level: 0 }];
  return zipSync(files, { level: 3 });
}
