import { Languages, SunMoon } from "lucide-react";
import { IconButton, Menu } from "../../ui";
import { type Action, type Preferences, usePreferences } from "../../workbench";
import { t, useT } from "./messages";

type Setting = "theme" | "language";
const ICONS = { theme: SunMoon, language: Languages };

function choices<Key extends Setting>(key: Key, labels: Record<Preferences[Key], string>) {
  return Object.entries<string>(labels).map(([value, label]) => ({
    id: `${key}.${value}`,
    label,
    checked: usePreferences.getState()[key] === value,
    run: () => usePreferences.setState({ [key]: value }),
  }));
}

const CHOICES = {
  theme: () => choices("theme", { system: t("system"), light: t("light"), dark: t("dark") }),
  language: () => choices("language", { system: t("system"), zh: "简体中文", en: "English" }),
};
const SETTINGS = ["language", "theme"] as const;

export const preferenceActions = () =>
  SETTINGS.flatMap((setting) =>
    CHOICES[setting]().map(
      ({ id, label, run }): Action => ({
        id,
        label: `${t(setting)} › ${label}`,
        group: "preferences",
        icon: ICONS[setting],
        run,
      }),
    ),
  );

export const preferenceMenus = () =>
  SETTINGS.map((setting) => ({
    label: t(setting),
    icon: ICONS[setting],
    items: CHOICES[setting](),
  }));

export function PreferenceButtons() {
  const t = useT();
  return SETTINGS.map((setting) => (
    <Menu
      key={setting}
      align="end"
      trigger={<IconButton icon={ICONS[setting]} label={t(setting)} />}
      items={CHOICES[setting]}
    />
  ));
}
