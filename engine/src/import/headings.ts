/** Which lines are headings, and of what, as far as each line and its neighbours say. */
import { mechanicsIn } from "../cues";
import { fold, type Label, labelOf, piecesOf } from "./label";
import { commonest, hasWords, isAll, isOurBook, type Line, textOf } from "./lines";
import { widthOf } from "./unwrap";
import {
  endingMark,
  isDetail,
  isDocument,
  isEvent,
  isHandoutLabel,
  isPersonWord,
  isPlace,
  isSentence,
  isThing,
  isTime,
  mentionsPlace,
  type Part,
  partNamed,
} from "./words";

export type Topic =
  | "place"
  | "part"
  | "ending"
  | "handout"
  | "person"
  | "time"
  /** A thing, an event or a detail: anything that is known to be no scene. */
  | "minor"
  | "unknown";

/** How far a line's looks alone make it a heading. */
export const WEIGHT = { inline: 0, bare: 1, marked: 2, bold: 3, large: 4, declared: 5 } as const;

export interface Heading extends Pick<Label, "form" | "number" | "tag"> {
  line: number;
  topic: Topic;
  part?: Part;
  name: string;
  /** The line says more than the name, so it stays in the prose. */
  saysMore: boolean;
  weight: number;
  level?: number;
  size: number;
  /** The file itself says what it is, so nothing round it can change that. */
  isCertain?: boolean;
}

const LEADER = /(?:[-.…·_—⋯．]\s?){3,}\s*\d{1,3}$|\t\d{1,3}$/;
const squeezed = (text: string) => fold(text.slice(0, 80)).replace(/[^\p{L}]/gu, "");

/** The lines of a typed table of contents, which repeat the headings. */
function contentsIn(texts: readonly string[]): Set<number> {
  const listed = new Set(texts.flatMap((text, at) => (LEADER.test(text.slice(-60)) ? at : [])));
  const first = texts.findIndex(
    (text) => text.length < 30 && /^(目录|目次|contents|tableofcontents)$/i.test(squeezed(text)),
  );
  if (first < 0) return listed;
  listed.add(first);
  const lastAt = new Map(texts.map((text, at) => [squeezed(text), at]));
  const seen = new Set<string>();
  for (let at = first + 1; at < texts.length; at++) {
    const [text = "", key = squeezed(text)] = [texts[at]];
    const comesLater = (line: number) => (lastAt.get(squeezed(texts[line] ?? "")) ?? 0) > line;
    if (listed.has(at)) seen.add(key);
    else if (seen.has(key) || widthOf(text) > 30 || !(comesLater(at) || comesLater(at + 1))) break;
    seen.add(key);
    listed.add(at);
  }
  return listed;
}

type Named = Pick<Heading, "topic" | "name" | "part">;

const IF_THEY_GO =
  /^(?:如果|假如|若|当)(?:调查员|玩家|pl|pc)们?(?:选择|决定)?(?:去往|去|前往|来到|进入)/i;

function topicOf(label: Label, weight: number): Named {
  const { words, tag } = label;
  const pieces = piecesOf(words);
  const [first = words] = pieces;
  const key = fold(first);
  if (isHandoutLabel(fold(words).replace(/^\d+/, "")) && !partNamed(fold(words)))
    return { topic: "handout", name: words };
  const goal = first
    .slice(IF_THEY_GO.exec(key)?.[0].length ?? first.length)
    .replace(/的[话話]$/, "");
  if (isPlace(fold(goal)) && !isSentence(fold(goal))) return { topic: "place", name: goal };
  const part = partNamed(key);
  // What stands in brackets is a remark, and may be the keeper's secret.
  const place = piecesOf(words.replace(/[（(].*?(?:[)）]|$)/g, " ")).find((piece) => {
    const name = fold(piece);
    return isPlace(name) && !isSentence(name) && !partNamed(name) && widthOf(name) <= 16;
  });
  if (tag === "scene") return { topic: "place", name: place ?? first };
  if (part && !(place && (part === "play" || part === "places")))
    return { topic: "part", name: words, part };
  if (place && !/^关于|^如果/.test(key) && (place === first || !isDetail(key)))
    return { topic: "place", name: place };
  if (tag === "day" || isTime(key)) return { topic: "time", name: words };
  if (isDocument(key)) return { topic: "handout", name: words };
  const isOther =
    /^《/.test(key) || isDetail(key) || isEvent(key) || isThing(key) || isPersonWord(key);
  if (isOther) return { topic: "minor", name: first };
  const isNear = weight >= WEIGHT.bold && mentionsPlace(key) && !isSentence(key);
  return { topic: isNear ? "place" : "unknown", name: first };
}

/** An ending's title is read by players, so it stops before any condition or story. */
function endingOf(text: string, label: Label): Pick<Heading, "name" | "saysMore"> | undefined {
  const words = label.words + label.after.slice(0, 80);
  const mark = endingMark(fold(words.slice(0, 24)));
  if (!mark) return undefined;
  const [, joint = "", title = "", rest = ""] =
    /^([\s\p{P}\p{S}]*)([^（(，,。；：:【】\t]*)(.*)$/su.exec(words.slice(mark.length)) ?? [];
  const isTitle =
    widthOf(title) <= 14 &&
    !/^[，,。；]/.test(rest) &&
    !/[（(]/.test(joint) &&
    !isSentence(fold(title).replace(/了$/, ""));
  // 结局一的条件是…
  if (!joint && !isTitle && widthOf(text) > 20) return undefined;
  const name =
    words.slice(0, mark.length) + (isTitle && title ? joint.replace(/[【】]/g, " ") + title : "");
  return { name: name.trim(), saysMore: hasWords(isTitle ? rest : title + rest) };
}

/** In a sentence, a place's name comes after where it lies or how it looks. */
const DESCRIPTION =
  /^(?:一[间間座栋棟家处處条條片幢所].*|.+[前后後边邊旁里裡外上下中侧側头頭处處])的(?=..)/;

/** A place named at the start of a paragraph: `2. 厨房：…`, `【厨房】…`, or in bold in its first clause. */
function inlinePlace(line: Line, label: Label): string | undefined {
  const text = textOf(line);
  const [, lead, rest = ""] = label.after
    ? [0, label.words, label.after]
    : (/^([^，。：:]{1,24}?)(?:[：:]|——)(.*)/s.exec(text.slice(label.from)) ?? []);
  const isName = (name: string) =>
    name.length > 1 &&
    widthOf(name) <= 12 &&
    isPlace(name) &&
    !isSentence(name) &&
    !partNamed(name);
  const [name = ""] = piecesOf(lead ?? "");
  if (lead && widthOf(rest) >= 10 && !/^[“「"]/.test(rest) && isName(fold(name))) return name;
  if (label.tag === "scene" && label.number) return piecesOf(label.words.split("。")[0] ?? "")[0];

  const at = line.spans.findIndex((span) => span.bold || span.marked);
  const [span, next] = [line.spans[at], line.spans[at + 1]];
  const before = line.spans.slice(0, at).reduce((sum, { text }) => sum + text, "");
  const isSubject = widthOf(before) <= 10 && !/[，。；：【[]|[在到去往至见从回入]$/.test(before);
  const bold = span ? labelOf(span.text).words.replace(DESCRIPTION, "") : "";
  const pauses = before ? /^[，,：:是]/ : /^[，,：:是\s位在里内中]/;
  return next && isSubject && pauses.test(next.text) && widthOf(text) >= 20 && isName(fold(bold))
    ? bold
    : undefined;
}

const ROLE_TOPICS = {
  title: "minor",
  scene: "place",
  person: "person",
  ending: "ending",
  handout: "handout",
  chapter: "part",
  minor: "minor",
} as const;

function headingOf(line: Line, index: number, body: Body): Heading | undefined {
  const text = textOf(line);
  const label = labelOf(text);
  const size = line.size ?? body.size;
  const { form, number, tag } = label;
  const base = { line: index, form: line.bullet ? `•${form}` : form, number, tag, size };
  if (line.role) {
    const known = { name: text, saysMore: false, weight: WEIGHT.declared, isCertain: true };
    return { ...base, ...known, level: line.level, topic: ROLE_TOPICS[line.role] };
  }

  const width = widthOf(label.words) + widthOf(label.after);
  const bare = `${label.words}${label.after}`.replace(/[（(].*?[)）]/g, "");
  let weight: number = form ? WEIGHT.marked : WEIGHT.bare;
  if (line.centred || (isAll(line, "marked") && !body.isMarked)) weight = WEIGHT.marked;
  if (isAll(line, "bold") && !body.isBold) weight = WEIGHT.bold;
  if (size > body.size * 1.08) weight = WEIGHT.large;
  if (line.level) weight = WEIGHT.declared;
  const isShort =
    weight >= WEIGHT.large
      ? width <= 40 && !(width > 16 && /。/.test(bare))
      : width <= 32 && widthOf(bare) <= 20 && !/[。；;，,、]$|[。；;，]|[a-z]\.$/.test(bare);

  const ending = endingOf(text, label);
  if (ending && !partNamed(fold(label.words)))
    return {
      ...base,
      ...ending,
      topic: "ending",
      weight: isShort ? weight : WEIGHT.inline,
      level: line.level,
    };
  if (!isShort) {
    const name = inlinePlace(line, label);
    if (name) return { ...base, topic: "place", name, saysMore: true, weight: WEIGHT.inline };
    return undefined;
  }
  if (!label.words && !tag) return undefined;

  const after = label.after.trim();
  const words = after && !/^[（(]/.test(after) ? `${label.words} ${after}` : label.words;
  const named = topicOf({ ...label, words: words || text }, weight);
  const saysMore = squeezed(label.words + after).length > squeezed(named.name).length;
  const heading = { ...base, ...named, saysMore, weight, level: line.level };
  return weight >= WEIGHT.large || isPlausible(heading, label, text) ? heading : undefined;
}

/** A short line may as well be a field, a remark, a signature or a roll. */
function isPlausible(
  { topic, tag, weight, form, name }: Heading,
  label: Label,
  text: string,
): boolean {
  if (topic === "handout") return !isSentence(fold(label.words).replace(/^.{0,2}玩家/, ""));
  const [field = "", value] = fold(label.words + label.after).split(/:(?=.)/);
  // `地点：江南` among a module's facts names no scene, but the same line over a scene does.
  if (tag) return true;
  if (/^[—–]/.test(form) && !/[—–]$/.test(text)) return false;
  if (/^[(（“"]/.test(label.words) || mechanicsIn(text).length > 0) return false;
  if (value !== undefined && !(topic === "place" && (form || field === fold(name)))) return false;
  if (topic === "place" || topic === "part") return true;
  if (/^[[※•*-]/.test(form) || /\d ?%|\dd\d/i.test(field) || isSentence(field)) return false;
  return widthOf(name) <= 12 && (weight > WEIGHT.bare || !/[：:…！？”]$/.test(text));
}

interface Body {
  size: number;
  isBold: boolean;
  isMarked: boolean;
}

function bodyOf(lines: readonly Line[], texts: readonly string[]): Body {
  const usual = <Value>(look: (line: Line) => Value) =>
    commonest(lines.map((line, at) => [look(line), line.cells ? 0 : (texts[at]?.length ?? 0)]));
  return {
    size: usual((line) => line.size) ?? 0,
    isBold: usual((line) => isAll(line, "bold")) ?? false,
    isMarked: usual((line) => isAll(line, "marked")) ?? false,
  };
}

/** Short lines of one look, one after another, are a list or a poem. */
function withoutLists(headings: Heading[]): Heading[] {
  const runs: Heading[][] = [];
  for (const heading of headings) {
    const last = runs.at(-1)?.at(-1);
    const isAlike = last?.form === heading.form && last.weight === heading.weight;
    if (isAlike && last.line + 1 === heading.line && last.size === heading.size)
      runs.at(-1)?.push(heading);
    else runs.push([heading]);
  }
  return runs.flatMap((run) =>
    run.filter(({ weight, form, topic }) => {
      if (run.length === 1 || weight >= WEIGHT.large || weight === WEIGHT.inline) return true;
      if (topic === "part" || topic === "ending" || topic === "handout")
        return run.length < 4 || topic === "ending";
      return (
        run.length < 4 && (weight === WEIGHT.bold || topic === "place") && !/[\d•一①]/.test(form)
      );
    }),
  );
}

/** `skipped` are the lines that are known to be something else. */
export function headingsIn(lines: readonly Line[], skipped: ReadonlySet<number>): Heading[] {
  const texts = lines.map(textOf);
  const body = bodyOf(lines, texts);
  const contents = contentsIn(texts);
  const isOurs = isOurBook(lines);
  return withoutLists(
    lines.flatMap((line, index) => {
      const isOther =
        line.cells || line.aside || line.frame === "code" || !hasWords(texts[index] ?? "");
      const isDeclared = line.level || line.role;
      if (isOther || (!isDeclared && (isOurs || contents.has(index) || skipped.has(index))))
        return [];
      // Our own book marks every record, so its other headings are none.
      const role = line.role ?? (isOurs ? (line.level === 1 ? "chapter" : "minor") : undefined);
      return headingOf({ ...line, role }, index, body) ?? [];
    }),
  );
}
