import {
  type Block,
  type Book,
  contentsOf,
  type PictureBlock,
  type Run,
  xmlSafe,
} from "@casewright/engine/book";
import {
  Bookmark,
  Document,
  Footer,
  HeadingLevel,
  InternalHyperlink,
  type ISectionOptions,
  Packer,
  PageNumber,
  Paragraph,
  Table,
  TableCell,
  TableOfContents,
  TableRow,
  TextRun,
} from "docx";
import { estimatePages } from "./docx-pages";
import { imageRun, needsWidePage } from "./docx-picture";
import { BULLETS, DEEPEST_BULLET, PAGE, rule, stylesFor, TEXT_WIDTH } from "./docx-styles";
import type { Picture } from "./pictures";
import { rasteriser } from "./rasterise";

const HEADINGS = {
  1: HeadingLevel.HEADING_1,
  2: HeadingLevel.HEADING_2,
  3: HeadingLevel.HEADING_3,
};
const RUN_STYLES = { strong: "Name", read: "Spoken" };

const runs = (text: Run[]) =>
  text.flatMap(({ text, style, link }): (TextRun | InternalHyperlink)[] => {
    const children = xmlSafe(text)
      .split("\n")
      .map(
        (line, row) =>
          new TextRun({ text: line, break: row && 1, style: style && RUN_STYLES[style] }),
      );
    return link ? [new InternalHyperlink({ anchor: link, children })] : children;
  });

const plain = (style: string, text: string) => new Paragraph({ style, children: runs([{ text }]) });

function table({ head, widths, rows }: Extract<Block, { kind: "table" }>): Table {
  const whole = widths.reduce((sum, width) => sum + width);
  const columnWidths = widths.map((width) => Math.floor((TEXT_WIDTH * width) / whole));
  const row = (cells: Run[][], tableHeader?: true) =>
    new TableRow({
      tableHeader,
      cantSplit: true,
      children: cells.map(
        (text, column) =>
          new TableCell({
            width: { size: columnWidths[column] ?? 0, type: "dxa" },
            shading: tableHeader && { fill: "EFEBE3" },
            children: [
              new Paragraph({ style: "Cell", keepNext: tableHeader, children: runs(text) }),
            ],
          }),
      ),
    });
  const line = rule("C9C4BA", 4);
  return new Table({
    layout: "fixed",
    width: { size: TEXT_WIDTH, type: "dxa" },
    columnWidths,
    margins: { top: 50, bottom: 50, left: 100, right: 100 },
    borders: {
      top: line,
      bottom: line,
      left: line,
      right: line,
      insideHorizontal: line,
      insideVertical: line,
    },
    rows: [
      ...(head
        ? [
            row(
              head.map((text) => [{ text, style: "strong" }]),
              true,
            ),
          ]
        : []),
      ...rows.map((cells) => row(cells)),
    ],
  });
}

export async function bookDocx(book: Book, pictures: ReadonlyMap<PictureBlock, Picture>) {
  const raster = await rasteriser();
  // A wide map, with its heading, gets a page turned sideways.
  const isSideways = (block: Block | undefined) =>
    block?.kind === "picture" && needsWidePage(block, pictures.get(block));

  function write(block: Block, position: number): (Paragraph | Table)[] {
    const next = book.blocks[position + 1];
    switch (block.kind) {
      case "heading": {
        const children = [
          new Bookmark({ id: block.anchor, children: runs([{ text: block.text }]) }),
        ];
        return [
          new Paragraph({
            heading: HEADINGS[block.level],
            pageBreakBefore:
              block.newPage && position > 0 && !isSideways(book.blocks[position - 1]),
            children,
          }),
        ];
      }
      case "paragraph": {
        const leadsIn = next?.kind === "box" || next?.kind === "bullet" || next?.kind === "code";
        return [new Paragraph({ keepNext: leadsIn, children: runs(block.text) })];
      }
      case "bullet": {
        const numbering = { reference: "bullets", level: Math.min(block.depth, DEEPEST_BULLET) };
        const keepNext = next?.kind === "bullet" && next.depth > block.depth;
        return [new Paragraph({ numbering, keepNext, children: runs(block.text) })];
      }
      case "box": {
        const style = block.tone === "read" ? "ReadAloud" : "KeeperNote";
        const { paragraphs } = block;
        return paragraphs.map((text, row) => {
          const keepNext = row < paragraphs.length - 1 || next?.kind === "picture";
          return new Paragraph({ style, keepNext, children: runs(text) });
        });
      }
      case "table":
        return [table(block), new Paragraph({ style: "Gap" })];
      case "code":
        return [plain("Command", block.text)];
      case "picture": {
        const picture = pictures.get(block);
        const image = picture && imageRun(block, picture, raster);
        if (image) return [new Paragraph({ style: "Picture", children: [image] })];
        return "asset" in block ? [plain("Picture", `(${block.asset})`)] : [];
      }
    }
  }

  const title = xmlSafe(book.title);
  const masthead = [
    plain("Title", title),
    ...book.subtitles.map((text) => plain("Subtitle", text)),
  ];
  const folio = new TextRun({ children: [PageNumber.CURRENT] });
  const footer = new Paragraph({ style: "Footer", children: [new TextRun(`${title} · `), folio] });
  const footers = { default: new Footer({ children: [footer] }) };
  const { margin, ...size } = PAGE;
  const page = {
    size,
    margin: { top: margin, bottom: margin, left: margin, right: margin, footer: margin / 2 },
  };
  const parts: { sideways: boolean; children: (Paragraph | Table)[] }[] = [];
  for (const [position, block] of book.blocks.entries()) {
    const sideways = isSideways(block.kind === "heading" ? book.blocks[position + 1] : block);
    if (parts.at(-1)?.sideways !== sideways) parts.push({ sideways, children: [] });
    parts.at(-1)?.children.push(...write(block, position));
  }
  if (!book.contents) parts[0]?.children.unshift(...masthead);
  const sections = parts.map(
    ({ sideways, children }): ISectionOptions => ({
      properties: {
        page: { ...page, size: { ...size, orientation: sideways ? "landscape" : "portrait" } },
      },
      footers,
      children,
    }),
  );
  if (book.contents) {
    const headings = contentsOf(book);
    const first = 2 + Math.floor((headings.length + 10) / 50);
    const pages = estimatePages(book.blocks, book.language === "zh" ? 330 : 290, first);
    const contents = new TableOfContents(book.contents, {
      beginDirty: false,
      cachedEntries: headings.map((heading) => {
        const { text, level, anchor } = heading;
        return { title: xmlSafe(text), level, page: pages.get(heading), href: anchor };
      }),
      hyperlink: true,
      headingStyleRange: "1-2",
    });
    sections.unshift({
      properties: { page },
      children: [...masthead, plain("TOCHeading", book.contents), contents],
    });
  }
  return Packer.toBuffer(
    new Document({
      title,
      creator: "Casewright",
      lastModifiedBy: "Casewright",
      styles: stylesFor(book.language),
      numbering: BULLETS,
      sections,
    }),
  );
}
