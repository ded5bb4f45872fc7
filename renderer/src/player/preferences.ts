import { keep, recall } from "./storage";

const CHOICES = {
  theme: ["auto", "light", "dark"],
  size: ["small", "medium", "large"],
} as const;

export type Preferences = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name][number] };

const keyOf = (name: string) => `casewright-player ${name}`;

export const storedPreferences = (): Preferences => ({
  theme: CHOICES.theme.find((theme) => theme === recall(keyOf("theme"))) ?? "auto",
  size: CHOICES.size.find((size) => size === recall(keyOf("size"))) ?? "medium",
});

export function applyPreferences(preferences: Partial<Preferences>): void {
  Object.assign(document.documentElement.dataset, preferences);
}

export function setPreference(name: keyof Preferences, value: string): void {
  applyPreferences({ [name]: value });
  keep(keyOf(name), value);
}
