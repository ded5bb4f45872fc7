/** Whose each stat block is. The owner's name may stand far above it. */
import type { FoundStatBlock } from "../sheet";
import { type Heading, WEIGHT } from "./headings";
import { fold, labelOf, piecesOf } from "./label";
import { isAll, isOurBook, type Line, textOf } from "./lines";
import { widthOf } from "./unwrap";
import { isDetail, isPersonalName, isPersonWord, isSentence, partNamed } from "./words";

export interface Owner {
  block: FoundStatBlock;
  /** Empty if the draft gives none. */
  name: string;
  /** What tells two forms of one creature apart. */
  remark: string;
  /** The line with which their entry begins. */
  line: number;
}

const FARTHEST = 40;
const NAME_FIELD =
  /(?:^|[\s,;])(?:姓名|名字|名称|name)\s*[:\t]\s*([^\t,;:]{1,24}?)(?=$|[\t,;]|\s+\S{2}:)/di;
const OF_FIGURES =
  /^(?:以下[是为]|下面是|附:?)?\s*([^,。:]{1,16}?)的?(?:战斗|人物|角色|参考)?(?:数据|属性|数值)(?:如下|为)?[:。]?$/d;
const PARTICULARS = /\d ?岁|[一二三四五六七八九十]岁|[,( :][男女]性?(?:$|[,) /])|\bage \d/i;
const A_FORM = /^(?:第.{1,2})?\S{0,3}(?:形态|阶段|状态)\S?$|^\S{2,4}[后时]$/;

function nameIn(words: string): Pick<Owner, "name" | "remark"> {
  const plain = words.replace(/^(?:npc|boss|怪物|敌人)\s?\d*\s?[：:]\s*/i, "");
  const [first = "", second = ""] = piecesOf(plain);
  // A Japanese name is written with a space.
  const [spaced] = /^\p{Script=Han}{1,3}\s\p{Script=Han}{2,3}(?!\p{L})/u.exec(plain) ?? [];
  if (spaced && ![first, second].some((part) => isPersonWord(fold(part)) || isDetail(fold(part))))
    return { name: spaced, remark: "" };
  // 村长：王德发
  const isRole =
    isPersonWord(fold(first)) && !isPersonalName(fold(first)) && isPersonalName(fold(second));
  const name = (isRole ? second : first).replace(
    /\s?[×xX*]\s?\d+$|的?(?:数据|數據|属性|屬性|数值)$/,
    "",
  );
  return { name, remark: isRole ? "" : second };
}

/** The name with which a line opens, if it reads as the first line of someone's entry. */
function opening(line: Line): { words: string; isSure: boolean } | undefined {
  const text = textOf(line).trim();
  const folded = fold(text.slice(0, 200));
  const [from, to] = (NAME_FIELD.exec(folded) ?? OF_FIGURES.exec(folded))?.indices?.[1] ?? [];
  const label = labelOf(to ? text.slice(from, to) : text);
  const name = fold(nameIn(label.words).name);
  const isName =
    name && widthOf(name) <= 14 && !/[。!?%]|^\d|\dd\d|^[男女]?性? ?.{1,3}岁$/i.test(name);
  if (!isName || line.aside || isDetail(name) || isSentence(name) || partNamed(name))
    return undefined;
  if (/^[—–(]/.test(folded) || /\d ?%/.test(folded.slice(0, 30))) return undefined;
  const [lead] = line.spans;
  const isShort = widthOf(text) <= 36 && !text.includes("。");
  const isSetApart = label.after !== "" || (lead?.bold && (isShort || !isAll(line, "bold")));
  const isSure =
    to !== undefined || isSetApart || PARTICULARS.test(folded.slice(0, name.length + 20));
  const isLabelled = /^\s*[:(—]/.test(folded.slice(label.from + name.length));
  return isSure || isShort || isLabelled ? { words: label.words, isSure: !!isSure } : undefined;
}

/** Looks up from a block, as far as the block before or the heading of something else. */
function entryAbove(
  lines: readonly Line[],
  headings: ReadonlyMap<number, Heading>,
  [floor, from]: [number, number],
  isAmongPeople: boolean,
): { line: number; words: string } | undefined {
  // Where the file marks its people's headings, nothing between one and its block is a name.
  const declared = lines.slice(floor, from).findLastIndex(({ level }) => level) + floor;
  const marked = lines[declared];
  if (marked?.role === "person") return { line: declared, words: textOf(marked) };
  let guess: { line: number; words: string } | undefined;
  for (let at = from - 1; at >= Math.max(floor, from - FARTHEST); at--) {
    const [line, heading] = [lines[at] as Line, headings.get(at)];
    const { words } = labelOf(textOf(line));
    if (heading && isDetail(fold(piecesOf(words)[0] ?? ""))) continue;
    const isOther =
      heading?.topic === "place"
        ? !isAmongPeople && !(at === from - 1 && isPersonalName(fold(heading.name)))
        : heading && ["part", "ending", "handout", "time"].includes(heading.topic);
    if (isOther) break;
    if (heading && heading.weight > WEIGHT.bare) return { line: at, words };
    const found = opening(line);
    // Under a name, the next line often gives a trade and an age.
    const name = fold(nameIn(found?.words ?? "").name);
    const above =
      isPersonWord(name) && !isPersonalName(name) && at > floor && opening(lines[at - 1] as Line);
    if (found?.isSure && above) return { line: at - 1, words: above.words };
    if (found?.isSure) return { line: at, words: found.words };
    // Of several short lines together, the first is the name and the others describe.
    const isBetter =
      !guess || (guess.line === at + 1 && heading) || (heading && !headings.has(guess.line));
    if (found && isBetter) guess = { line: at, words: found.words };
  }
  return guess;
}

export function ownersOf(
  lines: readonly Line[],
  blocks: readonly FoundStatBlock[],
  headings: readonly Heading[],
): Owner[] {
  const byLine = new Map(headings.map((heading) => [heading.line, heading]));
  const parts = headings.filter(({ topic, name }) => topic === "part" && !isDetail(fold(name)));
  const owners: Owner[] = [];
  for (const block of blocks) {
    const last = owners.at(-1);
    const floor = last?.block.to ?? 0;
    const isAmongPeople = parts.findLast(({ line }) => line < block.from)?.part === "people";
    let entry = entryAbove(lines, byLine, [floor, block.from], isAmongPeople);
    const printed = nameIn(labelOf(block.name ?? "").words);
    const isOwn = printed.name && !/^\W?st$/i.test(printed.name) && !isDetail(fold(printed.name));
    if (isOwn && !entry?.words.includes(printed.name))
      entry = { line: block.from, words: block.name ?? "" };
    let named = isOwn ? printed : nameIn(entry?.words ?? "");
    if (entry && lines[entry.line]?.role === "person") named = { name: entry.words, remark: "" };
    // A name in a field or a table's first row may repeat the heading above it.
    const above =
      entry && named.name && entryAbove(lines, byLine, [floor, entry.line], isAmongPeople);
    if (above && byLine.has(above.line) && above.words.includes(named.name)) entry = above;
    if (last && A_FORM.test(fold(named.name))) named = { name: last.name, remark: named.name };
    let line = entry?.line ?? block.from;
    while (line > floor && lines[line]?.cells && lines[line]?.tight) line--;
    owners.push({ block, ...named, line });
  }
  // In our own book, any other block is an investigator's, or repeats a person's.
  return isOurBook(lines) ? owners.filter(({ line }) => lines[line]?.role === "person") : owners;
}

/** Makes each owner's first line a person's heading. One in the middle of a table cannot be. */
export function withOwners(lines: readonly Line[], headings: Heading[], owners: readonly Owner[]) {
  const byLine = new Map(headings.map((heading) => [heading.line, heading]));
  for (const { line, name, block } of owners) {
    const first = lines[line] as Line;
    if (first.cells && first.tight) continue;
    const known = byLine.get(line);
    const { words, after } = labelOf(textOf(first));
    const saysMore = line === block.from || !!first.cells || words !== name || after !== "";
    const unheaded = { line, form: "", size: 0, weight: WEIGHT.inline };
    byLine.set(line, { ...(known ?? unheaded), topic: "person", part: undefined, name, saysMore });
  }
  return [...byLine.values()].sort((a, b) => a.line - b.line);
}
