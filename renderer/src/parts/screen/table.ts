/** One keeper's table: the game, what is open over it, and all that can be done to it. */
import { Fault } from "@casewright/engine/files";
import { saveGame, saveRefusal } from "@casewright/engine/play";
import { compileFor, type Party, partyInSave } from "@casewright/engine/player";
import {
  type Deed,
  isGrave,
  type MissingClue,
  missingClues,
  type RecordAt,
  resumeSitting,
  type Sight,
  Sitting,
  saveSitting,
  sightOf,
  warningFor,
} from "@casewright/engine/screen";
import type { Advice, Warning } from "@casewright/engine/solver";
import { Save, type Scenario } from "@casewright/schemas";
import { createStore } from "zustand";
import { getLanguage } from "../../i18n";
import { actingMember } from "../play";
import { followAdvice } from "./advice";
import { t } from "./messages";

/** All that differs between the editor and the exported file. */
export interface ScreenHost {
  assetUrl: (path: string) => string | undefined;
  /** Keeps the game for next week. False if it could not. */
  keep: (save: Save) => boolean | Promise<boolean>;
  /** Starts `adviser-worker.ts`. */
  startAdviser: () => Worker;
  onEdit?: (at: RecordAt) => void;
}

/** The game as it stands. The sitting changes in place, and each change makes a new position round it. */
export interface Position extends Sight {
  sitting: Sitting;
  missing: MissingClue[];
  /** The id of the member who does what needs no roll. */
  actor: string;
  serial: number;
}

export type Overlay =
  | { name: "lookup"; at?: RecordAt }
  | { name: "ruling" | "recap" | "hint" | "upcoming" | "menu" | "party" }
  | { name: "warning"; deed: Deed; warning: Warning }
  | { name: "replace"; run: () => void }
  | { name: "copy"; text: string };

interface TableState {
  scenario: Scenario;
  position?: Position;
  /** For the present position, and missing until the solver has spoken. */
  advice?: Advice & { final: boolean };
  overlay?: Overlay;
  notice?: string;
  isKept: boolean;
}

const freshSeed = () => crypto.getRandomValues(new Int32Array(1))[0] as number;

export function createTable(host: ScreenHost, scenario: Scenario) {
  const store = createStore<TableState>(() => ({ scenario, isKept: true }));
  const { getState, setState } = store;
  const adviser = followAdvice(host.startAdviser, (advice) => setState({ advice }));
  const show = (overlay: Overlay | undefined) => setState({ overlay });
  const notify = (notice: string | undefined) => setState({ notice });
  let serial = 0;

  function draw(sitting: Sitting, chosen = getState().position?.actor): void {
    const { game, awaited } = sitting;
    const sight = awaited?.sight ?? sightOf(game);
    const actor = actingMember(sight.view, chosen).id;
    const missing = missingClues(game);
    setState({ position: { ...sight, sitting, missing, actor, serial: ++serial } });
  }

  function seat(sitting: Sitting, notice?: string): void {
    setState({ advice: undefined, overlay: undefined, notice });
    draw(sitting);
    const { game, awaited } = sitting;
    adviser.ask(
      awaited || game.ending ? undefined : { program: game.program, save: saveGame(game) },
    );
  }

  async function keep(sitting: Sitting): Promise<void> {
    setState({ isKept: await host.keep(saveSitting(sitting)) });
  }

  function change(act: (sitting: Sitting) => unknown): void {
    const sitting = getState().position?.sitting;
    if (!sitting) return;
    act(sitting);
    seat(sitting);
    keep(sitting);
  }

  function goAhead(deed: Deed): void {
    let refused = false;
    change((sitting) => {
      refused = !sitting.attempt(deed).ok;
    });
    if (refused) notify(t("refused"));
  }

  function press(deed: Deed): void {
    const { position, advice } = getState();
    const warning = position && warningFor(position.sitting.game, advice, deed);
    if (warning && isGrave(warning)) show({ name: "warning", deed, warning });
    else goAhead(deed);
  }

  /** A game in progress gives way only once the keeper has said that it may. */
  function replaceWith(sitting: Sitting, notice?: string): void {
    const run = () => {
      seat(sitting, notice);
      keep(sitting);
    };
    const game = getState().position?.sitting.game;
    if (game && game.turn > 0 && !game.ending) show({ name: "replace", run });
    else run();
  }

  /** Throws a `Fault` for anything but a sound save of this scenario. */
  function resumed(stored: unknown): [Sitting, string | undefined] {
    const { scenario } = getState();
    try {
      const save = Save.parse(stored);
      const refusal = saveRefusal(save, scenario);
      if (refusal) throw new Fault(refusal);
      const program = compileFor(scenario, partyInSave(save, scenario));
      const { sitting, losses, historyLost } = resumeSitting(program, save, freshSeed());
      sightOf(sitting.game);
      return [sitting, losses.length > 0 ? t("lost") : historyLost ? t("historyLost") : undefined];
    } catch (error) {
      throw error instanceof Fault ? error : new Error(t("notASave"));
    }
  }

  function taking(read: () => unknown, take: typeof seat): void {
    try {
      take(...resumed(read()));
    } catch (error) {
      show(undefined);
      notify(error instanceof Fault ? error.data.cause[getLanguage()] : t("notASave"));
    }
  }

  return {
    store,
    host,
    show,
    notify,
    change,
    press,
    goAhead,
    close: adviser.stop,
    begin(party: Party) {
      const { scenario, position } = getState();
      const program = compileFor(scenario, party);
      const sitting = new Sitting(program, { seed: freshSeed() }, position?.sitting.asksRolls);
      sitting.attempt({ do: "start" });
      replaceWith(sitting);
    },
    /** The game that the host kept. */
    resume: (read: () => unknown) => taking(read, seat),
    loadText: (text: string) => taking(() => JSON.parse(text), replaceWith),
    /** Goes on with the same game in an edited scenario. */
    follow(scenario: Scenario) {
      const sitting = getState().position?.sitting;
      setState({ scenario });
      if (sitting) taking(() => saveSitting(sitting), seat);
    },
    chooseActor(id: string) {
      const sitting = getState().position?.sitting;
      if (sitting && !sitting.awaited) draw(sitting, id);
    },
    strike(key: number) {
      let struck = false;
      change((sitting) => {
        struck = sitting.strike(key);
      });
      if (!struck) notify(t("restsOnIt"));
    },
  };
}

export type Table = ReturnType<typeof createTable>;
