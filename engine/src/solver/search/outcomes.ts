import {
  ACCEPT,
  type Asking,
  commit,
  holds,
  type OpOf,
  oddsOf,
  PUSH,
  type Rolling,
  rollNow,
  rollsDue,
  type State,
  type Table,
} from "../../play";
import { ACTOR, type Member, type Move, type Op, type Roll } from "../../program";
import { isAmong, isOk, type Odds, type Term } from "../../rules";
import type { Budget } from "../model/budget";
import type { Slice } from "../model/slice";
import { actorsFor } from "./actors";
import { lotsOf, type Option, type Pick, recallWays, sumsOf, type Throw, type Way } from "./ways";

export interface Fork {
  /** Undefined for the choice of who acts. */
  op: Op | undefined;
  options: Option[];
  taken: number;
}

export interface Manner {
  /** Without one, every outcome is told apart. */
  slice?: Slice;
  /** No member's skill roll succeeds. */
  luckless?: boolean;
  /** Nor does any in these, whatever the others do. */
  failing?: Op[];
  /** The clock stands still, and each op goes as it did in these forks, if it can. */
  timeless?: Fork[];
  /** What these change is taken back at once. */
  undone?: ReadonlySet<Op>;
  /**
   * Of many sums, only the least, the middle and the most are tried. In a party, the best member
   * acts, what befalls each goes alike for all, and a commit's losses are all light or all heavy.
   */
  sparse?: boolean;
  /** The dice fall only one way. Checks succeed unless they must fail, and losses are the worst or middling. */
  fortune?: Fortune;
  favourite?: Member;
}

/** Which of a fork's options to take. */
export type Chooser = (options: Option[], depth: number) => number;

export type Fortune = "bad" | "middling";

/** A table that lays out every way on that the slice can tell apart, and takes the one it is told to. */
export class ForkingTable implements Table {
  readonly forks: Fork[] = [];
  readonly rolls: number[] = [];
  readonly answers: string[] = [];
  /** The checks and blows in which a member's roll succeeded. */
  readonly luck: Rolling[] = [];
  /** The last check, if it failed. */
  failure: OpOf<"check"> | undefined;
  /** The ops that rolled, asked or changed something. */
  readonly ran: Op[] = [];
  /** Who gave the command, in a party. */
  actor: Member | undefined;

  /** The dice of a fork that are still to be asked for, last first. */
  #thrown: number[] = [];
  #isPush = false;
  #isHeavy: boolean | undefined;
  /** Whether the members' dice are tied together. */
  readonly #inUnison: boolean;

  constructor(
    protected readonly state: State,
    protected readonly manner: Manner,
    private readonly choose: Chooser,
  ) {
    this.#inUnison = !!manner.sparse && !manner.fortune && state.program.members.length > 1;
  }

  get picks(): Pick[] {
    return this.forks.map(({ options, taken }) => (options[taken] as Option).pick);
  }

  /** With no move it is the start of the game. */
  play(move: Move | undefined, actors = actorsFor(this.state, move)): void {
    if (actors.length > 0) {
      const options = actors.map((member) => ({ pick: member.record.id, member }));
      this.actor = this.take(undefined, options).member;
      this.state.set(ACTOR, this.actor.index);
    }
    commit(this.state, this, move);
  }

  percentile(odds: Odds, op: Rolling, roll?: Roll): number {
    if (this.#thrown.length === 0) this.#thrown = this.#fall(op, { odds, roll }).rolls.toReversed();
    const die = this.#thrown.pop() as number;
    this.rolls.push(die);
    return die;
  }

  sum(term: Term, op: Op): number {
    const { pick } = this.take(op, this.sums(term, op));
    if (this.#inUnison && this.#touchesVitals(op)) this.#isHeavy ??= this.forks.at(-1)?.taken === 1;
    this.rolls.push(pick as number);
    return pick as number;
  }

  answer(op: Asking): string {
    const answers = answersTo(this.state, op);
    const options = (this.#inView(op) ? answers : answers.slice(0, 1)).map((pick) => ({ pick }));
    const answer = this.take(op, options).pick;
    this.#isPush = op.op === "check" && answer === PUSH;
    this.ran.push(op);
    this.answers.push(answer);
    return answer;
  }

  changed(slot: number, from: number, _to: number, op: Op): void {
    this.ran.push(op);
    const { timeless, undone } = this.manner;
    if (undone?.has(op) || (timeless && slot === this.state.clock)) this.state.set(slot, from);
  }

  protected sums(term: Term, op: Op): Option[] {
    const { sparse, fortune } = this.manner;
    const { all, few, least, middle, most } = sumsOf(term);
    if (!this.#inView(op)) return least;
    if (op.op === "random") {
      const rows = op.rows.filter(({ need }) => holds(this.state, need));
      const lots = lotsOf(rows.map(({ weight }) => weight));
      return fortune ? [likeliest(lots, ({ chance = 0 }) => chance)] : lots;
    }
    const harms = op.op === "sanity" || (op.op === "resource" && term.times < 0);
    if (fortune) return fortune === "bad" && harms ? most : middle;
    if (this.#inUnison && this.#touchesVitals(op))
      return this.#lightOrHeavy(harms ? [...least, ...most] : [...most, ...least]);
    return sparse ? few : all;
  }

  protected take<Kind extends Option>(op: Op | undefined, offered: Kind[]): Kind {
    const model = offered.length > 1 ? this.#modelFor(op) : undefined;
    const same = model && offered.find(({ pick }) => pick === model.options[model.taken]?.pick);
    const options = same ? [same] : offered;
    const taken = this.choose(options, this.forks.length);
    this.forks.push({ op, options, taken });
    return options[taken] as Kind;
  }

  /** The fork that this one must follow, if it can. */
  #modelFor(op: Op | undefined): Fork | undefined {
    const { timeless } = this.manner;
    const ofOp = (forks: Fork[]) => forks.filter((fork) => fork.op === op);
    if (timeless) return ofOp(timeless)[ofOp(this.forks).length];
    const isShared = this.#inUnison && op && op.op !== "blow" && !this.#isPush;
    return isShared
      ? this.forks.find((fork) => fork.op?.at === op.at && fork.op.op === op.op)
      : undefined;
  }

  #fall(op: Rolling, first: Throw): Way {
    const { slice, luckless, failing, fortune, sparse } = this.manner;
    let ways = recallWays(op, this.#throwsOf(op, first), {
      slice,
      failing: !!luckless || !!failing?.includes(op),
      anyone: !!sparse && !this.manner.favourite,
    });
    if (fortune) {
      const isWanted = ({ pick, outcome }: Way) => {
        if (op.op === "sanity") return fortune !== "bad" || !isOk(outcome);
        return op.op === "check" ? isOk(outcome) : op.attack.member === undefined || pick === "hit";
      };
      ways = [likeliest(ways, (way) => way.chance + Number(isWanted(way)))];
    } else if (this.#inUnison && op.op === "sanity")
      ways = this.#lightOrHeavy([ways[0] as Way, ways.at(-1) as Way]);
    const way = this.take(op, ways);
    this.#isPush = false;
    if (op.op === "sanity" && this.#inUnison) this.#isHeavy ??= !isOk(way.outcome);
    if (op.op === "check") this.failure = isOk(way.outcome) ? undefined : op;
    if (way.lucky) this.luck.push(op);
    this.ran.push(op);
    return way;
  }

  #throwsOf(op: Rolling, first: Throw): Throw[] {
    if (op.op === "sanity" || this.#isPush) return [first];
    const { state } = this;
    const others =
      op.op === "blow"
        ? [op.defence && rollNow(state, op.defence)]
        : [...(op.by === "actor" ? [] : rollsDue(state, op).slice(1)), op.against];
    return [first, ...others.flatMap((roll) => (roll ? { roll, odds: oddsOf(state, roll) } : []))];
  }

  #lightOrHeavy<Kind>(both: Kind[]): Kind[] {
    return this.#isHeavy === undefined ? both : [both[Number(this.#isHeavy)] as Kind];
  }

  #touchesVitals(op: Op): boolean {
    return (op.op === "sanity" || op.op === "resource") && this.#inView(op);
  }

  #inView(op: Op): boolean {
    return this.manner.slice?.parts.has(op) ?? true;
  }
}

const likeliest = <Kind>(all: Kind[], weight: (one: Kind) => number) =>
  all.reduce((a, b) => (weight(b) > weight(a) ? b : a));

function answersTo(state: State, op: Asking): string[] {
  if (op.op === "check") return [ACCEPT, PUSH];
  if (op.op === "choice")
    return op.options.filter(({ need }) => holds(state, need)).map(({ label }) => label);
  let wrong = "?";
  while (isAmong(op.answers, wrong)) wrong += "?";
  return holds(state, op.clue) ? [...op.answers.slice(0, 1), wrong] : [wrong];
}

const MOST_SPARSE_OUTCOMES = 2000;

/**
 * Commits the move in every way that it can go, by each member who may make it. Each time `visit`
 * sees the state that results, which is then taken back. With no move it is the start of the game.
 */
export function forEachOutcome(
  state: State,
  manner: Manner,
  move: Move | undefined,
  budget: Budget,
  visit: (table: ForkingTable) => void,
  tableFor = (choose: Chooser) => new ForkingTable(state, manner, choose),
): void {
  const mark = state.journal.length;
  const actors = actorsFor(state, move, manner.sparse, manner.favourite);
  let path: number[] = [];
  for (let count = 0; !manner.sparse || count < MOST_SPARSE_OUTCOMES; count++) {
    budget.tick();
    const table = tableFor((_, depth) => path[depth] ?? 0);
    table.play(move, actors);
    visit(table);
    state.rollBack(mark);
    const open = table.forks.findLastIndex(({ options, taken }) => taken + 1 < options.length);
    if (open < 0) return;
    path = table.forks
      .slice(0, open + 1)
      .map(({ taken }, depth) => (depth === open ? taken + 1 : taken));
  }
}
