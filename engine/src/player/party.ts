/** Who plays: the scenario's investigators, and guests that players bring as `.st` lines. */
import type { Investigator, Save, Scenario } from "@casewright/schemas";
import { savedParty } from "../play";
import { compile, type Program } from "../program";
import { isGuest } from "../sheet";

export interface Party {
  /** In order. With none, the scenario's own default. */
  ids?: string[];
  guests: Investigator[];
}

export function withGuests(scenario: Scenario, guests: readonly Investigator[]): Scenario {
  const { investigators = [] } = scenario;
  const strangers = guests.filter(({ id }) => !investigators.some((own) => own.id === id));
  if (strangers.length === 0) return scenario;
  return { ...scenario, investigators: [...investigators, ...strangers] };
}

export const compileFor = (scenario: Scenario, { ids, guests }: Party) =>
  compile(withGuests(scenario, guests), ids);

export function partyInProgram({ members }: Program): Party {
  const records = members.map(({ record }) => record);
  return { ids: records.map(({ id }) => id), guests: records.filter(isGuest) };
}

export function partyInSave(save: Save, scenario: Scenario): Party {
  const { guests = [] } = save;
  return { ids: savedParty(save, withGuests(scenario, guests)), guests };
}
