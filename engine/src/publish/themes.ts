import type { Localized, Theme } from "@casewright/schemas";

export const THEME_NAMES: Record<Theme, Localized> = {
  gaslight: { zh: "煤气灯", en: "Gaslight" },
  paper: { zh: "旧纸", en: "Old paper" },
  abyss: { zh: "深海", en: "Abyss" },
  plain: { zh: "素净", en: "Plain" },
};
