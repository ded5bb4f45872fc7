import type { Outcome } from "@casewright/schemas";
import {
  ACCEPT,
  type Asking,
  commit,
  holds,
  type OpOf,
  PUSH,
  type Rolling,
  type State,
  type Table,
} from "../../play";
import { type Move, type Op, RANKED_OUTCOMES } from "../../program";
import { isAmong, isOk, type Odds, outcomeChances, sumChances, type Term } from "../../rules";
import type { Budget } from "../model/budget";
import type { Slice } from "../model/slice";
import { entry } from "../model/survey";

/** An outcome's name, a sum of dice or an answer. Unlike a roll, it keeps its meaning as SAN changes. */
export type Pick = string | number;

export interface Option {
  pick: Pick;
  /** Absent where the player decides. */
  chance?: number;
  roll?: number;
}

export interface Fork {
  op: Op;
  options: Option[];
  taken: number;
}

export interface Manner {
  /** Without one, every outcome is told apart. */
  slice?: Slice;
  /** No skill check succeeds. */
  luckless?: boolean;
  /** Nor do these, whatever the others do. */
  failing?: Op[];
  /** The clock stands still, and each op goes as it did in these forks, if it can. */
  timeless?: Fork[];
  /** Of many sums, only the least, the middle and the most are tried. */
  sparse?: boolean;
  /** The dice fall only one way: against the player, or as they most often do. */
  fortune?: Fortune;
}

export type Fortune = "bad" | "middling";

type Way = Required<Option>;

const FEW_SUMS = 6;
const knownWays = new WeakMap<object, Map<Op, Map<number, Way[]>>>();

/** A table that lays out every way on that the slice can tell apart, and takes the one it is told to. */
export class ForkingTable implements Table {
  readonly forks: Fork[] = [];
  readonly rolls: number[] = [];
  readonly answers: string[] = [];
  /** The checks that succeeded. */
  readonly luck: OpOf<"check">[] = [];
  /** The last check, if it failed. */
  failure: OpOf<"check"> | undefined;
  /** The ops that asked something or changed something. */
  readonly ran: Op[] = [];

  constructor(
    private readonly state: State,
    private readonly manner: Manner,
    private readonly choose: (options: Option[], depth: number) => number,
  ) {}

  get picks(): Pick[] {
    return this.forks.map(({ options, taken }) => (options[taken] as Option).pick);
  }

  percentile(odds: Odds, op: Rolling): number {
    const { slice, luckless, failing = [], fortune } = this.manner;
    const all = recallWays(
      slice,
      op,
      odds,
      op.op === "check" && (luckless || failing.includes(op)),
    );
    const weight = ({ pick, chance }: Way) =>
      fortune === "bad" && isOk(pick as Outcome) ? 0 : chance;
    const { pick, roll = 0 } = this.#take(
      op,
      fortune ? [all.reduce((a, b) => (weight(b) > weight(a) ? b : a))] : all,
    );
    if (op.op === "check") {
      this.failure = isOk(pick as Outcome) ? undefined : op;
      if (!this.failure) this.luck.push(op);
    }
    this.rolls.push(roll);
    return roll;
  }

  sum(dice: Term, op: Op): number {
    const chances = this.#inView(op) ? sumChances(dice) : [1];
    const all = chances.map((chance, above) => ({ pick: dice.count + above, chance }));
    const last = all.length - 1;
    const { sparse, fortune } = this.manner;
    const harms = op.op === "sanity" || (op.op === "resource" && dice.times < 0);
    const tried = (at: number) => {
      if (fortune) return at === (fortune === "bad" && harms ? last : last >> 1);
      return !sparse || all.length <= FEW_SUMS || at === 0 || at === last >> 1 || at === last;
    };
    const { pick } = this.#take(
      op,
      all.filter((_, at) => tried(at)),
    );
    this.rolls.push(pick as number);
    return pick as number;
  }

  answer(op: Asking): string {
    const answers = answersTo(this.state, op);
    const options = (this.#inView(op) ? answers : answers.slice(0, 1)).map((pick) => ({ pick }));
    const answer = this.#take(op, options).pick as string;
    this.ran.push(op);
    this.answers.push(answer);
    return answer;
  }

  changed(slot: number, from: number, _to: number, op: Op): void {
    this.ran.push(op);
    const { slots, scenario } = this.state.program;
    if (this.manner.timeless && slot === slots.find("variable", scenario.clock))
      this.state.set(slot, from);
  }

  #inView(op: Op): boolean {
    return this.manner.slice?.parts.has(op) ?? true;
  }

  #take(op: Op, offered: Option[]): Option {
    const ofOp = (forks: Fork[]) => forks.filter((fork) => fork.op === op);
    const { timeless } = this.manner;
    const model = timeless && ofOp(timeless)[ofOp(this.forks).length];
    const same = model && offered.find(({ pick }) => pick === model.options[model.taken]?.pick);
    const options = same ? [same] : offered;
    const taken = this.choose(options, this.forks.length);
    this.forks.push({ op, options, taken });
    return options[taken] as Option;
  }
}

/** The outcomes of a roll that the slice can tell apart. */
function waysOf(slice: Slice | undefined, op: Rolling, odds: Odds, failing: boolean): Way[] {
  const groups = new Map<string, Way>();
  for (const { outcome, chance, roll } of outcomeChances(odds)) {
    if (failing && isOk(outcome)) continue;
    const alike = slice ? likeness(slice, op, outcome) : outcome;
    const group = entry(groups, alike, () => ({ pick: outcome, chance: 0, roll }));
    group.chance += chance;
    // The plainest outcome stands for its group; one with failure in it needs no luck.
    if (outcome !== "fumble" || isOk(group.pick as Outcome))
      Object.assign(group, { pick: outcome, roll });
  }
  return [...groups.values()];
}

/** Of one op's odds, only the skill's value and the bonus vary. */
function recallWays(slice: Slice | undefined, op: Rolling, odds: Odds, failing: boolean): Way[] {
  const byOp = knownWays.get(slice ?? op) ?? new Map<Op, Map<number, Way[]>>();
  knownWays.set(slice ?? op, byOp);
  const byOdds = entry(byOp, op, () => new Map<number, Way[]>());
  const key = (odds.skillValue * 8 + odds.bonus) * 2 + Number(failing);
  return entry(byOdds, key, () => waysOf(slice, op, odds, failing));
}

function likeness(slice: Slice, op: Rolling, outcome: Outcome): string {
  if (!slice.parts.has(op)) return "";
  const fumble = outcome === "fumble" && (op.op !== "check" || op.push !== undefined);
  const remembered =
    op.op === "check"
      ? slice.canon(op.rolls[0].slot as number, RANKED_OUTCOMES.indexOf(outcome))
      : 0;
  return `${isOk(outcome)} ${fumble} ${remembered}`;
}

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
 * Commits the move in every way that it can go. Each time `visit` sees the state that results,
 * which is then taken back. With no move it is the start of the game.
 */
export function forEachOutcome(
  state: State,
  manner: Manner,
  move: Move | undefined,
  budget: Budget,
  visit: (table: ForkingTable) => void,
): void {
  const mark = state.journal.length;
  let path: number[] = [];
  for (let count = 0; !manner.sparse || count < MOST_SPARSE_OUTCOMES; count++) {
    budget.tick();
    const table = new ForkingTable(state, manner, (_, depth) => path[depth] ?? 0);
    commit(state, table, move);
    visit(table);
    state.rollBack(mark);
    const open = table.forks.findLastIndex(({ options, taken }) => taken + 1 < options.length);
    if (open < 0) return;
    path = table.forks
      .slice(0, open + 1)
      .map(({ taken }, depth) => (depth === open ? taken + 1 : taken));
  }
}
