/** Long work that pauses often, for a caller that has other things to do in between. */
export type Steps<Result> = Generator<void, Result>;

export const RECORDS_PER_STEP = 200;

export function allAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Steps that are taken only once, however many wait for their result. */
export class Work<Result extends object> {
  #steps: Steps<Result> | undefined;
  #result: Result | undefined;

  constructor(private readonly begin: () => Steps<Result>) {}

  /** Goes on from where the last to ask left off. Steps that have thrown begin again. */
  *rest(): Steps<Result> {
    while (!this.#result) {
      const steps = this.#steps ?? this.begin();
      this.#steps = undefined;
      const step = steps.next();
      if (step.done) this.#result = step.value;
      else {
        this.#steps = steps;
        yield;
      }
    }
    return this.#result;
  }

  finish(): Result {
    return this.#result ?? allAtOnce(this.rest());
  }
}
