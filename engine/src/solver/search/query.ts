/** What the searches share: the question, and how positions are told apart. */
import type { State } from "../../play";
import type { Member, Op } from "../../program";
import type { Relaxation } from "../model/relaxation";
import type { Slice } from "../model/slice";
import type { Position } from "./board";
import { scramble } from "./novelty";
import type { Fortune, Manner } from "./outcomes";

export interface Query {
  from: Position;
  relaxation: Relaxation;
  /** The nodes of the relaxed graph to head for. */
  goals: ReadonlySet<number>;
  /** Time that passes counts for nothing until all else is done. */
  waitsLast?: boolean;
  /** Gives every command that they may. */
  favourite?: Member;
  /** How many moves, besides those of the relaxed plan, the goal is thought to be away. */
  further?(position: Position, state: State): number;
  luckless?: boolean;
  fortune?: Fortune;
  /** Checks that must fail, and losses of HP or SAN not to head for. */
  failing?: Op[];
  /** Asked of each position as it is first met. */
  arrived(position: Position, state: State): boolean;
  /** False for a position that is not worth going on from. */
  viable?(position: Position, state: State): boolean;
}

/** The most that one search keeps. */
export const MOST_POSITIONS = 400_000;

export function mannerOf(
  { relaxation, luckless, failing, fortune, favourite }: Query,
  sparse: boolean,
): Manner {
  return { slice: relaxation.graph.slice, luckless, failing, fortune, favourite, sparse };
}

/**
 * Hashes that see of the clock, and of a party's HP, SAN and MP, only what conditions do; and the
 * earliest time at which each was met.
 */
export class Trail {
  readonly #cuts = new Map<number, number[]>();
  readonly #vitals: number[];
  readonly #earliest = new Map<number, number>();

  constructor(private readonly slice: Slice) {
    const { clock, program } = slice.survey;
    const party = program.members.length > 1 ? program.members : [];
    this.#vitals = party
      .flatMap(({ hp, san, mp }) => [hp, san, mp])
      .filter((slot) => slice.slots.has(slot));
    for (const slot of [clock ?? [], this.#vitals].flat()) this.#cuts.set(slot, slice.cutsOf(slot));
  }

  hashOf({ changes }: Position, parentHash: number): number {
    let hash = parentHash;
    for (let at = 0; at < changes.length; at += 3) {
      const slot = changes[at] as number;
      hash ^=
        this.#bits(slot, changes[at + 1] as number) ^ this.#bits(slot, changes[at + 2] as number);
    }
    return hash;
  }

  /** The hash with the time, and what the party has left in all: who has it does not multiply the work. */
  identityOf(hash: number, state: State): number {
    const left = this.#vitals.reduce((sum, slot) => sum + (state.values[slot] as number), 0);
    return (hash ^ scramble(-2, left)) + this.timeOf(state) * 2 ** 32;
  }

  timeOf(state: State): number {
    const { clock } = this.slice.survey;
    return clock === undefined ? 0 : this.slice.canon(clock, state.get(clock));
  }

  /** Coming back later to the same things is mostly a loss of time. */
  isEarliest(hash: number, state: State): boolean {
    const time = this.timeOf(state);
    if ((this.#earliest.get(hash) ?? Infinity) <= time) return false;
    this.#earliest.set(hash, time);
    return true;
  }

  #bits(slot: number, value: number): number {
    const cuts = this.#cuts.get(slot);
    return scramble(
      slot,
      cuts?.findLastIndex((cut) => cut <= value) ?? this.slice.canon(slot, value),
    );
  }
}
