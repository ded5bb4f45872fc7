import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{schemas,engine,app,renderer}/test/**/*.test.ts"],
    // By default one core is left idle, which on two is half of them.
    maxWorkers: "100%",
    // Generous, since speed belongs to the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
