// `npm run screenshots` drives the editor to write the pictures in docs/images.
import { defineConfig } from "@playwright/test";
import tests from "../../playwright.config";

export default defineConfig(tests, {
  testDir: ".",
  testMatch: "*.shots.ts",
  outputDir: "../../test-results",
  timeout: 360_000,
  workers: 1,
});
