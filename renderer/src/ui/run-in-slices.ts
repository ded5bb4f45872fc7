import type { Steps } from "@casewright/engine/collections";

/** Well inside a frame, so that a key pressed meanwhile is painted on time. */
const SLICE_MS = 3;
const LONGEST_WAIT_MS = 40;

/** Takes steps until they are done or the time is up, and gives the last. */
export function runFor<Result>(steps: Steps<Result>, milliseconds: number) {
  const deadline = performance.now() + milliseconds;
  let step = steps.next();
  while (!step.done && performance.now() < deadline) step = steps.next();
  return step;
}

/** Runs the steps a few at a time, after any delay and the next paint, and returns a function that gives up on them. */
export function runInSlices<Result>(
  steps: Steps<Result>,
  onDone?: (result: Result) => void,
  delay = 0,
): () => void {
  // A chain of timers would be slowed to one every 4 ms, or every second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  const proceed = () => port2.postMessage(null);
  port1.onmessage = () => {
    const step = runFor(steps, SLICE_MS);
    if (step.done) onDone?.(step.value);
    else proceed();
  };
  const timer = setTimeout(() => requestIdleCallback(proceed, { timeout: LONGEST_WAIT_MS }), delay);
  return () => {
    clearTimeout(timer);
    port1.onmessage = null;
    port1.close();
  };
}
