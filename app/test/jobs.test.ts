import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { Jobs } from "../src/server/jobs";
import { scratch } from "./support";

const jobsThat = (code) => {
  const source = `import { parentPort } from "node:worker_threads"; ${code}`;
  return new Jobs(join(scratch({ "worker.mjs": source }), "worker.mjs"));
};
const ENDLESS = 'parentPort.postMessage({ progress: { stage: "writing" } }); for (;;);';

test("a task that never yields holds nothing up, shows its progress and can be cancelled", async () => {
  const jobs = jobsThat(ENDLESS);
  const running = jobs.run("exportFile", {}, new AbortController().signal, "a");
  await vi.waitFor(() => expect(jobs.progressOf("a")).toEqual({ stage: "writing" }), 60_000);
  jobs.cancel("a");
  await expect(running).rejects.toThrow("cancelled");
  expect(jobs.progressOf("a")).toBeUndefined();
});

test("a task ends with the request that asked for it", async () => {
  const request = new AbortController();
  const running = jobsThat(ENDLESS).run("exportFile", {}, request.signal);
  request.abort();
  await expect(running).rejects.toThrow("cancelled");
});

test("a thread that dies is an answer, not a wait", async () => {
  const { signal } = new AbortController();
  await expect(jobsThat("process.exit()").run("exportFile", {}, signal)).rejects.toThrow("stopped");
});

test("a thread serves the next task too, and the first request's end does not stop that", async () => {
  const jobs = jobsThat(
    'let result = 0; parentPort.on("message", () => parentPort.postMessage({ result: ++result }));',
  );
  const first = new AbortController();
  expect(await jobs.run("exportFile", {}, first.signal)).toBe(1);
  const second = jobs.run("exportFile", {}, new AbortController().signal);
  first.abort();
  expect(await second).toBe(2);
});
