/** What is handed to players. Each is built from the fields that its reader may know, and no others. */
import { type Fact, INVENTORY, type Investigator, type Localized } from "@casewright/schemas";
import { fillPlaceholders, startingPlaces } from "../../format";
import { listed, phrase, strong, type Voice, words } from "../../prose";
import { atStart } from "../start";
import {
  boxed,
  type Draft,
  heading,
  linesOf,
  paragraph,
  pick,
  picture,
  section,
  stacked,
} from "./draft";
import { investigatorSheet } from "./investigators";

export function playersText(voice: Voice): string | undefined {
  const { party } = voice.scenario;
  const count = party && (party.min === party.max ? party.min : `${party.min}–${party.max}`);
  return (
    party && pick(voice, { zh: `${count} 人`, en: `${count} player${count === 1 ? "" : "s"}` })
  );
}

/** The facts that module sites ask for. */
export function moduleFacts(voice: Voice): Draft[] {
  const { about = {}, author } = voice.scenario;
  const facts: [Localized, string | undefined][] = [
    [{ zh: "简介", en: "Summary" }, about.summary],
    [{ zh: "时代与地点", en: "Setting" }, about.era],
    [{ zh: "人数", en: "Players" }, playersText(voice)],
    [{ zh: "时长", en: "Length" }, about.hours],
    [{ zh: "推荐技能", en: "Useful skills" }, about.skills],
    [{ zh: "内容提示", en: "Content warnings" }, about.warnings],
    [{ zh: "作者", en: "Author" }, author],
    [{ zh: "使用条款", en: "Terms" }, about.terms],
  ];
  const rows = facts.flatMap(([label, text]) =>
    text?.trim() ? [[strong(pick(voice, label)), words(text)]] : [],
  );
  // The title page has the author already.
  return rows.length > (author ? 1 : 0)
    ? [{ kind: "table", look: "facts", widths: [20, 80], rows }]
    : [];
}

const hasPage = ({ handout, text, image }: Fact) => !!image || (!!handout && !!text);

const NUMBERS = new WeakMap<Voice, Map<string, number>>();

/** From 1, for a clue that is a page to hand over. */
export function handoutNumber(voice: Voice, clue: string): number | undefined {
  const { facts = [] } = voice.scenario;
  if (!NUMBERS.has(voice))
    NUMBERS.set(voice, new Map(facts.filter(hasPage).map(({ id }, index) => [id, index + 1])));
  return NUMBERS.get(voice)?.get(clue);
}

export const handoutPages = (voice: Voice): Draft[][] =>
  (voice.scenario.facts ?? []).filter(hasPage).map(({ id, name, text, image }, index) => [
    heading(2, name, {
      id,
      subject: "handout",
      label: pick(voice, { zh: `资料 ${index + 1}`, en: `Handout ${index + 1}` }),
    }),
    ...boxed("handout", linesOf(text)),
    ...picture(image, name, true),
  ]);

/** The other clues, two across, to be cut apart. */
export function clueCards({ scenario }: Voice): Draft[] {
  const cards = (scenario.facts ?? [])
    .filter((fact) => fact.text && !hasPage(fact))
    .map(({ name, text }) => stacked([strong(name), words(text)]));
  const rows = cards.flatMap((card, position) =>
    position % 2 ? [] : [[card, cards[position + 1] ?? []]],
  );
  return rows.length > 0 ? [{ kind: "table", look: "cards", widths: [50, 50], rows }] : [];
}

const toldTo = ({ scenario }: Voice, { name }: Investigator, text: string | undefined) =>
  linesOf(fillPlaceholders(atStart(scenario, text), (id) => (id === "pc" ? name : undefined)));

export const privateHandout = (voice: Voice, investigator: Investigator) =>
  section(
    heading(3, pick(voice, { zh: "只有你知道的事（HO）", en: "What only you know" })),
    boxed("handout", toldTo(voice, investigator, investigator.handout)),
  );

/** An investigator as the whole table may see them, and then `more`. */
export function investigatorPage(
  voice: Voice,
  investigator: Investigator,
  more: Draft[] = [],
): Draft[] {
  return [
    heading(2, investigator.name, { id: investigator.id, subject: "investigator" }),
    ...toldTo(voice, investigator, investigator.background).flatMap(paragraph),
    ...investigatorSheet(voice, investigator),
    ...more,
  ];
}

export function belongings(voice: Voice): Draft[] {
  const { scenario } = voice;
  const places = startingPlaces(scenario);
  const carried = (scenario.items ?? [])
    .filter(({ id, when }) => places.get(id) === INVENTORY && when === undefined)
    .map(({ name }) => words(atStart(scenario, name)));
  return paragraph(
    carried.length > 0
      ? phrase(voice, { zh: "随身带着：{0}。", en: "You carry: {0}." }, listed(voice, carried))
      : [],
  );
}
