/** Paragraphs, tables and sections as WordprocessingML. */
import { escapeMarkup, type Heading, headingText, type Run } from "@casewright/engine/book";
import type { Paragraph, Section, Table } from "./flow";
import { ACCENT, element, PAGE, TEXT_WIDTH } from "./styles";

const RUN_STYLES = { strong: "Name", read: "Spoken" };
const MARKS = { bold: "<w:b/>", italic: "<w:i/>", struck: "<w:strike/>" };
const TEXT = '<w:t xml:space="preserve">';

function runXml({ text, style, marks, link }: Run): string {
  if (text === "") return "";
  const named = marks?.includes("code") ? "Code" : style && RUN_STYLES[style];
  let look = named ? `<w:rStyle w:val="${named}"/>` : "";
  for (const [mark, xml] of marks ? Object.entries(MARKS) : []) {
    if (marks?.includes(mark as keyof typeof MARKS)) look += xml;
  }
  const words = escapeMarkup(text).replace(
    /[\n\t]/g,
    (found) => `</w:t><w:${found === "\n" ? "br" : "tab"}/>${TEXT}`,
  );
  const xml = `<w:r>${look && `<w:rPr>${look}</w:rPr>`}${TEXT}${words}</w:t></w:r>`;
  return link ? `<w:hyperlink w:anchor="${link}">${xml}</w:hyperlink>` : xml;
}

const styled = (style: string, content: string, more = "") =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/>${more}</w:pPr>${content}</w:p>`;

function paragraphXml({
  style,
  text,
  keepNext,
  newPage,
  before,
  list,
  heading,
  drawing,
}: Paragraph): string {
  let content = drawing?.xml ?? text.map(runXml).join("");
  if (heading) {
    const id = `w:id="${heading.anchor.slice(1)}"`;
    content = `<w:bookmarkStart ${id} w:name="${heading.anchor}"/>${content}<w:bookmarkEnd ${id}/>`;
  }
  let more = (keepNext ? "<w:keepNext/>" : "") + (newPage ? "<w:pageBreakBefore/>" : "");
  if (list)
    more += `<w:numPr><w:ilvl w:val="${list.level}"/><w:numId w:val="${list.id}"/></w:numPr>`;
  if (before) more += element("spacing", { before });
  return styled(style, content, more);
}

function tableXml({ head, widths, rows, look }: Table): string {
  const whole = widths.reduce((sum, width) => sum + width);
  const columns = widths.map((width) => Math.floor((TEXT_WIDTH * width) / whole));
  const rowXml = (cells: Run[][]) => {
    const isHead = cells === head;
    const each = cells.map((text, column) => {
      const fill = isHead ? "EFEBE3" : look === "facts" && column === 0 ? "FAF6EE" : "";
      const shade = fill && element("shd", { val: "clear", color: "auto", fill });
      return `<w:tc><w:tcPr><w:tcW w:w="${columns[column]}" w:type="dxa"/>${shade}</w:tcPr>${styled(isHead ? "TableHeading" : "TableText", text.map(runXml).join(""))}</w:tc>`;
    });
    return `<w:tr><w:trPr><w:cantSplit/>${isHead ? "<w:tblHeader/>" : ""}</w:trPr>${each.join("")}</w:tr>`;
  };
  const grid = columns.map((w) => element("gridCol", { w })).join("");
  return `<w:tbl><w:tblPr><w:tblStyle w:val="${look === "cards" ? "ClueCards" : "BookTable"}"/><w:tblW w:w="${TEXT_WIDTH}" w:type="dxa"/><w:tblLayout w:type="fixed"/></w:tblPr><w:tblGrid>${grid}</w:tblGrid>${[...(head ? [head] : []), ...rows].map(rowXml).join("")}</w:tbl>`;
}

export const partXml = (part: Paragraph | Table) =>
  "style" in part ? paragraphXml(part) : tableXml(part);

const mark = (type: string) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
const fieldStart = (code: string) =>
  `${mark("begin")}<w:r><w:instrText xml:space="preserve"> ${code} </w:instrText></w:r>${mark("separate")}`;
const field = (code: string, value: number) =>
  fieldStart(code) + runXml({ text: String(value) }) + mark("end");

/** A field that Word can update, filled in with what it would say. */
export function contentsXml(headings: Heading[], pages: ReadonlyMap<Heading, number>): string {
  const entries = headings.map((heading, position) => {
    const page = field(`PAGEREF ${heading.anchor} \\h`, pages.get(heading) ?? 0);
    const entry = `<w:hyperlink w:anchor="${heading.anchor}">${runXml({ text: `${headingText(heading)}\t` })}${page}</w:hyperlink>`;
    const start = position === 0 ? fieldStart('TOC \\o "1-2" \\h \\z \\u') : "";
    return styled(
      `TOC${heading.level}`,
      start + entry + (position === headings.length - 1 ? mark("end") : ""),
    );
  });
  return `<w:sdt><w:sdtPr><w:docPartObj><w:docPartGallery w:val="Table of Contents"/><w:docPartUnique/></w:docPartObj></w:sdtPr><w:sdtContent>${entries.join("")}</w:sdtContent></w:sdt>`;
}

export const footerXml = (title: string) =>
  styled("Footer", runXml({ text: `${title} · ` }) + field("PAGE", 1));

/** The last section's properties close the body; any other's stand in a paragraph at its end. */
export function sectionEnd({ sideways }: Section, isCover: boolean, isLast: boolean): string {
  const { width, height, margin } = PAGE;
  const frame = ["top", "left", "bottom", "right"].map((side) =>
    element(side, { val: "double", sz: 12, space: 4, color: ACCENT }),
  );
  const properties = [
    !isCover && '<w:footerReference w:type="default" r:id="footer"/>',
    element(
      "pgSz",
      sideways
        ? { w: height, h: width, orient: "landscape" }
        : { w: width, h: height, orient: "portrait" },
    ),
    element("pgMar", {
      top: margin,
      right: margin,
      bottom: margin,
      left: margin,
      header: margin / 2,
      footer: margin / 2,
      gutter: 0,
    }),
    isCover && `<w:pgBorders>${frame.join("")}</w:pgBorders>`,
  ];
  const xml = `<w:sectPr>${properties.filter(Boolean).join("")}</w:sectPr>`;
  return isLast ? xml : styled("Gap", "", xml);
}
