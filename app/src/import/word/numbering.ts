/** Word stores no list's numbers, and a heading's `（三）` may be one. */
import { attribute, child, childrenOf, type Element, setting } from "./xml";

function inChinese(number: number): string {
  const digit = (value: number) => "一二三四五六七八九".charAt(value - 1);
  if (number >= 100 || number < 1) return `${number}`;
  return `${number >= 20 ? digit(Math.floor(number / 10)) : ""}${number >= 10 ? "十" : ""}${digit(number % 10)}`;
}

const ROMAN_UNITS = ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"];

function written(number: number, format = ""): string {
  const from = (signs: string) => signs[number - 1] ?? `${number}`;
  const cased = (text: string) => (format.startsWith("lower") ? text.toLowerCase() : text);
  if (format === "none") return "";
  if (format === "ideographTraditional") return from("甲乙丙丁戊己庚辛壬癸");
  if (/^(chinese|japanese|taiwanese|ideograph)/.test(format)) return inChinese(number);
  if (format.includes("EnclosedCircle")) return from("①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳");
  if (format.endsWith("Letter")) return cased(from("ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
  if (format.endsWith("Roman") && number > 0 && number < 40)
    return cased("X".repeat(number / 10) + ROMAN_UNITS[number % 10]);
  return `${number}`;
}

interface List {
  levels: (Element | undefined)[];
  /** Lists of one definition count on from each other. */
  counts: number[];
  /** By level, until it is first used. */
  restarts: Map<number, number>;
}

export class Numbering {
  readonly #lists = new Map<string | undefined, List>();

  constructor(root: Element | undefined) {
    const definitions = new Map(
      childrenOf(root, "abstractNum").map((one) => [
        attribute(one, "abstractNumId"),
        { levels: childrenOf(one, "lvl"), counts: [] },
      ]),
    );
    for (const one of childrenOf(root, "num")) {
      const definition = definitions.get(setting(one, "abstractNumId"));
      if (!definition) continue;
      const list: List = { counts: definition.counts, levels: [], restarts: new Map() };
      const depthOf = (level: Element) => Math.min(8, Number(attribute(level, "ilvl")) || 0);
      for (const level of definition.levels) list.levels[depthOf(level)] = level;
      for (const change of childrenOf(one, "lvlOverride")) {
        const [depth, start] = [depthOf(change), setting(change, "startOverride")];
        list.levels[depth] = child(change, "lvl") ?? list.levels[depth];
        if (start) list.restarts.set(depth, Number(start));
      }
      this.#lists.set(attribute(one, "numId"), list);
    }
  }

  /** Counts one more item. A bullet has no `label`. */
  next(id: string, depth: number): { label?: string } | undefined {
    const list = this.#lists.get(id);
    if (!list?.levels[depth]) return undefined;
    const { levels, counts, restarts } = list;
    const startOf = (at: number) => Number(setting(levels[at], "start") ?? 1);
    counts[depth] = restarts.get(depth) ?? (counts[depth] ?? startOf(depth) - 1) + 1;
    counts.length = depth + 1;
    restarts.delete(depth);
    if (setting(levels[depth], "numFmt") === "bullet") return {};
    const label = (setting(levels[depth], "lvlText") ?? "")
      .slice(0, 60)
      .replace(/%([1-9])/g, (_, place) =>
        written(counts[place - 1] ?? startOf(place - 1), setting(levels[place - 1], "numFmt")),
      );
    return { label: /[!-~章节節幕]$/.test(label) ? `${label} ` : label };
  }
}
