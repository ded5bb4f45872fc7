// Gathers the licence of every package that a build puts into dist/. Vite's own list misses workers.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(licen[cs]e|copying|notice|third-?party)(?!.*\.[cm]?js$)/i;

const folders = new Set();

export const notePackages = () => ({
  name: "note-packages",
  generateBundle(_options, bundle) {
    for (const id of Object.values(bundle).flatMap((file) => file.moduleIds ?? [])) {
      const folder = PACKAGE_FOLDER.exec(id.replaceAll("\\", "/"))?.[0];
      if (folder) folders.add(folder);
    }
  },
});

function notice(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license, repository } = JSON.parse(read("package.json"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => read(entry.name));
  const source = `Source: ${repository?.url ?? repository ?? `the npm package ${name}`}`;
  return [`## ${name} ${version} (${license ?? "see below"})`, source, ...texts].join("\n\n");
}

export const noticesText = () =>
  [
    "# Third-party notices\n\nCasewright's built files contain these packages, each under its own licence.",
    ...new Set([...folders].map(notice).sort()),
  ].join("\n\n");
