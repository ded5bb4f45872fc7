/** Long work that pauses often, for a caller that has other things to do in between. */
export type Steps<Result> = Generator<void, Result>;

export const RECORDS_PER_STEP = 200;

export function allAtOnce<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}
