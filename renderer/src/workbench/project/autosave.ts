import {
  deltaBetween,
  Fault,
  mergeProjects,
  type Side,
  shareStructure,
} from "@casewright/engine/files";
import type { Project } from "@casewright/schemas";
import type { DiskState, SaveRequest, SaveResult, Unreadable } from "./api";

export interface Saved {
  revision: string;
  project: Project;
}

export type SaveStatus =
  | { kind: "saved" | "saving" }
  | { kind: "failed"; error: Fault }
  | ({ kind: "unreadable" } & Unreadable)
  /** The disk and the document have both changed the same thing since `base`. */
  | { kind: "conflict"; base: Project; theirs: Saved };

export interface AutosaveLinks {
  getProject(): Project;
  /** Puts changes from outside into the document. */
  replaceProject(project: Project): void;
  readDisk(known: string): Promise<DiskState>;
  writeDisk(request: SaveRequest): Promise<SaveResult>;
  /** Keeps a version in local history. */
  keep(project: Project, side: Side): Promise<unknown>;
  onStatus(status: SaveStatus): void;
}

/** From an edit to its save. With the save itself, this is all that a crash can lose. */
const SAVE_DELAY_MS = 600;
/** Between looks at the disk, and between tries after a failure. */
const POLL_MS = 1000;

/** Keeps the document and the disk in step. An edit only sets a timer; what is sent is what changed. */
export class Autosave {
  #status: SaveStatus = { kind: "saved" };
  #timer: ReturnType<typeof setTimeout> | undefined;
  #running = Promise.resolve();
  #stopped = false;

  constructor(
    /** The last version that the document and the disk agreed on. */
    public saved: Saved,
    readonly links: AutosaveLinks,
  ) {
    this.#wakeIn(POLL_MS);
  }

  get isDirty(): boolean {
    return this.links.getProject() !== this.saved.project;
  }

  /** Call after every edit. */
  edited(): void {
    if (this.#status.kind !== "saved") return;
    this.#report({ kind: "saving" });
    this.#wakeIn(SAVE_DELAY_MS);
  }

  /** Saves and looks at the disk now. Resolves to the outcome, and never rejects. */
  async sync(): Promise<SaveStatus> {
    this.#running = this.#running.then(async () => {
      if (this.#stopped || this.#status.kind === "conflict") return;
      this.#report(await this.#exchange().catch(failure));
      this.#wakeIn(this.#status.kind === "saving" ? SAVE_DELAY_MS : POLL_MS);
    });
    await this.#running;
    return this.#status;
  }

  async resolve(choices: ReadonlyMap<string, Side>): Promise<void> {
    if (this.#status.kind !== "conflict") return;
    const { base, theirs } = this.#status;
    const mine = this.links.getProject();
    this.#adopt(theirs, mergeProjects(base, mine, theirs.project, choices).project);
    this.#report({ kind: "saving" });
    await this.links.keep(mine, "mine").catch(() => {});
    await this.sync();
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #exchange(): Promise<SaveStatus> {
    // A save that meets a changed disk is merged and tried again.
    for (let tries = 0; tries < 3; tries++) {
      if (this.isDirty && (await this.#push())) break;
      const trouble = await this.#pull();
      if (trouble) return trouble;
      if (!this.isDirty || this.#stopped) break;
    }
    return { kind: this.isDirty ? "saving" : "saved" };
  }

  async #push(): Promise<boolean> {
    const project = this.links.getProject();
    const { revision, project: base } = this.saved;
    const result = await this.links.writeDisk({ revision, delta: deltaBetween(base, project) });
    if ("stale" in result) return false;
    this.saved = { revision: result.revision, project };
    return true;
  }

  async #pull(): Promise<SaveStatus | undefined> {
    const disk = await this.links.readDisk(this.saved.revision);
    if ("fault" in disk) return { kind: "unreadable", ...disk };
    if (!disk.project || this.#stopped) return undefined;
    const [base, mine] = [this.saved.project, this.links.getProject()];
    const theirs = { revision: disk.revision, project: shareStructure(base, disk.project) };
    const { project, conflicts } =
      mine === base
        ? { project: theirs.project, conflicts: [] }
        : mergeProjects(base, mine, theirs.project);
    if (conflicts.length === 0) return void this.#adopt(theirs, project);
    // Whatever is chosen, and even if the window is closed first, both versions can be had back.
    void Promise.allSettled([
      this.links.keep(theirs.project, "theirs"),
      this.links.keep(mine, "mine"),
    ]);
    return { kind: "conflict", base, theirs };
  }

  #adopt(theirs: Saved, merged: Project): void {
    this.saved = theirs;
    if (merged !== this.links.getProject()) this.links.replaceProject(merged);
  }

  #report(status: SaveStatus): void {
    // A poll that finds nothing new should not redraw anything.
    const repeats =
      status.kind !== "conflict" && JSON.stringify(status) === JSON.stringify(this.#status);
    if (this.#stopped || repeats) return;
    this.#status = status;
    this.links.onStatus(status);
  }

  #wakeIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    if (!this.#stopped) this.#timer = setTimeout(() => void this.sync(), milliseconds);
  }
}

const failure = (error: unknown): SaveStatus => ({
  kind: "failed",
  error: error instanceof Fault ? error : new Fault({ zh: `${error}`, en: `${error}` }),
});
