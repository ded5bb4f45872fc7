import { type Command, type Language, translator } from "@casewright/schemas";
import type { OfferView, ThingView, View } from "../play";
import { pushLabels } from "./entry-text";

/** One thing that the player can pick now: a command, or an answer to the open question. */
export type Choice = {
  /** A verb, an exit's `via` or an option's label. */
  label: string;
  /** What is acted on, or where the exit leads. */
  subject?: string;
} & Pick<OfferView, "skill" | "by" | "weapon" | "members" | "blocked"> &
  ({ command: Command; answer?: undefined } | { answer: string; command?: undefined });

/** In the order in which the view lists them. An `ask` has none: any text answers it. */
export function choicesOf(view: View, language: Language): Choice[] {
  const { question } = view;
  if (question?.kind === "choice") return question.options;
  if (question?.kind === "push") {
    return Object.entries(pushLabels(language, !question.skill)).map(([answer, label]) => ({
      answer,
      label,
    }));
  }
  const actions = ({ name, actions }: ThingView) =>
    actions.map((offer) => ({ ...offer, subject: name }));
  return [
    ...(view.fight?.foes ?? []).flatMap(({ id, name, attacks }) =>
      actions({ id, name, actions: attacks }),
    ),
    ...[view.location, ...view.people, ...view.events, ...view.items, ...view.inventory].flatMap(
      actions,
    ),
    ...view.exits.map((exit) => ({ ...exit, subject: exit.to })),
  ];
}

/** The same deed, by that member. Whether they may is for the game to say. */
export const doneBy = (choice: Choice, who: string | undefined): Choice =>
  who !== undefined && choice.command ? { ...choice, command: { ...choice.command, who } } : choice;

const GROUPS = {
  lowest: { zh: "最低者", en: "the lowest" },
  any: { zh: "全员，一人成功即可", en: "everyone; one success will do" },
  all: { zh: "全员，都要成功", en: "everyone; all must succeed" },
};

export function choiceText(
  { label, subject, skill, by, weapon, members, command }: Choice,
  language: Language,
): string {
  const t = translator(language);
  const aside = (...parts: (string | undefined)[]) => {
    const text = parts.filter(Boolean).join(t({ zh: "，", en: ", " }));
    return text && t({ zh: `（${text}）`, en: ` (${text})` });
  };
  // Who does it is said where it matters: for a roll, or if it is not the actor.
  const member = members?.find(({ id }) => (command?.who ? id === command.who : skill));
  const doer = by ? t(GROUPS[by]) : member?.name;
  if (command?.do === "go" && subject)
    return `${t({ zh: "去", en: "Go to " })}${subject}${aside(label, doer)}`;
  const deed = [subject, label, weapon].filter(Boolean).join(" · ");
  return deed + aside(member?.skill ?? skill, doer);
}
