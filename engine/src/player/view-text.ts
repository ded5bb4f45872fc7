import { type Language, translator } from "@casewright/schemas";
import type { MemberView, ThingView, View } from "../play";
import { type Choice, choicesOf, choiceText } from "./choices";
import { questionPrompt, RESOURCE_NAMES } from "./entry-text";

export const PLIGHTS = { down: { zh: "倒下", en: "down" }, mad: { zh: "疯狂", en: "mad" } };

/** MP is left out for one who plays alone and has spent none. */
export function memberText(member: MemberView, { party }: View, language: Language): string {
  const { name, hp, maxHp, san, mp, maxMp, out, states } = member;
  const { hp: life, san: sanity, mp: magic } = RESOURCE_NAMES;
  const showsMp = party.length > 1 ? maxMp > 0 : mp < maxMp;
  return [
    name,
    `${life[language]} ${hp}/${maxHp}`,
    `${sanity[language]} ${san}`,
    ...(showsMp ? [`${magic[language]} ${mp}/${maxMp}`] : []),
    ...states,
    ...(out && party.length > 1 ? [PLIGHTS[out][language]] : []),
  ].join(" · ");
}

export function statusText(view: View, language: Language): string {
  const lines = view.party.map((member) => memberText(member, view, language));
  return [...lines, view.time ?? []].flat().join(lines.length > 1 ? "\n" : " · ");
}

export const skillsText = ({ skills }: MemberView) =>
  Object.entries(skills)
    .map((skill) => skill.join(" "))
    .join(" · ");

const WOUNDS = {
  none: { zh: "", en: "" },
  light: { zh: "（轻伤）", en: " (hurt)" },
  heavy: { zh: "（重伤）", en: " (badly hurt)" },
};

/** The order of a fight, and whose turn it is. Nothing, outside one. */
export function fightText({ fight }: View, language: Language): string {
  if (!fight) return "";
  const order = fight.order
    .map(({ id, name }) => {
      const wounds = fight.foes.find((foe) => foe.id === id)?.wounds ?? "none";
      return name + WOUNDS[wounds][language];
    })
    .join(" → ");
  const due = fight.order.find((each) => each.due)?.name;
  return translator(language)({
    zh: `战斗：${order}。轮到${due}。`,
    en: `Fight: ${order}. It is ${due}'s turn.`,
  });
}

function thingLine({ name, inside, description }: ThingView, language: Language): string {
  const t = translator(language);
  const where = inside ? t({ zh: `（在${inside}里）`, en: ` (in ${inside})` }) : "";
  return `- ${[name + where, description].filter(Boolean).join(t({ zh: "：", en: ": " }))}`;
}

/** Each person with the descriptions of their events, and then the other events. */
export function castOf({ people, events }: View): ThingView[] {
  const joined = people.map((person) => {
    const own = events.filter((event) => event.person === person.id);
    return {
      ...person,
      description:
        [person, ...own].flatMap(({ description }) => description ?? []).join("\n") || undefined,
      image: own.findLast(({ image }) => image)?.image ?? person.image,
      actions: [...own, person].flatMap(({ actions }) => actions),
    };
  });
  return [...joined, ...events.filter(({ person }) => !people.some(({ id }) => id === person))];
}

/** The location's description and scenery, and then a line for each thing there. */
export function sceneLines(view: View, language: Language): string[] {
  const things = [...castOf(view), ...view.items];
  return [
    ...[view.location, ...things.filter(({ name }) => !name)].flatMap(
      ({ description }) => description ?? [],
    ),
    ...things
      .filter(({ name }) => name)
      .map((thing) => thingLine(thing, language).replaceAll("\n", "\n  ")),
  ];
}

function listed(heading: string, lines: string[], language: Language): string {
  const t = translator(language);
  if (lines.length === 0) return heading + t({ zh: "：无", en: ": none" });
  return [heading + t({ zh: "：", en: ":" }), ...lines].join("\n");
}

export const inventoryText = ({ inventory }: View, language: Language) =>
  listed(
    translator(language)({ zh: "随身物品", en: "Inventory" }),
    inventory.map((thing) => thingLine(thing, language)),
    language,
  );

export const cluesText = ({ clues }: View, language: Language) =>
  listed(
    translator(language)({ zh: "线索", en: "Clues" }),
    clues.map(({ id, name, text }) =>
      thingLine({ id, name, description: text, actions: [] }, language),
    ),
    language,
  );

export const offerText = (choice: Choice, language: Language) =>
  choiceText(choice, language) + (choice.blocked ? ` ✕ ${choice.blocked}` : "");

/** What comes next: the ending, the open question, or all that can be done. */
export function offersText(view: View, language: Language): string {
  const t = translator(language);
  const { question, ending } = view;
  if (ending) return t({ zh: `结局：${ending.title}`, en: `The end: ${ending.title}` });
  const offers = choicesOf(view, language).map((choice) => `- ${offerText(choice, language)}`);
  if (question) return [questionPrompt(question, language), ...offers].join("\n");
  return listed(t({ zh: "可以做的事", en: "What can be done" }), offers, language);
}

/** The whole view but its log. */
export function viewText(view: View, language: Language): string {
  const t = translator(language);
  return [
    statusText(view, language),
    [
      t({ zh: `【${view.location.name}】`, en: `[${view.location.name}]` }),
      ...sceneLines(view, language),
    ].join("\n"),
    inventoryText(view, language),
    cluesText(view, language),
    fightText(view, language),
    offersText(view, language),
  ]
    .filter(Boolean)
    .join("\n\n");
}
