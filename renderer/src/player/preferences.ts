import { THEMES } from "@casewright/schemas";
import { scenario } from "./edition";
import { keep, recall } from "./storage";

const CHOICES = { look: THEMES, size: ["small", "medium", "large"] } as const;

/** Each is an attribute of the page, which the style sheets read. */
export type Preference = keyof typeof CHOICES;

/** A look is chosen for one story; a size of text, for all. */
const keyOf = (name: Preference) =>
  `casewright-player ${name === "look" ? `look ${scenario.id}` : name}`;

export function applyPreferences(): void {
  const stored = (name: Preference) =>
    [...CHOICES[name]].find((each) => each === recall(keyOf(name)));
  Object.assign(document.documentElement.dataset, {
    look: stored("look") ?? scenario.theme ?? "gaslight",
    size: stored("size") ?? "medium",
  });
}

export function setPreference(name: Preference, value: string): void {
  document.documentElement.dataset[name] = value;
  keep(keyOf(name), value);
}
