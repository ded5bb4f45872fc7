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

export function choiceText(
  { label, subject, skill, weapon, command }: Choice,
  language: Language,
): string {
  const t = translator(language);
  const aside = (text: string | undefined) =>
    text ? t({ zh: `（${text}）`, en: ` (${text})` }) : "";
  if (command?.do === "go" && subject)
    return `${t({ zh: "去", en: "Go to " })}${subject}${aside(label)}`;
  return `${subject ? `${subject} · ` : ""}${label}${weapon ? ` · ${weapon}` : ""}${aside(skill)}`;
}
