/** The work that may take seconds. All that goes in and out is plain data, which can cross to a thread. */
import type { FileOrder, Progress } from "../../export/ordered-file";

type Report = (progress: Progress) => void;

const TASKS = {
  exportFile: async (order: FileOrder, report: Report) =>
    (await import("../../export/ordered-file")).orderedFile(order, report),
  readDraft: async (draft: { bytes: Uint8Array; file: string; folder?: string }) =>
    (await import("../../import")).readDraft(Buffer.from(draft.bytes), draft.file, draft.folder),
};

export type Tasks = typeof TASKS;

export const runTask = (name: keyof Tasks, input: unknown, report: Report): Promise<unknown> =>
  TASKS[name](input as never, report);
