import { expect, test, vi } from "vitest";
import { dropProject, perProject, projectStore } from "../src/workbench/open-project";

test("a project's stores begin afresh with the next, and its work is told to stop", () => {
  const useCount = projectStore(() => ({ count: 0 }));
  const stop = vi.fn();
  const work = perProject((closed) => ({ stops: closed.addEventListener("abort", stop) }));
  useCount.setState({ count: 3 });
  const first = work();
  expect([useCount.getState().count, work() === first]).toEqual([3, true]);

  dropProject();
  expect([useCount.getState().count, work() === first]).toEqual([0, false]);
  expect(stop).toHaveBeenCalledOnce();
});
