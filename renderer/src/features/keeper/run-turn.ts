/** Runs turns of free text on the playtest's game. */

import { KeeperTurn, type Seat } from "@casewright/engine/keeper";
import type { Result } from "@casewright/engine/play";
import { errorText, getSession, perProject, type Session, usePlaytest } from "../../workbench";
import { addRemark, setRemark } from "../../workbench/game/remarks";
import { answer, play } from "../../workbench/game/session";
import { relayedModel } from "./relay";
import { noteUnmet, type TurnRecord, useKeeper } from "./store";

const TURNS_TRACED = 100;

let turnCount = 0;
/** Ends the open turn where it stands. */
let close = () => {};
let retry = () => {};

const stopWithProject = perProject((closed) => closed.addEventListener("abort", () => close()));

export const stopTurn = () => close();
export const retryTurn = () => retry();

const presentOf = ({ timeline }: Session) => timeline.played.at(-1);

function summariesFor({ serial, timeline }: Session) {
  const keys = new Set(timeline.played.map(({ key }) => key));
  const [first] = timeline.played;
  // What was said before the oldest moment that is still kept cannot be gone back over.
  const stands = (moment: number) => keys.has(moment) || moment < (first?.key ?? 0);
  const { summaries } = useKeeper.getState();
  const latest = summaries.findLast(({ game, moment }) => game === serial && stands(moment));
  return latest?.all ?? timeline.origin.save?.summaries ?? [];
}

export function takeTurn(words: string): void {
  const session = getSession();
  if (!session) return;
  close();
  stopWithProject();
  const { timeline, serial, view } = session;
  const cancel = new AbortController();
  let acting = false;
  let reached = presentOf(session)?.until;
  let narration: number | undefined;

  const ours = (change: () => Result) => {
    acting = true;
    const result = change();
    acting = false;
    record.to = timeline.bookmark;
    reached = presentOf(session)?.until;
    return result;
  };
  const seat: Seat = {
    get game() {
      return timeline.game;
    },
    play: (command) => ours(() => play(command)),
    answer: (text) => ours(() => answer(text)),
  };
  const earlier = summariesFor(session);
  const turn = new KeeperTurn(seat, words, earlier);
  const from = timeline.bookmark;
  const remark = addRemark("player", words);
  const record: TurnRecord = { id: ++turnCount, turn, game: serial, from, to: from, remark };
  useKeeper.setState(({ turns }) => ({ turns: [...turns, record].slice(-TURNS_TRACED) }));

  const show = (fault?: string) => {
    if (cancel.signal.aborted) return;
    if (turn.prose) narration ??= addRemark("keeper", "");
    if (narration !== undefined) setRemark(narration, turn.prose || undefined);
    if (!turn.prose) narration = undefined;
    useKeeper.setState(({ turns }) => ({ turns: [...turns], open: { record, fault } }));
  };
  // Whoever else moves the game, by a button or by going back, has taken the turn over.
  const unwatch = usePlaytest.subscribe(({ session: now }) => {
    const present = now?.timeline === timeline ? presentOf(now) : undefined;
    if (!acting && (present?.key !== record.to.key || present.until !== reached)) close();
  });

  close = () => {
    close = retry = () => {};
    cancel.abort();
    unwatch();
    const all = turn.desk.summaries;
    useKeeper.setState(({ turns, summaries }) => ({
      open: undefined,
      turns: [...turns],
      summaries:
        all === earlier
          ? summaries
          : [...summaries, { game: serial, moment: record.to.key, all }].slice(-TURNS_TRACED),
    }));
    if (turn.unmet) noteUnmet({ words, location: view.location.id });
  };
  retry = async () => {
    try {
      await turn.run(relayedModel(cancel.signal), show);
      show();
      if (!cancel.signal.aborted) close();
    } catch (error) {
      show(errorText(error));
    }
  };
  retry();
}
