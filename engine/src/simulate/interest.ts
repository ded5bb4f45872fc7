/** How much a table wants each thing. Only the order of these figures matters much. */
import type { Deed, Memory, Place } from "./memory";

export interface Mood {
  /** Someone is down, or has under half their HP. */
  isHurt: boolean;
  isNight: boolean;
}

const INTEREST = {
  cure: 200,
  untried: 100,
  talkedOf: 90,
  unvisited: 50,
  bedtime: 40,
  retry: 30,
  lock: 16,
  people: 6,
  waiting: 5,
  anywhere: 3,
  graveStep: 2,
  violence: 1.5,
  idle: 0.3,
  quitting: 0.2,
};

/** What was once locked and is still on offer may need doing so many times. */
const INSISTENCE = 5;

export const MOST_INTEREST = INTEREST.cure;

/** From 0 to 1: how likely it is that something has changed, with so much learnt since. */
const staleness = (memory: Memory, since: number) => Math.min(1, (memory.news - since) / 4);

function firstInterest({ meaning }: Deed, { isHurt, isNight }: Mood): number {
  if (meaning === "healing") return isHurt ? INTEREST.cure : INTEREST.idle;
  if (meaning === "sleeping" && (isHurt || isNight)) return INTEREST.bedtime;
  if (meaning === "sleeping" || meaning === "waiting")
    return isHurt ? INTEREST.retry : INTEREST.waiting;
  if (meaning === "violent") return INTEREST.violence;
  if (meaning === "dropping") return INTEREST.idle;
  return INTEREST[meaning === "plain" ? "untried" : "quitting"];
}

function laterInterest(memory: Memory, deed: Deed, mood: Mood): number {
  const { meaning, tries, last, options, triedIn } = deed;
  const stale = staleness(memory, deed.triedAt);
  if (last.healed && mood.isHurt) return INTEREST.cure / tries;
  if (last.balked) return meaning === "plain" ? INTEREST.graveStep : firstInterest(deed, mood);
  if (meaning === "sleeping" && mood.isNight) return INTEREST.bedtime / tries;
  if (meaning === "waiting" || meaning === "sleeping")
    return INTEREST.waiting / Math.sqrt(tries + 1);
  if (meaning !== "plain") return firstInterest(deed, mood) / (tries + 1);
  if (last.stumped) return INTEREST.retry * stale + INTEREST.idle / tries;
  if (last.failed) return INTEREST.retry / tries ** 2 + INTEREST.idle;
  if (last.hasMore) return INTEREST.untried;
  if (deed.wasLocked && tries < INSISTENCE) return INTEREST.retry;
  const elsewhere = triedIn && !triedIn.has(memory.here) ? INTEREST.idle : 0;
  // People have more to say to those who know more.
  const again = deed.isTalk || options.size > 0 ? INTEREST.lock : INTEREST.anywhere / tries ** 2;
  return again * stale + (INTEREST.idle * (last.fruitful ? 10 : 1)) / tries ** 2 + elsewhere;
}

export function interestInDeed(memory: Memory, deed: Deed, mood: Mood): number {
  if (deed.tries === 0) return firstInterest(deed, mood);
  return laterInterest(memory, deed, mood) / (deed.last.harmed ? 4 : 1);
}

/** In an exit for its own sake, whatever lies beyond it. */
export const interestInExit = ({ tries }: Deed) =>
  tries === 0 ? INTEREST.idle : INTEREST.idle / 10 / tries;

export function interestInPlace(memory: Memory, place: Place, mood: Mood): number {
  if (!place.visited) return place.isTalkedOf ? INTEREST.talkedOf : INTEREST.unvisited;
  const kind = place.isTalkedOf
    ? "retry"
    : place.hasLock
      ? "lock"
      : place.hasPeople
        ? "people"
        : "anywhere";
  let most = INTEREST[kind] * (place.isTalkedOf ? 1 : staleness(memory, place.seenAt));
  for (const deed of place.deeds) most = Math.max(most, interestInDeed(memory, deed, mood));
  return most / (place.isFeared && mood.isHurt ? 30 : 1);
}
