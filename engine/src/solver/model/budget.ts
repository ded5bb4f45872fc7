/** Thrown out of any method whose share of time or memory has run out. */
export class OutOfBudget extends Error {}

/** Calls nested deeper than this are not followed, since the language's stack is finite. */
export const DEEPEST_CALL = 300;

const TICKS_PER_LOOK = 32;
/** About how many slots, ops or nodes can be visited in the time of a commit. */
const STEPS_PER_TICK = 128;

/** A deadline on the caller's clock, since the engine has none. */
export class Budget {
  #ticks = 0;

  constructor(
    private readonly now: () => number,
    private readonly deadline: number,
  ) {}

  get left(): number {
    return this.deadline - this.now();
  }

  /** A budget that ends after that fraction of what is left. */
  share(fraction: number): Budget {
    return new Budget(this.now, this.now() + this.left * fraction);
  }

  check(): void {
    if (this.left <= 0) throw new OutOfBudget();
  }

  /** For each piece of work about the size of a commit: looks at the clock only now and then. */
  tick(count = 1): void {
    this.#ticks += count;
    if (this.#ticks < TICKS_PER_LOOK) return;
    this.#ticks = 0;
    this.check();
  }

  /** For work that grows with the scenario. */
  spend(steps: number): void {
    this.tick(steps / STEPS_PER_TICK);
  }
}

export const endless = () => new Budget(() => 0, Infinity);

/** Undefined if the work ran out of budget. */
export function attempt<Value>(work: () => Value): Value | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof OutOfBudget) return undefined;
    throw error;
  }
}
