import type { Language } from "@casewright/schemas";

export type Wording = Record<Language, string>;
