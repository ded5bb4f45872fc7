import { nameOf } from "@casewright/engine/prose";
import { type Language, type Scenario, translator } from "@casewright/schemas";

/** The smallest and the largest party that a scenario is written for, or else each investigator alone. */
export function partiesOf({ investigators = [], party }: Scenario): string[][] {
  const ids = investigators.map(({ id }) => id);
  if (!party) return ids.map((id) => [id]);
  const sizes = new Set([party.min, party.max].map((size) => Math.min(size, ids.length)));
  return [...sizes].map((size) => ids.slice(0, size));
}

/** No id has a space. */
export const partyKey = (party: readonly string[] = []) => party.join(" ");

export const partyName = (scenario: Scenario, party: readonly string[], language: Language) =>
  party.length === 1
    ? nameOf(scenario, party[0] ?? "")
    : translator(language)({ zh: `${party.length} 人`, en: `Party of ${party.length}` });
