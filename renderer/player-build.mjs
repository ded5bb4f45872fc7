import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";

/** Vite's settings for the exported game or screen: one script and one style sheet, for an export to inline. */
export const playerBuild = (outDir, entry = "main") => ({
  root: fileURLToPath(new URL(".", import.meta.url)),
  publicDir: false,
  plugins: [react()],
  // A page that is a local file can start only a classic worker.
  worker: { format: "iife" },
  build: {
    outDir,
    emptyOutDir: true,
    // Players' phones are older than authors' browsers.
    target: ["chrome111", "safari16.4", "firefox115"],
    cssCodeSplit: false,
    chunkSizeWarningLimit: 2000,
    modulePreload: false,
    license: { fileName: "licences.md" },
    rolldownOptions: {
      input: fileURLToPath(new URL(`src/player/${entry}.tsx`, import.meta.url)),
      checks: { moduleLevelDirective: false, pluginTimings: false },
      output: { format: "iife", entryFileNames: "player.js", assetFileNames: "player[extname]" },
    },
  },
});
