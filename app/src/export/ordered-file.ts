/** An export as the editor asks for it: checked, made and named. */
import { checkScenario, isError } from "@casewright/engine/analysis";
import { Fault, toFileName } from "@casewright/engine/files";
import { languageOf } from "@casewright/engine/format";
import { nameOf } from "@casewright/engine/prose";
import { PURPOSES } from "@casewright/engine/publish";
import type { Project } from "@casewright/schemas";
import { readAsset } from "../store/assets";
import type { ExportOptions, FileFormat } from "./file-format";
import { errorsInTheWay, FILE_FORMATS, type FileFormatName, makeFile, purposeOf } from "./formats";

export interface FileOrder {
  to: FileFormatName;
  options: ExportOptions;
  project: Project;
  /** The project's folder, and the paths under its `assets/`. */
  root: string;
  assets: string[];
}

export interface Progress {
  stage: "checking" | "writing" | "assets";
  /** Of the pictures and sounds. Not all of them need be used. */
  done?: number;
  total?: number;
}

export async function orderedFile(
  { to, options, project, root, assets }: FileOrder,
  report: (progress: Progress) => void,
) {
  const { scenario } = project;
  const { audience, investigator } = options;
  const format: FileFormat = FILE_FORMATS[to];
  const purpose = purposeOf(to, audience, investigator);
  report({ stage: "checking" });
  const errors =
    format.refusesErrors || audience === "player" ? checkScenario(scenario).filter(isError) : [];
  if (errors.length > 0) throw new Fault(errorsInTheWay(errors.length));

  report({ stage: "writing" });
  const seen = new Set<string>();
  const read = (name: string) => {
    const done = seen.add(name).size;
    report(
      done < assets.length ? { stage: "assets", done, total: assets.length } : { stage: "writing" },
    );
    return readAsset(root, name);
  };
  const data = await makeFile(format, { ...project, assets, readAsset: read }, options);

  // A keeper's file must not be mistaken for the players' of the same format.
  const hasVersions = to === "screen" || new Set(Object.values(format.purposes)).size > 1;
  const version = hasVersions ? ` - ${PURPOSES[purpose].title[languageOf(scenario)]}` : "";
  const reader = investigator ? ` - ${toFileName(nameOf(scenario, investigator))}` : "";
  return { name: toFileName(`${scenario.title}`) + version + reader + format.extension, data };
}
