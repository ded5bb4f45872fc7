// Builds dist/. `node scripts/build.mjs [PART…] [--dev]` builds only those parts; --dev skips minifying.
import { chmod, readdir, rm, writeFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import react from "@vitejs/plugin-react";
import { build } from "vite";
import { playerBuild } from "../renderer/player-build.mjs";
import { writeDeclarations } from "./library-types.mjs";
import { notePackages, noticesText } from "./notices.mjs";
import { inRepository } from "./setup.mjs";
import { removeStamp, stampOfSources, writeStamp } from "./stamp.mjs";

const { values, positionals } = parseArgs({
  options: { dev: { type: "boolean" } },
  allowPositionals: true,
});

const run = (config) =>
  build({
    configFile: false,
    logLevel: "warn",
    ...config,
    plugins: [config.plugins, notePackages()],
    worker: { format: "es", plugins: () => [notePackages()], ...config.worker },
    build: { minify: !values.dev, reportCompressedSize: false, ...config.build },
  });

/** A program for Node, with every dependency inside it. */
const nodeProgram = (entries, outDir, output) =>
  run({
    root: inRepository(""),
    publicDir: false,
    ssr: { noExternal: true },
    // PDF.js then unpacks by itself, which is quicker than setting up one of these for each stream.
    define: { DecompressionStream: "undefined" },
    build: {
      ssr: true,
      outDir: inRepository(outDir),
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: {
        external: ["electron"],
        input: Object.fromEntries(
          Object.entries(entries).map(([name, path]) => [name, inRepository(path)]),
        ),
        output,
      },
    },
  });

/**
 * A back end, and the threads for its long tasks. Each command or task loads only its own parts,
 * which lie beside the program, since they find dist/ by their own folder.
 */
async function backEnd(entries, outDir, name, output) {
  // The parts' names change from build to build.
  for (const file of await readdir(inRepository(outDir)).catch(() => []))
    if (file.startsWith(`${name}-`)) await rm(inRepository(`${outDir}/${file}`));
  await nodeProgram({ ...entries, worker: "app/src/server/jobs/worker.ts" }, outDir, {
    entryFileNames: (chunk) => (chunk.name === "main" ? `${name}.js` : `${name}-${chunk.name}.js`),
    chunkFileNames: `${name}-[name].js`,
    ...output,
  });
}

const parts = {
  renderer: () =>
    run({
      root: inRepository("renderer"),
      base: "./",
      plugins: [react()],
      build: {
        outDir: inRepository("dist/renderer"),
        emptyOutDir: true,
        // The content security policy allows fonts only as files.
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 10_000,
        rolldownOptions: {
          checks: { moduleLevelDirective: false, pluginTimings: false },
          // What the first screen needs comes as a few files, parsed side by side, rather than some sixty.
          output: {
            codeSplitting: {
              groups: [
                { name: "react", tags: ["$initial"], test: /node_modules[\\/]react-dom/ },
                { name: "libraries", tags: ["$initial"], test: /node_modules/ },
                {
                  name: "editor",
                  tags: ["$initial"],
                  test: (id) => !/(main\.tsx|\.html)$/.test(id),
                },
              ],
            },
          },
        },
      },
    }),
  player: () => run(playerBuild(inRepository("dist/player"))),
  screen: () => run(playerBuild(inRepository("dist/screen"), "screen")),
  cli: async () => {
    const entries = {
      main: "app/src/cli/main.ts",
      "tables-thread": "app/src/cli/tables-thread.ts",
      "verdict-thread": "app/src/cli/verdict-thread.ts",
      "chance-thread": "app/src/cli/chance-thread.ts",
    };
    await backEnd(entries, "dist", "cli", {
      postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
    });
    await chmod(inRepository("dist/cli.js"), 0o755);
  },
  electron: async () => {
    await backEnd({ main: "app/src/electron/main.ts" }, "dist/electron", "main");
    // A sandboxed preload cannot be a module.
    await nodeProgram({ preload: "app/src/electron/preload.ts" }, "dist/electron", {
      entryFileNames: "preload.cjs",
      format: "cjs",
    });
  },
  library: async () => {
    const entries = ["app/src/library/index", "app/src/library/node"];
    await run({
      root: inRepository(""),
      publicDir: false,
      // Its types refer to zod's, so the package carries zod whole.
      ssr: { noExternal: true, external: ["zod"] },
      build: {
        ssr: true,
        outDir: inRepository("dist/library"),
        target: "node20",
        minify: false,
        rolldownOptions: { input: entries.map((entry) => inRepository(`${entry}.ts`)) },
      },
    });
    await writeDeclarations(entries, inRepository("dist/library/types"));
  },
};

// Taken first, so that a file that is edited during the build is built again.
const stamp = stampOfSources();
removeStamp();
for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) {
  if (!Object.hasOwn(parts, name))
    throw new Error(`The parts are: ${Object.keys(parts).join(", ")}`);
  await parts[name]();
}
if (positionals.length === 0)
  await writeFile(inRepository("dist/THIRD-PARTY-NOTICES.md"), `${noticesText()}\n`);
if (positionals.length === 0 && !values.dev) writeStamp(stamp);
