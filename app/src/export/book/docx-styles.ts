/** The book's look, all in named styles, so that an author can restyle it in Word. */
import type { Language } from "@casewright/schemas";
import { BorderStyle, type INumberingOptions, type IStylesOptions, LevelFormat } from "docx";

/** A4 with 2 cm margins, in twentieths of a point. */
export const PAGE = { width: 11906, height: 16838, margin: 1134 };
export const TEXT_WIDTH = PAGE.width - 2 * PAGE.margin;
export const DEEPEST_BULLET = 8;

const ACCENT = "6B1F1A";
const READ_ALOUD = "1C4670";

const face = (latin: string, eastAsia: string, language: Language) => ({
  ascii: latin,
  hAnsi: latin,
  cs: latin,
  eastAsia,
  // Quotation marks and dashes are drawn from the Chinese face only with this hint.
  ...(language === "zh" && { hint: "eastAsia" }),
});

export const rule = (color: string, size: number, space = 0) => ({
  style: BorderStyle.SINGLE,
  color,
  size,
  space,
});

export function stylesFor(language: Language): IStylesOptions {
  const body = face("Times New Roman", "SimSun", language);
  const display = face("Arial", "Microsoft YaHei", language);
  const heading = (size: number, color: string, before: number, after: number, level: number) => ({
    run: { font: display, size, bold: true, color },
    paragraph: {
      keepNext: true,
      outlineLevel: level,
      spacing: { before, after, line: size * 14, lineRule: "exact" as const },
      ...(level < 2 && { border: { bottom: level ? rule("CCCCCC", 4, 2) : rule(ACCENT, 12, 2) } }),
    },
  });
  const style = (id: string, name: string, rest: object) => ({
    id,
    name,
    basedOn: "Normal",
    ...rest,
  });
  const frame = rule("8FA6BD", 6, 5);
  const boxed = {
    keepLines: true,
    indent: { left: 120, right: 120 },
    spacing: { before: 120, after: 120 },
  };
  // An exact line height paginates alike whichever face stands in for a missing one.
  const lines = (line: number, after: number) => ({ line, lineRule: "exact" as const, after });
  const contents = (before: number, left: number) => ({
    spacing: { ...lines(280, 0), before },
    indent: { left },
  });
  return {
    default: {
      document: {
        run: {
          font: body,
          size: language === "zh" ? 21 : 22,
          language: { value: "en-GB", eastAsia: "zh-CN" },
        },
        paragraph: { spacing: lines(language === "zh" ? 330 : 290, 60) },
      },
      title: {
        run: { font: display, size: 60, bold: true, color: ACCENT },
        paragraph: { alignment: "center", spacing: { ...lines(840, 120), before: 360 } },
      },
      heading1: heading(34, ACCENT, 440, 160, 0),
      heading2: heading(27, ACCENT, 360, 120, 1),
      heading3: heading(23, "5A3A22", 240, 60, 2),
    },
    characterStyles: [
      { id: "Spoken", name: "Spoken", run: { color: READ_ALOUD } },
      {
        id: "Name",
        name: "Name",
        run: { bold: true, font: face("Times New Roman", "Microsoft YaHei", language) },
      },
    ],
    paragraphStyles: [
      { id: "Normal", name: "Normal", quickFormat: true },
      style("Subtitle", "Subtitle", {
        run: { font: display, size: 24, color: "555555" },
        paragraph: { alignment: "center" },
      }),
      style("TOCHeading", "TOC Heading", {
        run: { font: display, size: 30, bold: true, color: ACCENT },
        paragraph: { spacing: { ...lines(420, 120), before: 360 } },
      }),
      style("TOC1", "toc 1", { run: { bold: true, font: display }, paragraph: contents(60, 0) }),
      style("TOC2", "toc 2", { run: { size: 20 }, paragraph: contents(0, 320) }),
      style("ReadAloud", "Read Aloud", {
        run: { color: READ_ALOUD },
        paragraph: {
          ...boxed,
          shading: { fill: "F3F7FB" },
          border: { top: frame, bottom: frame, left: frame, right: frame },
        },
      }),
      style("KeeperNote", "Keeper Note", {
        run: { size: 20 },
        paragraph: {
          ...boxed,
          shading: { fill: "F4EFFC" },
          border: { left: rule("6A3FB0", 18, 5) },
        },
      }),
      style("Cell", "Table Text", { run: { size: 19 }, paragraph: { spacing: lines(280, 0) } }),
      style("Gap", "Table Gap", { paragraph: { spacing: lines(140, 0) } }),
      style("Command", "Command", {
        run: { font: face("Consolas", "SimSun", language), size: 18 },
        paragraph: { shading: { fill: "F3F2EE" } },
      }),
      style("Picture", "Picture", {
        paragraph: {
          alignment: "center",
          spacing: { line: 240, lineRule: "auto", before: 80, after: 120 },
        },
      }),
      style("Footer", "footer", {
        run: { font: display, size: 17, color: "666666" },
        paragraph: { alignment: "center" },
      }),
    ],
  };
}

export const BULLETS: INumberingOptions = {
  config: [
    {
      reference: "bullets",
      levels: Array.from({ length: DEEPEST_BULLET + 1 }, (_, level) => ({
        level,
        format: LevelFormat.BULLET,
        text: level === 0 ? "•" : "–",
        style: {
          paragraph: { indent: { left: 300 * (level + 1), hanging: 240 } },
          run: { font: "Arial" },
        },
      })),
    },
  ],
};
