import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { projectsFolder } from "../src/server/host";

vi.mock("node:child_process");
vi.stubEnv("CASEWRIGHT_HOME", "");

test.each([
  ["/drive/OneDrive/文档\r\n", "/drive/OneDrive/文档"],
  [null, join(homedir(), "Documents")],
])("when the system answers %j, new projects go under %s", (stdout, documents) => {
  vi.mocked(spawnSync).mockReturnValue({ stdout });
  expect(projectsFolder()).toBe(join(documents, "Casewright"));
});
