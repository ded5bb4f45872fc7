import { deltaBetween } from "@casewright/engine/files";
import type { Coverage, TestResult } from "@casewright/engine/playtest";
import type { Project } from "@casewright/schemas";
import { perProject, projectStore } from "../../workbench";
import { playsAlike } from "../../workbench/game/program";

export interface Run {
  project: Project;
  results: TestResult[];
  /** As JSON: to receive thousands of objects after each run would hold up typing. */
  coverage: Uint8Array;
}

export const coverageOf = ({ coverage }: Run): Coverage =>
  JSON.parse(new TextDecoder().decode(coverage));

export const useRuns = projectStore<{ latest?: Run; crash?: string }>(() => ({}));

/** Runs walkthroughs in a worker: one run at a time, and then only the newest project that waits. */
class Runner {
  #worker: Worker | undefined;
  #sent: Project | undefined;
  #waiting: Project | undefined;
  #busy = false;
  /** How long the latest run took. */
  lastRunMs = 0;

  constructor(closed: AbortSignal) {
    closed.addEventListener("abort", () => this.#worker?.terminate());
  }

  run(project: Project): void {
    const last = this.#waiting;
    const isKnown = last
      ? last.walkthroughs === project.walkthroughs && playsAlike(last.scenario, project.scenario)
      : Object.keys(project.walkthroughs).length === 0;
    if (isKnown) return;
    this.#waiting = project;
    if (!this.#busy) this.#send(project);
  }

  #send(project: Project): void {
    this.#busy = true;
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const began = performance.now();
    this.#worker.onmessage = ({ data }) => {
      this.lastRunMs = performance.now() - began;
      this.#finish({ latest: { ...data, project } });
    };
    this.#worker.onerror = ({ message }) => this.#finish({ crash: message });
    this.#worker.postMessage(deltaBetween(this.#sent, project));
    this.#sent = project;
  }

  #finish(outcome: { latest?: Run; crash?: string }): void {
    useRuns.setState(outcome, true);
    this.#busy = false;
    if (this.#waiting && this.#waiting !== this.#sent) this.#send(this.#waiting);
  }
}

export const runner = perProject((closed) => new Runner(closed));
