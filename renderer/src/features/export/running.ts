/** The export that is under way. It goes on when its dialog is closed. */
import { create } from "zustand";
import { json, projectApi } from "../../workbench";

type Api = ReturnType<typeof projectApi>["export"];
const progressOf = (api: Api, job: string) => json(api.job.$get({ query: { job } }));

export interface Job {
  id: string;
  api: Api;
  stop: AbortController;
}

export const useRunning = create<{
  job?: Job;
  progress?: Awaited<ReturnType<typeof progressOf>>;
  seconds: number;
}>(() => ({ seconds: 0 }));

const POLL_MS = 400;

/** Gives what `work` gives, or undefined if it is cancelled or another export is under way. */
export async function runExport<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
  if (useRunning.getState().job) return undefined;
  const job = { id: `${Math.random()}`, api: projectApi().export, stop: new AbortController() };
  const start = performance.now();
  useRunning.setState({ job, progress: undefined, seconds: 0 });
  const timer = setInterval(async () => {
    const progress = await progressOf(job.api, job.id).catch(() => undefined);
    const seconds = Math.floor((performance.now() - start) / 1000);
    if (useRunning.getState().job === job) useRunning.setState({ progress, seconds });
  }, POLL_MS);
  try {
    return await work();
  } catch (error) {
    if (job.stop.signal.aborted) return undefined;
    throw error;
  } finally {
    clearInterval(timer);
    useRunning.setState({ job: undefined });
  }
}

export function cancelExport(): void {
  const { job } = useRunning.getState();
  job?.stop.abort();
  // The desktop app's back end does not hear that a request was given up.
  job?.api.job.$delete({ query: { job: job.id } }).catch(() => {});
}
