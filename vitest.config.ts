import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{schemas,engine,app,renderer}/test/**/*.test.ts"],
    // Generous, since speed belongs to the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
