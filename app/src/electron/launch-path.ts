import { resolve } from "node:path";
import { fileURLToPath } from "node:url";

/** Run from a checkout (`defaultApp`), the main file stands between the program and the path. */
export function pathInArguments(argv: string[], defaultApp: boolean | undefined, folder: string) {
  const named = argv.filter((word) => !word.startsWith("-"))[defaultApp ? 2 : 1];
  if (named === undefined) return undefined;
  // A Linux file manager passes a URL.
  return named.startsWith("file://") ? fileURLToPath(named) : resolve(folder, named);
}
