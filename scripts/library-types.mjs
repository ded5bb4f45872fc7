// Writes the library's declarations. tsc names imports as the source does, by workspace and without
// an extension, and neither resolves in a user's project; so each is rewritten as a relative path.
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join, posix } from "node:path";
import { attempt } from "./setup.mjs";

const IMPORT = /(?<=from "|import\("|^import ")(\.|@casewright\/)[^"]*/gm;

/** `entries` are source paths without extensions. Only what they reach is written. */
export async function writeDeclarations(entries, outDir) {
  const emitted = await mkdtemp(join(tmpdir(), "casewright-types-"));
  const tsc = ["node_modules/typescript/bin/tsc", "-p", "app/tsconfig.library.json"];
  if (!attempt(process.execPath, [...tsc, "--outDir", emitted])) throw new Error("tsc failed");

  const resolve = (name, from) => {
    const path = name.startsWith(".")
      ? posix.join(posix.dirname(from), name)
      : name.replace(/^@casewright\/(\w+)/, "$1/src");
    return existsSync(join(emitted, `${path}.d.ts`)) ? path : posix.join(path, "index");
  };

  const reached = new Set(entries);
  for (const module of reached) {
    const text = await readFile(join(emitted, `${module}.d.ts`), "utf8");
    const rewritten = text.replace(IMPORT, (name) => {
      const target = resolve(name, module);
      reached.add(target);
      return `./${posix.relative(posix.dirname(module), target)}.js`;
    });
    const file = join(outDir, `${module}.d.ts`);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, rewritten);
  }
  await rm(emitted, { recursive: true });
}
