/** Investigators that players bring to a game as `.st` lines. They live in its save, not in the scenario. */
import { type Investigator, type Language, translator } from "@casewright/schemas";
import { standardSkill } from "../rules";
import { parseSt, type StLine } from "./parse-st";
import { importSt } from "./sheet";

const GUEST = "pc.guest-";

export const isGuest = ({ id }: Pick<Investigator, "id">) => id.startsWith(GUEST);

const isCard = ({ stats }: StLine) =>
  stats.some(({ kind }) => kind === "hp") ||
  stats.filter(({ key }) => standardSkill(key)?.characteristic).length >= 5;

/** A line begins another character if it gives a second name, or a second card. Others amend the last. */
function splitCards(text: string): string[] {
  const cards: { lines: string[]; name?: string; hasCard?: boolean }[] = [];
  for (const line of text.split(/[\r\n]+|(?<=\s)(?=[.。]\s?st)/i).filter((each) => each.trim())) {
    const read = parseSt(line);
    const last = cards.at(-1);
    const [isNamed, isCommand] = [read.name !== undefined, /^\s*[.。]/.test(line)];
    const isAnother =
      isNamed && last?.name !== undefined
        ? read.name !== last.name
        : isCommand && isCard(read) && last?.hasCard;
    const card = last && !isAnother ? last : { lines: [] };
    if (card !== last) cards.push(card);
    card.lines.push(line);
    Object.assign(card, {
      name: read.name ?? (card === last ? last.name : undefined),
      hasCard: isCard(read) || (card === last && last.hasCard),
    });
  }
  return cards.map(({ lines }) => lines.join("\n"));
}

export interface Pasted {
  guests: Investigator[];
  /** What was passed over, and the cards that give too little to play with. */
  troubles: string[];
}

/** `taken` are the investigators that there are already. */
export function readGuests(
  text: string,
  taken: readonly Investigator[],
  language: Language,
): Pasted {
  const t = translator(language);
  const pasted: Pasted = { guests: [], troubles: [] };
  const ids = new Set(taken.map(({ id }) => id));
  let number = 1;
  for (const card of splitCards(text)) {
    const line = parseSt(card);
    while (ids.has(GUEST + number)) number++;
    const name = t({ zh: `调查员${number}`, en: `Investigator ${number}` });
    const blank = { id: GUEST + number, name, hp: 0, san: 0 };
    const guest = importSt(blank, { ...line, replace: true, language });
    if (guest.hp <= 0 || guest.san <= 0) {
      const start = line.name ?? [...card.trim()].slice(0, 24).join("");
      pasted.troubles.push(
        t({
          zh: `“${start}”缺少生命（hp，或体质和体型）或理智（san，或意志），没有加入。`,
          en: `"${start}" lacks HP (or CON and SIZ) or SAN (or POW), and was not added.`,
        }),
      );
      continue;
    }
    ids.add(guest.id);
    pasted.guests.push(guest);
    const unread = line.leftovers.filter(({ reason }) => reason !== "unused");
    if (unread.length === 0) continue;
    const pieces = unread.map((each) => each.text).join(" ");
    pasted.troubles.push(
      t({
        zh: `${guest.name}：没有读懂 ${pieces}`,
        en: `${guest.name}: could not read ${pieces}`,
      }),
    );
  }
  return pasted;
}
