/**
 * What a walkthrough's file is called. One-file scenarios in one folder share `walkthroughs/`, so
 * each puts a mark on its own: `win@manor.json` is `manor.json`'s.
 */
import { entriesOf, Fault, UNSAFE_IN_NAME } from "@casewright/engine/files";
import type { Project } from "@casewright/schemas";

const FOLDER = "walkthroughs/";

export const isWalkthroughFile = (name: string) =>
  name.startsWith(FOLDER) && /^[^./][^/]*\.json$/i.test(name.slice(FOLDER.length));

const stemOf = (file: string) => file.slice(FOLDER.length, -".json".length);

export const hasMark = (file: string, mark: string) => mark !== "" && stemOf(file).endsWith(mark);

// A walkthrough's name is the author's text, so what a file's name cannot hold is written as %XX.
const escapeChar = (char: string) => `%${char.charCodeAt(0).toString(16).padStart(2, "0")}`;
const escapeName = (name: string) =>
  name.replace(/%(?=[0-9a-f]{2})/g, escapeChar).replace(UNSAFE_IN_NAME, escapeChar) || "%";

function nameOf(file: string, mark: string): string {
  const stem = hasMark(file, mark) ? stemOf(file).slice(0, -mark.length) : stemOf(file);
  const name = stem.replace(/%([0-9a-f]{2})/g, (_, code) =>
    String.fromCharCode(Number.parseInt(code, 16)),
  );
  return escapeName(name) === stem ? name : stem;
}

/** The walkthroughs among `files`: the file of each, by its name. */
export function walkthroughNames(mark: string, files: Iterable<string>): Map<string, string> {
  const names = new Map<string, string>();
  for (const file of [...files].filter(isWalkthroughFile)) {
    const name = nameOf(file, mark);
    const twin = names.get(name);
    if (twin) {
      throw new Fault(
        {
          zh: `它和 ${twin} 是同名的通关记录；请给其中一个改名`,
          en: `this and ${twin} are walkthroughs of one name; rename one`,
        },
        { file },
      );
    }
    names.set(name, file);
  }
  return names;
}

export const walkthroughFile = (mark: string, name: string) =>
  `${FOLDER}${escapeName(name)}${mark}.json`;

export function walkthroughFiles(mark: string, project: Project, existing: Iterable<string> = []) {
  const known = walkthroughNames(mark, existing);
  return entriesOf(project.walkthroughs).map(
    ([name, value]) => [known.get(name) ?? walkthroughFile(mark, name), value] as const,
  );
}
