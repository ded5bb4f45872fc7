import { Worker } from "node:worker_threads";
import { Fault } from "@casewright/engine/files";
import type { Progress } from "../../export/ordered-file";
import { runTask, type Tasks } from "./tasks";

const SPARE_MS = 60_000;

const cancelled = () => new Fault({ zh: "已取消", en: "cancelled" });

/** Runs each task on a thread of its own, so that saving goes on meanwhile, and it can be stopped at once. */
export class Jobs {
  readonly #running = new Map<string, { progress?: Progress; stop: AbortController }>();
  #spare?: { worker: Worker; timer: NodeJS.Timeout };

  /** With no `workerFile`, as when the back end runs from source, a task runs on this thread. */
  constructor(readonly workerFile?: string) {}

  /** `signal` is the request's. `id` is the caller's own name for the job, by which to follow or cancel it. */
  async run<Name extends keyof Tasks>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    signal: AbortSignal,
    id = "",
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const job = { progress: undefined as Progress | undefined, stop: new AbortController() };
    const report = (progress: Progress) => Object.assign(job, { progress });
    if (signal.aborted) throw cancelled();
    signal.addEventListener("abort", () => job.stop.abort());
    if (id) this.#running.set(id, job);
    try {
      const { workerFile } = this;
      const done = workerFile
        ? this.#onThread(workerFile, { name, input }, report, job.stop.signal)
        : runTask(name, input, report);
      return (await done) as never;
    } finally {
      this.#running.delete(id);
    }
  }

  #onThread(file: string, task: object, report: (progress: Progress) => void, stop: AbortSignal) {
    const worker = this.#spare?.worker ?? new Worker(file);
    clearTimeout(this.#spare?.timer);
    this.#spare = undefined;
    return new Promise((resolve, reject) => {
      const fail = (error: unknown) => {
        void worker.terminate();
        reject(error);
      };
      const cancel = () => fail(cancelled());
      stop.addEventListener("abort", cancel);
      worker.removeAllListeners("error").removeAllListeners("message");
      worker.on("error", fail).once("exit", lost);
      worker.on("message", ({ progress, fault, result }) => {
        if (progress) return report(progress);
        stop.removeEventListener("abort", cancel);
        this.#keep(worker.off("exit", lost));
        if (fault) reject(new Fault(fault.cause, fault));
        else resolve(result);
      });
      function lost(): void {
        reject(new Fault({ zh: "意外中断了", en: "it stopped unexpectedly" }));
      }
      worker.ref();
      worker.postMessage(task);
    });
  }

  /** Starting a thread takes longer than a small book does. It is let go later, with its memory. */
  #keep(worker: Worker): void {
    const end = () => {
      if (this.#spare?.worker === worker) this.#spare = undefined;
      void worker.terminate();
    };
    void this.#spare?.worker.terminate();
    this.#spare = { worker, timer: setTimeout(end, SPARE_MS).unref() };
    worker.on("error", end).unref();
  }

  progressOf(id: string): Progress | undefined {
    return this.#running.get(id)?.progress;
  }

  cancel(id: string): void {
    this.#running.get(id)?.stop.abort();
  }
}
