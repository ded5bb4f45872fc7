/** Reads a person's or a creature's figures as books print them. */
import type { Attack, Language, Npc } from "@casewright/schemas";
import { fieldsOf } from "../draft";
import { skillKey, skillValue, standardSkill } from "../rules";
import { derivedFigures } from "./derived";
import { identify } from "./parse-st";
import { usualHp } from "./sheet";
import { type PrintedAttack, readStatLine, type StatLine } from "./stat-line";
import { isCharacteristic, type StatRow, statRows } from "./stat-rows";

export const STAT_FIELDS = ["hp", "armor", "skills", "sanity", "attacks"] as const;

export interface StatBlock {
  /** Where the block itself gives one: on its first line, or in a table's first column. */
  name?: string;
  /** A person's fields, ready to store. Only what was printed or follows from it is there. */
  fields: Pick<Npc, (typeof STAT_FIELDS)[number]>;
  /** What was not printed: HP from 体质 and 体型, a brawl's damage, or the 6th edition's figures times five. */
  workedOut: ("hp" | "brawl" | "edition")[];
  /** What the fields cannot hold, such as spells or a special armour. It is for the keeper's notes. */
  notes: string[];
}

type Row = StatRow & StatLine;

const THROWN_OR_FIRED =
  /(?<![长長缨纓花标標])[枪槍](?!托)|左[轮輪]|步铳|火铳|弓|弩|射击|射擊|投|[掷擲]|[喷噴]吐|revolver|pistol|rifle|gun|bow\b|firearm|automatic|throw|^\.\d\d/i;
const PIERCING =
  /[贯貫]穿|穿刺|impal|[枪槍](?!托)|左[轮輪]|弓|弩|刀|匕首|[剑劍]|矛|斧|revolver|pistol|rifle|handgun|automatic|bow\b|knife|dagger|sword|spear|axe/i;
const SHOT = /[霰散][弹彈]|[猎獵][枪槍]|shotgun/i;

function attackOf(printed: PrintedAttack, skill: number, bonus: string | undefined): Attack {
  const { name, words } = printed;
  // The format has no half of a damage bonus. The line that prints one is kept as a note.
  const whole = printed.damage.replace(/[+-]?(?:1\/2|半|half)db/g, "") || "0";
  const damage = bonus
    ? whole.replaceAll("db", bonus).replaceAll("+-", "-").replace(/\+0\b/g, "")
    : whole;
  return {
    name,
    skill,
    damage,
    ...(THROWN_OR_FIRED.test(name) && { ranged: true }),
    ...(PIERCING.test(words) && !SHOT.test(name) && { impale: true }),
  };
}

/** The 6th edition rolls 3D6 where the 7th rolls 3D6×5, and takes half of 体质 + 体型 for HP. */
function isSixthEdition(skills: Record<string, number>, hp: number | undefined): boolean {
  const rolled = Object.entries(skills).filter(([name]) => isRolled(name));
  const body = skillValue({ skills }, "CON") + skillValue({ skills }, "SIZ");
  if (rolled.length < 4) return false;
  if (hp !== undefined && body > 0) return Math.abs(hp - body / 2) <= 1 && hp > 3;
  return rolled.every(([, value]) => value <= 21);
}

const isRolled = (name: string) => isCharacteristic(name) && skillKey(name) !== "幸运";

function blockOf(rows: Row[], lines: readonly string[], language: Language): StatBlock {
  const block: StatBlock = { fields: {}, workedOut: [], notes: [] };
  const { fields, workedOut } = block;
  const first = <K extends keyof Row>(key: K) => rows.find((row) => row[key] !== undefined)?.[key];
  const say = (zh: string, en: string, value: string | number) =>
    block.notes.push(`${{ zh, en }[language]} ${value}`);

  // The first value stands: 灵感 and 知识 follow the characteristics whose other names they are.
  const values = new Map<string, [name: string, value: number]>();
  for (const [printed, value] of rows.flatMap((row) => row.values)) {
    const { key } = identify(printed);
    if (!values.has(key)) values.set(key, [standardSkill(printed)?.[language] ?? printed, value]);
  }
  const [hp, san] = ["hp", "san"].map((key) => {
    const value = values.get(key)?.[1];
    values.delete(key);
    return value;
  });
  const skills = Object.fromEntries(values.values());
  if (isSixthEdition(skills, hp)) {
    workedOut.push("edition");
    for (const [name, value] of values.values()) if (isRolled(name)) skills[name] = value * 5;
  }

  const usual = usualHp({ skills });
  if (hp || usual) fields.hp = hp || usual;
  if (!hp && usual) workedOut.push("hp");
  const [armor, sanity] = [first("armor"), first("sanity")];
  if (armor) fields.armor = armor;
  if (values.size > 0) fields.skills = skills;
  if (sanity) fields.sanity = sanity;

  // What a book prints stands over what follows from the characteristics.
  const derived = new Map(derivedFigures({ skills }).map(({ name, value }) => [name.en, value]));
  const usualBonus = (derived.get("Damage bonus") ?? "0").replace("+", "").toLowerCase();
  const bonus = first("damageBonus") === usualBonus ? undefined : first("damageBonus");
  const attacks: Attack[] = [];
  for (const printed of rows.flatMap((row) => row.attacks)) {
    attacks.push(attackOf(printed, printed.skill ?? attacks.at(-1)?.skill ?? 0, bonus));
  }
  const [brawl, chance = 0] = values.get("斗殴") ?? [];
  if (brawl && attacks.every(({ ranged }) => ranged)) {
    attacks.push(attackOf({ name: brawl, damage: "1d3+db", words: "" }, chance, bonus));
    workedOut.push("brawl");
  }
  if (attacks.length > 0) fields.attacks = attacks;

  const [magic, move] = [first("magic"), first("move")];
  if (san) say("理智", "SAN", san);
  if (magic !== undefined && `${magic}` !== derived.get("Magic points")) say("魔法值", "MP", magic);
  if (move && move !== derived.get("Move")) say("移动力", "Move", move);

  const [head] = rows;
  const isTitle = head && (!head.isStat || head.values.some(([name]) => isCharacteristic(name)));
  const title = isTitle ? head.rest : "";
  const name =
    head?.owner ?? /^[^\d,;。:(\t][^\d,;。:\t]{0,23}(?=$|[,:\t])/.exec(title)?.[0].trim();
  if (name && /\p{L}/u.test(name)) {
    // As it was typed, with its full-width brackets.
    const typed = lines[head?.from ?? 0] ?? "";
    const at =
      typed.normalize("NFKC").length === typed.length ? typed.normalize("NFKC").indexOf(name) : -1;
    block.name = at < 0 ? name : typed.slice(at, at + name.length);
  }
  for (const row of rows) {
    const isLost = row.attacks.some(({ words }) => /(1\/2|半|half) ?\p{L}|\/\d*d/iu.test(words));
    const isSaid = row.isStat ? /[\p{L}\d]{2}/u.test(row.rest) : /[\p{L}\d]/u.test(row.text);
    if (!isLost && (!isSaid || (row === head && row.rest === name))) continue;
    const typed = row.to - row.from === 1 ? lines[row.from] : undefined;
    block.notes.push((typed ?? row.text).replace(/\*\*|^[\s|]+|[\s|]+$/g, ""));
  }
  return block;
}

function readRows(lines: readonly string[]): Row[] {
  const rows: StatRow[] = [];
  for (const row of statRows(lines)) {
    const last = rows.at(-1);
    // An attack's damage may be on the line after its chance.
    if (
      last &&
      /^\(?(?:[伤傷]害|damage)[\s:]*\d*d\d/i.test(row.text) &&
      /[%)],?$/.test(last.text)
    ) {
      Object.assign(last, { text: `${last.text} ${row.text}`, to: row.to });
    } else rows.push(row);
  }
  return rows.map((row) => ({
    ...row,
    ...readStatLine(row.text),
    ...(!row.text && { isStat: true }),
  }));
}

const characteristicsOf = (row: Row) =>
  row.values
    .filter(([name]) => isRolled(name) && !/[灵靈]感|知[识識]|idea|know/i.test(name))
    .map(([name]) => skillKey(name));

/** All of the text is taken for one person's. If a second block follows, it is left in the notes. */
export function parseStatBlock(text: string, language: Language): StatBlock {
  const lines = text.split(/\r\n?|[\n\u2028\v]/);
  const rows = readRows(lines);
  const seen = new Set<string>();
  const second = rows.findIndex((row) => {
    const keys = characteristicsOf(row);
    const isRepeated = keys.some((key) => seen.has(key));
    for (const key of keys) seen.add(key);
    return isRepeated;
  });
  const block = blockOf(second < 0 ? rows : rows.slice(0, second), lines, language);
  const others = second < 0 ? [] : lines.slice(rows[second]?.from);
  return { ...block, notes: block.notes.concat(others.filter((line) => line.trim())) };
}

/** The person with the block's figures in place of all their own. Its notes join the keeper's, once. */
export function withStatBlock(person: Npc, { fields, notes }: StatBlock): Npc {
  const { hp, armor, skills, sanity, attacks, ...rest } = person;
  const keeper = fieldsOf(person.keeper);
  const old = keeper.notes ? String(keeper.notes).split("\n") : [];
  const added = notes.filter((note) => !old.includes(note));
  const noted = added.length > 0 && { keeper: { ...keeper, notes: [...old, ...added].join("\n") } };
  return { ...rest, ...fields, ...noted };
}

export interface FoundStatBlock extends StatBlock {
  /** Its lines; `to` is past the last. Its owner's name is most often somewhere before `from`. */
  from: number;
  to: number;
}

/** The stat blocks in a draft. Give a table's row as one line, with tabs or bars between its cells. */
export function statBlocksIn(lines: readonly string[], language: Language): FoundStatBlock[] {
  const runs: { rows: Row[]; seen: Set<string> }[] = [];
  let open: (typeof runs)[number] | undefined;
  let before: Row | undefined;
  for (const row of readRows(lines)) {
    const keys = row.isStat ? characteristicsOf(row) : [];
    if (keys.length > 0 && (!open || keys.some((key) => open?.seen.has(key)))) {
      // A heading such as `属性`, or HP printed first, belongs to the block.
      open = { rows: !open && before?.isStat && !before.rest ? [before] : [], seen: new Set() };
      runs.push(open);
    }
    if (!row.isStat) open = undefined;
    open?.rows.push(row);
    for (const key of keys) open?.seen.add(key);
    before = row;
  }
  return runs
    .filter(({ seen }) => seen.size >= 3)
    .map(({ rows }) => ({
      ...blockOf(rows, lines, language),
      from: rows[0]?.from ?? 0,
      to: rows.at(-1)?.to ?? 0,
    }));
}
