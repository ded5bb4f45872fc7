/** Everything that moves the playtest's game goes through here. */

import { type Order, type Result, viewOf } from "@casewright/engine/play";
import type { Bookmark, Setting, Timeline } from "@casewright/engine/playtest";
import { currentRemarks } from "./remarks";
import { getSession, usePlaytest } from "./store";

const STORY_ENTRIES = 5000;

export const viewFor = ({ game }: Timeline) =>
  viewOf(game, (game.log.at(-1)?.id ?? 0) - STORY_ENTRIES);

/** Changes the timeline, and shows the result. Undefined if no game is running. */
export function withTimeline<Value>(change: (timeline: Timeline) => Value): Value | undefined {
  const session = getSession();
  if (!session) return undefined;
  const value = change(session.timeline);
  usePlaytest.setState({ session: { ...session, view: viewFor(session.timeline) } });
  return value;
}

/** For a change that branches from the present, and so drops any talk that came later. */
function advance(change: (timeline: Timeline) => Result): Result {
  const before = getSession();
  const remarks = before ? currentRemarks(before) : [];
  const result = withTimeline(change) ?? { ok: false, refusal: { code: "ended" } };
  const session = getSession();
  if (!result.ok || !session) return result;
  const words = remarks.at(-1);
  if (words?.role === "player") {
    remarks.splice(-1, 1, { ledTo: session.timeline.played.at(-1)?.key, ...words });
  }
  usePlaytest.setState({ session: { ...session, remarks } });
  return result;
}

export const play = (command: Order) => advance((timeline) => timeline.play(command));
export const answer = (text: string) => advance((timeline) => timeline.answer(text));
export const setValue = (setting: Setting) => advance((timeline) => timeline.set(setting));

/** To just after the moment with that key, which may lie ahead. */
export const goToMoment = (key: number) =>
  withTimeline((timeline) => {
    const position = timeline.script.findIndex((moment) => moment.key === key);
    if (position >= 0) timeline.goTo(position);
  });

/** To where the game stood before a remark was made, which is unsaid with all that followed it. */
export function returnBefore(remark: number, bookmark: Bookmark): void {
  withTimeline((timeline) => timeline.returnTo(bookmark));
  const session = getSession();
  const remarks = session?.remarks.filter(({ id }) => id < remark) ?? [];
  if (session) usePlaytest.setState({ session: { ...session, remarks } });
}

export const stepBy = (moments: number) =>
  withTimeline((timeline) => timeline.goTo(timeline.played.length - 1 + moments));
