import { defineConfig } from "@playwright/test";
import { findChromium, findElectron } from "./scripts/programs.mjs";

// Playwright sets FORCE_COLOR, and with both Node warns on the stderr that the tests read.
delete process.env.NO_COLOR;

export default defineConfig({
  testDir: "e2e",
  // Generous, since speed belongs to the benchmarks.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  workers: 2,
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  use: {
    locale: "zh-CN",
    viewport: { width: 1280, height: 720 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium() },
  },
  projects: [
    { name: "chromium" },
    // Without Electron's binary, one test stays to show the skip.
    { name: "electron", testMatch: findElectron() ? undefined : "host.spec.ts" },
  ],
});
