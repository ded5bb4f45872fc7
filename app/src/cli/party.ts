import { Fault } from "@casewright/engine/files";
import { savedParty } from "@casewright/engine/play";
import { partyIn } from "@casewright/engine/program";
import type { Save, Scenario, Walkthrough } from "@casewright/schemas";
import { Option } from "commander";
import { localize } from "./terminal";

export interface PartyOptions {
  party?: string[];
  investigator?: string;
}

export const partyOption = () =>
  new Option(
    "--party <id,id>",
    localize({ zh: "队伍里的调查员，按顺序", en: "the members of the party, in order" }),
  )
    .argParser((text) => text.split(/[,，、]/).map((id) => id.trim()))
    .conflicts("investigator");

export const investigatorOption = () =>
  new Option("--investigator <id>", localize({ zh: "只有这一位调查员", en: "a party of one" }));

function idsOf({ investigators = [] }: Scenario, named: string[]): string[] {
  const ids = investigators.map(({ id }) => id);
  return named.map((name, position) => {
    const id = ids.includes(name) ? name : investigators.find((each) => each.name === name)?.id;
    if (id === undefined) {
      throw new Fault({
        zh: `剧本中没有调查员“${name}”。可选：${ids.join("、")}`,
        en: `The scenario has no investigator "${name}". It has: ${ids.join(", ")}`,
      });
    }
    if (named.indexOf(name) === position) return id;
    throw new Fault({ zh: `队伍里有两个“${name}”。`, en: `"${name}" is in the party twice.` });
  });
}

/** The members' ids, or nothing for the scenario's usual party. */
export function chooseParty(
  scenario: Scenario,
  options: PartyOptions,
  save?: Save,
  walkthrough?: Walkthrough,
): string[] | undefined {
  const saved = (save && savedParty(save, scenario)) ?? [];
  const named =
    partyIn(options) ?? (saved.length > 0 ? saved : walkthrough && partyIn(walkthrough));
  const party = named && idsOf(scenario, named);
  if (saved.length > 0 && String(party) !== String(saved)) {
    throw new Fault({
      zh: `这份存档是“${saved}”的，不能换成“${party}”。`,
      en: `The save is of "${saved}", and cannot go on as "${party}".`,
    });
  }
  return party;
}
