import { getSession, type Remark, type Session, usePlaytest } from "./store";

let remarkCount = 0;

/** Adds to the end of the story so far, and returns the remark's id. */
export function addRemark(role: Remark["role"], text: string): number {
  const session = getSession();
  const latest = session?.timeline.played.at(-1);
  const id = ++remarkCount;
  if (!session || !latest) return id;
  const midway = session.timeline.game.pending && latest.until - latest.since;
  const remarks = [...currentRemarks(session), { id, role, text, moment: latest.key, midway }];
  usePlaytest.setState({ session: { ...session, remarks } });
  return id;
}

/** For narration that streams in. Undefined removes the remark. */
export function setRemark(id: number, text: string | undefined): void {
  const session = getSession();
  if (!session) return;
  const remarks = session.remarks.flatMap((remark) => {
    if (remark.id !== id) return remark;
    return text === undefined ? [] : { ...remark, text };
  });
  usePlaytest.setState({ session: { ...session, remarks } });
}

/** Those up to the present. The player's words that led to a moment gone back over go with it. */
export function currentRemarks({ timeline, remarks }: Session): Remark[] {
  const keys = new Set(timeline.played.map(({ key }) => key));
  return remarks.filter(({ moment, ledTo = moment }) => keys.has(moment) && keys.has(ledTo));
}

/** Each current remark with its turn, and the id of the entry that it follows. */
export function placedRemarks(session: Session) {
  const moments = new Map(session.timeline.played.map((moment) => [moment.key, moment]));
  return currentRemarks(session).flatMap((remark) => {
    const moment = moments.get(remark.moment);
    if (!moment) return [];
    const after = Math.min(moment.until, moment.since + (remark.midway ?? Infinity));
    return { ...remark, turn: moment.turn, after };
  });
}
