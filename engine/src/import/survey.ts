/** All that is read from a draft's lines, before any record is made. */
import { type Language, translator } from "@casewright/schemas";
import { type Mechanic, mechanicsIn } from "../cues";
import { statBlocksIn } from "../sheet";
import { type Heading, headingsIn, WEIGHT } from "./headings";
import { fold, labelOf } from "./label";
import { type Line, type Span, textOf } from "./lines";
import { outlineOf } from "./outline";
import { type Owner, ownersOf, withOwners } from "./people";
import { type Section, sectionsOf } from "./sections";
import { tidy } from "./tidy";
import { widthOf } from "./unwrap";
import { isForKeeper } from "./words";

export interface Survey {
  language: Language;
  title?: string;
  author?: string;
  lines: Line[];
  /** By line. Those in a stat block are its owner's, and are not here. */
  rolls: Mechanic[][];
  owners: Owner[];
  sections: Section[];
}

function languageOf(lines: readonly Line[]): Language {
  const text = lines.slice(0, 400).map(textOf).join("").slice(0, 20_000);
  const count = (letters: RegExp) => text.match(letters)?.length ?? 0;
  return count(/\p{Script=Han}/gu) * 8 >= count(/[a-z]/gi) ? "zh" : "en";
}

/** A picture that could not be read leaves a line that says so. */
function withMissingPictures(lines: Line[], language: Language): Line[] {
  const words = translator(language)({ zh: "未能导入的图片", en: "Picture not imported" });
  const told = (span: Span): Span => {
    if (span.picture !== null) return span;
    const address = span.href?.startsWith("data:") ? "" : span.href;
    return { text: `〔${[words, span.text, address].filter(Boolean).join(" ")}〕`, picture: null };
  };
  return lines.map((line) => ({
    ...line,
    spans: line.spans.map(told),
    cells: line.cells?.map((cell) => cell.map(told)),
  }));
}

/** Players see the title, so it is taken only from a line that is plainly one. */
function titleLine(lines: readonly Line[], headings: readonly Heading[]): number {
  const styled = lines.slice(0, 12).findIndex(({ role }) => role === "title");
  if (styled >= 0) return styled;
  const first = lines.findIndex((line) => textOf(line));
  const [largest] = headings.filter(({ line }) => line < first + 4).sort((a, b) => b.size - a.size);
  const heading =
    largest?.weight === WEIGHT.large ? largest : headings.find(({ line }) => line === first);
  const at = heading?.line ?? first;
  const text = lines[at]?.cells ? "" : fold(textOf(lines[at] ?? { spans: [] }));
  const isOther =
    heading && (heading.tag || heading.number || ["part", "ending"].includes(heading.topic));
  // A first heading that looks like the later ones is one of them.
  const hasPeers =
    heading &&
    heading.weight > WEIGHT.bare &&
    heading.topic === "place" &&
    headings.some(
      (other) =>
        other !== heading &&
        other.topic === "place" &&
        ["level", "size", "form", "weight"].every(
          (look) => other[look as "size"] === heading[look as "size"],
        ),
    );
  const isTitle =
    text && widthOf(text) <= 30 && !/[。;]|^(?:作者|by\b)|:$/i.test(text) && !isForKeeper(text);
  return isTitle && !isOther && !hasPeers ? at : -1;
}

const AUTHOR =
  /(?:^|[\s【[])(?:模组|剧本)?(?:作者|发帖人|(?<=^|\s)文(?=\/)|author|written by|by)\s*[:/\t】\]]\s*([^\s,;。(][^\t,;。(]{0,23}?)(?=$|[\t,;。(]|\s{2}|\s\S+:)/di;

function authorIn(texts: readonly string[]): string | undefined {
  for (const text of texts.slice(0, 30)) {
    const [from, to] = AUTHOR.exec(fold(text.slice(0, 100)))?.indices?.[1] ?? [];
    if (to) return text.slice(from, to).trim();
  }
  return undefined;
}

export function survey(read: readonly Line[]): Survey {
  const language = languageOf(read);
  let lines = withMissingPictures(tidy(read), language);
  const at = titleLine(lines, headingsIn(lines.slice(0, 300), new Set()));
  const written = at < 0 ? undefined : textOf(lines[at] as Line);
  const title =
    written &&
    (/^(?:【.*?】|\S{0,8}[：: ])?《(.+?)》(?:$|\s*[（(vV—-])/.exec(written)?.[1] ??
      (labelOf(written).after ? written : labelOf(written).words || written));
  // A line that says more than the title stays.
  const letters = (text = "") => text.replace(/[^\p{L}\p{N}]/gu, "");
  if (letters(written) === letters(title)) lines = lines.filter((_, index) => index !== at);

  const texts = lines.map(textOf);
  const blocks = statBlocksIn(texts, language);
  const inBlock = new Map<number, string | undefined>();
  for (const { from, to, fields } of blocks)
    for (let line = from; line < to; line++) inBlock.set(line, fields.sanity);
  const rolls = texts.map((text, line) =>
    mechanicsIn(text).filter(
      ({ sanity }) => !inBlock.has(line) || (sanity && sanity !== inBlock.get(line)),
    ),
  );
  const before = [0];
  for (const found of rolls) before.push((before.at(-1) ?? 0) + found.length);

  const headings = headingsIn(lines, new Set(inBlock.keys()));
  const owners = ownersOf(lines, blocks, headings);
  const nodes = outlineOf(withOwners(lines, headings, owners), lines.length, {
    rolls: (from, to) => (before[to] ?? 0) - (before[from] ?? 0),
    text: (from, to) => texts.slice(from, Math.min(to, from + 8)).join("\n"),
  });
  const titleOf = ({ line }: Heading) => {
    const text = (texts[line] ?? "").replace(/\s+/g, " ").replace(/(?<=[、）]) /, "");
    const { words, after, form } = labelOf(text);
    return after || /[a-z\d一①]/i.test(form) ? text.replace(/[：:]$/, "") : words;
  };
  const sections = sectionsOf(nodes, [0, lines.length], titleOf, translator(language));
  return { language, title, author: authorIn(texts), lines, rolls, owners, sections };
}
