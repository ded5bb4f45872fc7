import { differenceText } from "@casewright/engine/debug";
import { saveRefusal } from "@casewright/engine/play";
import { type Party, partyInProgram, partyInSave } from "@casewright/engine/player";
import { faultBeforePlay, type Origin, Timeline } from "@casewright/engine/playtest";
import { partyIn } from "@casewright/engine/program";
import type { Save, Step, Walkthrough } from "@casewright/schemas";
import { getLanguage } from "../../i18n";
import { toast } from "../../ui";
import { t } from "../messages";
import { showSidePane } from "../panes";
import { playableScenario, programFor } from "./program";
import { viewFor } from "./session";
import { getSession, usePlaytest } from "./store";

export const randomSeed = () => Math.floor(Math.random() * 1_000_000);

interface Beginning extends Origin {
  party?: Party;
  steps?: Step[];
  file?: string;
}

let games = 0;

function refuse(reason: string): false {
  toast(reason, { tone: "danger" });
  return false;
}

/** Starts a game in the playtest pane. False, with a message, if the scenario has errors. */
export function startPlaytest({ party, steps, file, ...origin }: Beginning): boolean {
  const scenario = playableScenario();
  if (!scenario) return refuse(t("cannotStart"));
  const timeline = new Timeline(programFor(scenario, party), origin, steps);
  const session = { timeline, view: viewFor(timeline), remarks: [], serial: ++games, file };
  usePlaytest.setState(({ session: replaced, former }) => ({
    session,
    former: replaced && replaced.timeline.script.length > 1 ? replaced : former,
    tab: "game",
    markedEntry: undefined,
  }));
  showSidePane("playtest");
  return true;
}

export function presentParty(): Party | undefined {
  const program = getSession()?.timeline.program;
  return program && partyInProgram(program);
}

/** A new game with new dice. */
export const restart = (party = presentParty()) => startPlaytest({ party, seed: randomSeed() });

export function loadSave(save: Save): boolean {
  const scenario = playableScenario();
  const refusal = scenario && saveRefusal(save, scenario);
  if (refusal) return refuse(refusal[getLanguage()]);
  return startPlaytest({ save, party: scenario && partyInSave(save, scenario) });
}

/** Plays it to its end, or to the step that fails. `file` says which of the project's it is. */
export function replayWalkthrough(walkthrough: Walkthrough, file?: string): boolean {
  const scenario = playableScenario();
  const fault = scenario && faultBeforePlay(scenario, walkthrough);
  // One whose investigator has gone opens with the first, so that it can be recorded again.
  if (scenario && fault?.code === "malformed")
    return refuse(differenceText({ scenario }, fault, getLanguage()));
  const { seed, steps } = walkthrough;
  return startPlaytest({ party: { ids: partyIn(walkthrough), guests: [] }, seed, steps, file });
}
