// Fails if any files, or any folders of one level, import each other in a circle. Types count too.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { inRepository } from "./setup.mjs";

const PACKAGES = ["schemas/src", "engine/src", "app/src", "renderer/src"];
/** Those whose folders must import each other one way. */
const LEVELS = [...PACKAGES, "renderer/src/parts", "renderer/src/workbench"];
const IMPORT = /(?:from |import\(?)\s*"(\.[^"]*|@casewright\/[^"]*)"/g;

function resolve(name, importer) {
  const path = name.startsWith(".")
    ? posix.join(posix.dirname(importer), name)
    : name.replace(/^@casewright\/(\w+)/, "$1/src");
  return [`${path}.ts`, `${path}.tsx`, `${path}/index.ts`, `${path}/index.tsx`].find((file) =>
    existsSync(inRepository(file)),
  );
}

const imports = PACKAGES.flatMap((root) =>
  readdirSync(inRepository(root), { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${root}/${name.replaceAll("\\", "/")}`)
    .flatMap((from) =>
      [...readFileSync(inRepository(from), "utf8").matchAll(IMPORT)]
        .map(([, name]) => ({ from, to: resolve(name, from) }))
        .filter(({ to }) => to),
    ),
);

/** Each cycle, as the imports along it. `nodeOf` says what a file counts as, if anything. */
function cycles(nodeOf) {
  const edges = new Map();
  for (const edge of imports) {
    const [from, to] = [nodeOf(edge.from), nodeOf(edge.to)];
    if (from && to && from !== to) edges.set(from, (edges.get(from) ?? new Map()).set(to, edge));
  }
  const seen = new Set();
  const visit = (node, path) => {
    const start = path.findIndex(({ from }) => nodeOf(from) === node);
    if (start >= 0) return [path.slice(start)];
    if (seen.has(node)) return [];
    seen.add(node);
    return [...(edges.get(node) ?? [])].flatMap(([next, edge]) => visit(next, [...path, edge]));
  };
  return [...edges.keys()].flatMap((node) => visit(node, []));
}

const within = (level) => (file) =>
  file.startsWith(`${level}/`) && file.slice(level.length + 1).split("/")[0];

for (const [what, nodeOf] of [
  ["files", (file) => file],
  ...LEVELS.map((level) => [`folders of ${level}`, within(level)]),
]) {
  // One wrong import can close dozens, and the shortest show it best.
  const found = cycles(nodeOf).sort((a, b) => a.length - b.length);
  for (const cycle of found.slice(0, 5)) {
    console.error(`A cycle of ${what}:`);
    for (const { from, to } of cycle) console.error(`  ${from} → ${to}`);
    process.exitCode = 1;
  }
}
