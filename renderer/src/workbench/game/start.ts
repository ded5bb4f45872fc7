import { differenceText } from "@casewright/engine/debug";
import { saveRefusal } from "@casewright/engine/play";
import { faultBeforePlay, type Origin, Timeline } from "@casewright/engine/playtest";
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
  investigator?: string;
  steps?: Step[];
  file?: string;
}

let games = 0;

function refuse(reason: string): false {
  toast(reason, { tone: "danger" });
  return false;
}

/** Starts a game in the playtest pane. False, with a message, if the scenario has errors. */
export function startPlaytest({ investigator, steps, file, ...origin }: Beginning): boolean {
  const scenario = playableScenario();
  if (!scenario) return refuse(t("cannotStart"));
  const timeline = new Timeline(programFor(scenario, investigator), origin, steps);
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

/** A new game with new dice. */
export const restart = (investigator = getSession()?.timeline.program.investigator.id) =>
  startPlaytest({ investigator, seed: randomSeed() });

export function loadSave(save: Save): boolean {
  const scenario = playableScenario();
  const refusal = scenario && saveRefusal(save, scenario);
  if (refusal) return refuse(refusal[getLanguage()]);
  return startPlaytest({ save, investigator: save.investigator });
}

/** Plays it to its end, or to the step that fails. `file` says which of the project's it is. */
export function replayWalkthrough(walkthrough: Walkthrough, file?: string): boolean {
  const scenario = playableScenario();
  const fault = scenario && faultBeforePlay(scenario, walkthrough);
  // One whose investigator has gone opens with the first, so that it can be recorded again.
  if (scenario && fault?.code === "malformed")
    return refuse(differenceText({ scenario }, fault, getLanguage()));
  const { investigator, seed, steps } = walkthrough;
  return startPlaytest({ investigator, seed, steps, file });
}
