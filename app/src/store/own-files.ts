import { realpath } from "node:fs/promises";
import { basename, dirname, join, resolve, sep } from "node:path";
import { Fault } from "@casewright/engine/files";
import { placeOf } from "./project-files";
import { mainFiles } from "./project-layout";

/** Follows links as far as the path exists. */
const realSoFar = (path: string): Promise<string> =>
  realpath(path).catch(async () =>
    dirname(path) === path ? path : join(await realSoFar(dirname(path)), basename(path)),
  );

/** Refuses to write over a file of the project at `source`, or one that it would take for its own. */
export async function refuseOwnFile(source: string, out: string): Promise<void> {
  const { root, head } = await placeOf(source);
  // Windows and macOS ignore case.
  const asFolder = (path: string) => (path + sep).toLowerCase();
  const target = asFolder(await realSoFar(resolve(out)));
  const own = [...mainFiles(head), "assets", "walkthroughs"];
  if (!own.some((name) => target.startsWith(asFolder(join(root, name))))) return;
  throw new Fault(
    {
      zh: "这是项目自己的文件，请写到别处",
      en: "this is one of the project's own files; write somewhere else",
    },
    { file: out },
  );
}
