import { appointActor, State } from "../../play";
import { ENDING, type Move, type Op, type Program } from "../../program";
import type { ForkingTable } from "./outcomes";
import type { Pick } from "./ways";

/** One commit of a plan. With no move it is the start of the game. */
export interface Turn {
  move: Move | undefined;
  /** In a party, the first is who acts. */
  picks: Pick[];
}

/** A position, kept as what one commit changed in the position before it. */
export interface Position extends Turn {
  parent: Position | undefined;
  /** 0 before the game has started. */
  depth: number;
  /** Slot, former value and value, flattened. */
  changes: number[];
  /** The ops that rolled, asked or changed something. */
  ran: Op[];
  /** What the ending's slot holds. */
  ending: number;
  /** Whether it comes after a rewinding, so that no game need ever reach it. */
  imagined?: boolean;
}

/** The positions from the start of the game to this one. */
export function lineTo(position: Position): Position[] {
  const line: Position[] = [];
  for (let at = position; at.parent; at = at.parent) line.push(at);
  return line.reverse();
}

/** One state that is moved about a tree of positions, so that no position needs a copy of it. */
export class Board {
  readonly state: State;
  readonly origin: Position = {
    parent: undefined,
    depth: 0,
    changes: [],
    ran: [],
    ending: 0,
    move: undefined,
    picks: [],
  };
  /** By depth: the positions now applied, and the journal's length after each. */
  readonly #line: Position[] = [this.origin];
  readonly #marks = [0];

  constructor(program: Program) {
    this.state = new State(program);
  }

  goTo(position: Position): State {
    const missing: Position[] = [];
    let shared = position;
    for (; this.#line[shared.depth] !== shared; shared = shared.parent as Position)
      missing.push(shared);
    this.#line.length = this.#marks.length = shared.depth + 1;
    this.state.rollBack(this.#marks[shared.depth]);
    for (const next of missing.reverse()) {
      const { changes } = next;
      for (let at = 0; at < changes.length; at += 3)
        this.state.set(changes[at] as number, changes[at + 2] as number);
      this.#line.push(next);
      this.#marks.push(this.state.journal.length);
    }
    return this.state;
  }

  /** The position that the state is in, after one commit since `goTo`. */
  capture(move?: Move, table?: ForkingTable): Position {
    const { journal, values } = this.state;
    const parent = this.#line.at(-1) as Position;
    const seen = new Set<number>();
    const changes: number[] = [];
    for (let at = this.#marks.at(-1) as number; at < journal.length; at += 3) {
      const slot = journal[at] as number;
      const former = journal[at + 1] as number;
      if (!seen.has(slot) && former !== values[slot])
        changes.push(slot, former, values[slot] as number);
      seen.add(slot);
    }
    return {
      parent,
      depth: parent.depth + 1,
      changes,
      ending: values[ENDING] as number,
      move,
      picks: table?.picks ?? [],
      ran: table?.ran ?? [],
      imagined: parent.imagined,
    };
  }

  /** The position with some slots given other values. */
  imagine(position: Position, values: [slot: number, value: number][]): Position {
    const state = this.goTo(position);
    for (const [slot, value] of values) state.set(slot, value);
    appointActor(state);
    return { ...this.capture(), imagined: true };
  }
}
