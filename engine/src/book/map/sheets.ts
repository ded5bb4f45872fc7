import type { Audience, Language, Scenario } from "@casewright/schemas";
import { addTo } from "../../collections";
import { languageOf } from "../../format";
import { boundsOf, grow, type Link, overlaps } from "../../map";
import { escapeMarkup } from "../render/markup";
import { drawArrow, drawLine, type Figure, lineStyle, mapFigures } from "./figures";
import { drawLabel, textWidth } from "./labels";

/** The most of a map that is still legible on one printed page. */
const SHEET = { width: 1400, height: 1700 };
const MARGIN = 56;
const FONTS = "'Segoe UI', 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif";

type Figures = ReturnType<typeof mapFigures>;

/** Explains only the kinds of line that are drawn. */
function legend(links: Link[], language: Language) {
  const styles = new Set(links.map(lineStyle));
  const oneWay = links.some(({ kind, back }) => kind === "exit" && !back);
  const entries = [
    { style: "open", arrow: true, used: oneWay, zh: "单向", en: "one way" },
    {
      style: "conditional",
      arrow: false,
      used: styles.has("conditional"),
      zh: "有前提",
      en: "has a condition",
    },
    { style: "moved", arrow: true, used: styles.has("moved"), zh: "被带往", en: "taken there" },
  ] as const;
  let x = 0;
  let svg = "";
  for (const entry of entries.filter(({ used }) => used)) {
    const width = textWidth(entry[language]) * 16;
    svg += drawLine(`M${x} 0h44`, entry.style);
    if (entry.arrow) svg += drawArrow({ x, y: 0 }, { x: x + 46, y: 0 });
    svg += drawLabel(
      { lines: [entry[language]], size: 16, width },
      { x: x + 54 + width / 2, y: 0 },
      "#5b554d",
    );
    x += width + 84;
  }
  return { svg, width: x };
}

function drawSheet(
  scenario: Scenario,
  { cards, lines, links, frames }: Figures,
  part: Figure[],
): string {
  const whole = part.length === cards.length;
  const area = grow(
    boundsOf((whole ? [...part, ...lines, ...frames] : part).map(({ box }) => box)),
    MARGIN,
  );
  const key = legend(links, languageOf(scenario));
  const [x, y] = [Math.floor(area.x), Math.floor(area.y)];
  const width = Math.ceil(Math.max(area.width, key.width + MARGIN));
  const height = Math.ceil(area.height) + (key.svg ? 28 : 0);
  const drawn = [...frames, ...lines, ...cards].filter(({ box }) => overlaps(box, area));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="${x} ${y} ${width} ${height}" font-family="${FONTS}" text-anchor="middle">
<title>${escapeMarkup(String(scenario.title))}</title>
<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="#fff"/>
${drawn.map(({ svg }) => svg).join("\n")}
<g transform="translate(${x + MARGIN} ${y + height - 24})">${key.svg}</g>
</svg>
`;
}

/** The whole map. The player's has only the places that players know before play. */
export function mapSvg(scenario: Scenario, audience: Audience): string {
  const figures = mapFigures(scenario, audience);
  return drawSheet(scenario, figures, figures.cards);
}

/** The map cut into pieces that each fit a page. A single place needs none. */
export function mapSheets(scenario: Scenario, audience: Audience): string[] {
  const figures = mapFigures(scenario, audience);
  if (figures.cards.length < 2) return [];
  const all = boundsOf(figures.cards.map(({ box }) => box));
  const columns = Math.ceil(all.width / SHEET.width);
  const rows = Math.ceil(all.height / SHEET.height);
  const parts = new Map<number, Figure[]>();
  for (const card of figures.cards) {
    const column = Math.floor(((card.box.x - all.x) / all.width) * columns);
    const row = Math.floor(((card.box.y - all.y) / all.height) * rows);
    addTo(parts, row * columns + column, card);
  }
  return [...parts].sort(([a], [b]) => a - b).map(([, part]) => drawSheet(scenario, figures, part));
}
