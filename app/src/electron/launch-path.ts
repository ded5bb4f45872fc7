import { statSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Run from a checkout (`defaultApp`), the main file stands between the program and the path. */
export function pathInArguments(argv: string[], defaultApp: boolean | undefined, folder: string) {
  const named = argv.filter((word) => !word.startsWith("-"))[defaultApp ? 2 : 1];
  if (named === undefined) return undefined;
  // A Linux file manager passes a URL.
  return named.startsWith("file://") ? fileURLToPath(named) : resolve(folder, named);
}

/** The path behind a dropped URL, if it can be a project. A picture that missed its field is not one. */
export function droppedProject(url: string): string | undefined {
  try {
    const path = fileURLToPath(url);
    return /\.(json|zip)$/i.test(path) || statSync(path).isDirectory() ? path : undefined;
  } catch {
    return undefined;
  }
}
