/** The book's look, all in named styles, so that an author can restyle it in Word. */
import type { Language } from "@casewright/schemas";

/** A4 with 2 cm margins. Lengths are in twentieths of a point. */
export const PAGE = { width: 11906, height: 16838, margin: 1134 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
export const BULLET_STEP = 300;
export const ACCENT = "6B1F1A";
const READ_ALOUD = "1C4670";

const FACES = {
  body: ["Times New Roman", "SimSun"],
  display: ["Arial", "Microsoft YaHei"],
  name: ["Times New Roman", "Microsoft YaHei"],
  hand: ["Georgia", "KaiTi"],
  mono: ["Consolas", "SimSun"],
};

type Side = "top" | "left" | "bottom" | "right";
/** Its thickness is in eighths of a point, and its distance from the text in points. */
type Rule = [colour: string, thickness: number, distance: number];

export interface Style {
  name: string;
  basedOn?: string;
  face?: keyof typeof FACES;
  /** In half points. */
  size?: number;
  /** An exact height, which paginates alike whichever face stands in for a missing one. 0 fits the content. */
  line?: number;
  before?: number;
  after?: number;
  left?: number;
  right?: number;
  bold?: boolean;
  colour?: string;
  fill?: string;
  rules?: Partial<Record<Side, Rule>>;
  centred?: boolean;
  keepNext?: boolean;
  outline?: number;
  /** The list that numbers or labels it. */
  list?: number;
  tabs?: string;
}

const heading = (level: number, size: number, colour: string, before: number, after: number) =>
  ({
    name: `heading ${level}`,
    face: "display",
    size,
    line: size * 14,
    bold: true,
    colour,
    before,
    after,
    keepNext: true,
    outline: level - 1,
  }) as const;

const framed = (rule: Rule) => ({ top: rule, left: rule, bottom: rule, right: rule });
const tab = (kind: string, at: number, leader = "none") =>
  `<w:tab w:val="${kind}" w:leader="${leader}" w:pos="${at}"/>`;
const contents = { line: 300, after: 0, tabs: tab("right", TEXT_WIDTH, "dot") };
const boxed = { left: 120, right: 120, before: 120, after: 120 };

export const LISTS = { bullets: 1, location: 2, person: 3, item: 4, event: 5, handout: 6 };

const PARAGRAPHS = {
  Normal: { name: "Normal", face: "body", size: 21, line: 340, after: 80 },
  Title: {
    name: "Title",
    face: "display",
    size: 64,
    line: 1000,
    bold: true,
    colour: ACCENT,
    centred: true,
    after: 200,
  },
  Subtitle: { name: "Subtitle", face: "display", size: 22, colour: "555555", centred: true },
  Cover: {
    name: "Cover",
    size: 23,
    line: 400,
    left: 1500,
    right: 1500,
    after: 160,
    colour: "3A3632",
    centred: true,
  },
  Heading1: { ...heading(1, 34, ACCENT, 480, 180), rules: { bottom: [ACCENT, 12, 2] } },
  Heading2: { ...heading(2, 27, ACCENT, 380, 140), rules: { bottom: ["CCCCCC", 4, 2] } },
  Heading3: heading(3, 23, "5A3A22", 260, 80),
  Heading4: heading(4, 21, "1D1D1F", 180, 60),
  LocationHeading: { name: "Location Heading", basedOn: "Heading2", list: LISTS.location },
  PersonHeading: { name: "Person Heading", basedOn: "Heading3", list: LISTS.person },
  ItemHeading: { name: "Item Heading", basedOn: "Heading3", list: LISTS.item },
  EventHeading: { name: "Event Heading", basedOn: "Heading3", list: LISTS.event },
  EndingHeading: { name: "Ending Heading", basedOn: "Heading2" },
  HandoutHeading: { name: "Handout Heading", basedOn: "Heading2", list: LISTS.handout },
  InvestigatorHeading: { name: "Investigator Heading", basedOn: "Heading2" },
  TOCHeading: {
    name: "TOC Heading",
    face: "display",
    size: 34,
    line: 476,
    bold: true,
    colour: ACCENT,
    after: 180,
  },
  TOC1: { name: "toc 1", ...contents, face: "display", bold: true, before: 60 },
  TOC2: { name: "toc 2", ...contents, size: 20, left: 320 },
  ReadAloud: {
    name: "Read Aloud",
    ...boxed,
    colour: READ_ALOUD,
    fill: "F3F7FB",
    rules: framed(["8FA6BD", 6, 5]),
  },
  KeeperNote: {
    name: "Keeper Note",
    ...boxed,
    size: 20,
    fill: "F4EFFC",
    rules: { ...framed(["F4EFFC", 4, 3]), left: ["6A3FB0", 18, 5] },
  },
  Quote: { name: "Quote", ...boxed, colour: "444444", rules: { left: ["C9C4BA", 18, 5] } },
  StatBlock: {
    name: "Stat Block",
    face: "display",
    size: 19,
    line: 320,
    after: 0,
    fill: "FAF6EE",
    left: 120,
    right: 120,
    rules: { ...framed(["FAF6EE", 4, 5]), top: [ACCENT, 12, 4], bottom: [ACCENT, 12, 4] },
    tabs: [1, 2, 3, 4].map((column) => tab("left", column * 1880)).join(""),
  },
  HandoutText: {
    name: "Handout Text",
    face: "hand",
    size: 24,
    line: 440,
    left: 340,
    right: 340,
    before: 120,
    after: 120,
    fill: "FBF6E9",
    rules: framed(["CBBD9F", 6, 16]),
  },
  Rule: { name: "Rule", after: 50 },
  ListParagraph: { name: "List Paragraph", after: 50 },
  TableText: { name: "Table Text", size: 19, line: 290, after: 0 },
  TableHeading: {
    name: "Table Heading",
    basedOn: "TableText",
    face: "display",
    bold: true,
    keepNext: true,
  },
  Gap: { name: "Gap", line: 140, after: 0 },
  Divider: {
    name: "Divider",
    line: 140,
    after: 200,
    left: 3000,
    right: 3000,
    rules: { bottom: ["C9C4BA", 6, 1] },
  },
  Command: { name: "Command", face: "mono", size: 18, line: 280, fill: "F3F2EE" },
  Picture: { name: "Picture", line: 0, before: 200, after: 120, centred: true },
  Footer: { name: "footer", face: "display", size: 17, colour: "666666", centred: true },
} satisfies Record<string, Style>;
export type StyleId = keyof typeof PARAGRAPHS;

const CHARACTERS: Record<string, Style> = {
  Spoken: { name: "Spoken", colour: READ_ALOUD },
  Name: { name: "Name", face: "name", bold: true },
  Code: { name: "Code", face: "mono" },
};

const resolve = (style: Style): Style =>
  style === PARAGRAPHS.Normal
    ? style
    : { ...resolve(PARAGRAPHS[(style.basedOn ?? "Normal") as StyleId]), ...style };

/** Each style with all that it inherits. */
export const LOOKS = Object.fromEntries(
  Object.entries(PARAGRAPHS).map(([id, style]) => [id, resolve(style)]),
) as Record<StyleId, Style>;

/** An element with those of the attributes that have a value, or nothing if none has. */
export function element(
  name: string,
  attributes: Record<string, string | number | undefined>,
): string {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return given.length > 0
    ? `<w:${name}${given.map(([key, value]) => ` w:${key}="${value}"`).join("")}/>`
    : "";
}

function runProperties({ face, bold, colour, size }: Style, language: Language): string {
  const [latin, eastAsia] = face ? FACES[face] : [];
  // Quotation marks and dashes are drawn from the Chinese face only with this hint.
  const hint = face && language === "zh" ? "eastAsia" : undefined;
  const fonts = element("rFonts", { hint, ascii: latin, hAnsi: latin, cs: latin, eastAsia });
  return `${fonts}${bold ? "<w:b/>" : ""}${element("color", { val: colour })}${element("sz", { val: size })}`;
}

/** In the order that the format requires. */
function paragraphProperties(style: Style): string {
  const { before, after, line, left, right, rules = {} } = style;
  const borders = (["top", "left", "bottom", "right"] as const).map((side) => {
    const [color, sz, space] = rules[side] ?? [];
    return element(side, { val: color && "single", sz, space, color });
  });
  const height = line === undefined ? {} : { line: line || 240, lineRule: line ? "exact" : "auto" };
  return [
    style.keepNext && "<w:keepNext/><w:keepLines/>",
    style.name === "Normal" && "<w:widowControl/>",
    style.list && `<w:numPr><w:numId w:val="${style.list}"/></w:numPr>`,
    style.rules && `<w:pBdr>${borders.join("")}</w:pBdr>`,
    style.fill && element("shd", { val: "clear", color: "auto", fill: style.fill }),
    style.tabs && `<w:tabs>${style.tabs}</w:tabs>`,
    element("spacing", { before, after, ...height }),
    element("ind", { left, right }),
    style.centred && '<w:jc w:val="center"/>',
    element("outlineLvl", { val: style.outline }),
  ]
    .filter(Boolean)
    .join("");
}

const BUILT_IN = /^(Normal|Title|Subtitle|Heading\d|TOC.*|Quote|ListParagraph|Footer)$/;

export function stylesXml(language: Language): string {
  const paragraphs = Object.entries<Style>(PARAGRAPHS).map(([id, style]) => {
    const kind = id === "Normal" ? ' w:default="1"' : BUILT_IN.test(id) ? "" : ' w:customStyle="1"';
    const parent = element("basedOn", {
      val: id === "Normal" ? undefined : (style.basedOn ?? "Normal"),
    });
    const { outline } = LOOKS[id as StyleId];
    const next = outline === undefined ? "" : '<w:next w:val="Normal"/>';
    return `<w:style w:type="paragraph"${kind} w:styleId="${id}"><w:name w:val="${style.name}"/>${parent}${next}<w:qFormat/><w:pPr>${paragraphProperties({ ...style, outline })}</w:pPr><w:rPr>${runProperties(style, language)}</w:rPr></w:style>`;
  });
  const characters = Object.entries(CHARACTERS).map(
    ([id, style]) =>
      `<w:style w:type="character" w:customStyle="1" w:styleId="${id}"><w:name w:val="${style.name}"/><w:qFormat/><w:rPr>${runProperties(style, language)}</w:rPr></w:style>`,
  );
  const borders = (val: string, color: string, ...sides: string[]) =>
    sides.map((side) => element(side, { val, sz: 4, space: 0, color })).join("");
  const tableStyle = (
    id: string,
    name: string,
    lines: string,
    { across, down }: typeof CELL_MARGINS.table,
  ) => {
    const margins = Object.entries({ top: down, left: across, bottom: down, right: across }).map(
      ([side, w]) => element(side, { w, type: "dxa" }),
    );
    return `<w:style w:type="table" w:customStyle="1" w:styleId="${id}"><w:name w:val="${name}"/><w:tblPr><w:tblBorders>${lines}</w:tblBorders><w:tblCellMar>${margins.join("")}</w:tblCellMar></w:tblPr></w:style>`;
  };
  const tables = [
    tableStyle(
      "BookTable",
      "Book Table",
      borders("single", "D8D3C9", "top", "bottom", "insideH"),
      CELL_MARGINS.table,
    ),
    tableStyle(
      "ClueCards",
      "Clue Cards",
      borders("dashed", "999999", "top", "left", "bottom", "right", "insideH", "insideV"),
      CELL_MARGINS.cards,
    ),
  ];
  const defaults = `<w:docDefaults><w:rPrDefault><w:rPr>${runProperties(PARAGRAPHS.Normal, language)}<w:lang w:val="en-GB" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault></w:docDefaults>`;
  return [defaults, ...paragraphs, ...characters, ...tables].join("");
}

export const CELL_MARGINS = { table: { across: 100, down: 60 }, cards: { across: 200, down: 180 } };
