import { realpath } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { reportDiagnostic } from "@casewright/engine/analysis";
import { Fault } from "@casewright/engine/files";
import { type Command, Option } from "commander";
import {
  AUDIENCES,
  type ExportOptions,
  FILE_FORMAT_NAMES,
  FILE_FORMATS,
  type FileFormat,
  type FileFormatName,
} from "../export/formats";
import { obstacles, refusalText } from "../export/obstacles";
import { placeOf } from "../store/project-files";
import { HEAD_FILE, PARTS } from "../store/project-layout";
import { readProject } from "../store/read-project";
import { replaceFile } from "../store/write-file";
import { writeProjectFolder } from "../store/write-folder";
import { jsonOption, language, localize, PATH_HELP, report } from "./terminal";

interface Options {
  to: FileFormatName | "folder";
  for: ExportOptions["audience"];
  out: string;
  json?: boolean;
}

export function addExport(program: Command): void {
  program
    .command("export")
    .description(
      localize({ zh: "把剧本导出为另一种形式", en: "write the scenario in another form" }),
    )
    .argument("<path>", PATH_HELP)
    .addOption(
      new Option("--to <format>", localize({ zh: "导出的形式", en: "the form to write" }))
        .choices(["folder", ...FILE_FORMAT_NAMES])
        .makeOptionMandatory(),
    )
    .addOption(
      new Option(
        "--for <reader>",
        localize({ zh: "手册和地图给谁看", en: "whom a book or map is for" }),
      )
        .choices(AUDIENCES)
        .default("keeper"),
    )
    .requiredOption("--out <file>", localize({ zh: "写到哪里", en: "where to write it" }))
    .addOption(jsonOption())
    .action(run);
}

async function run(path: string, options: Options): Promise<void> {
  const contents = await readProject(path);
  const out = resolve(options.out);
  if (options.to === "folder") await writeProjectFolder(out, contents);
  else {
    const format: FileFormat = FILE_FORMATS[options.to];
    const diagnostics = obstacles(contents, format).map((error) =>
      reportDiagnostic(contents.scenario, error, language),
    );
    if (diagnostics.length > 0) {
      const lines = diagnostics.map(
        ({ at, message }) => `  ${[at.table, at.id].filter(Boolean).join(" ")}: ${message}`,
      );
      const text = () => [`${path}: ${localize(refusalText(lines.length))}`, ...lines].join("\n");
      return report(options, { value: { diagnostics }, text, failed: true });
    }
    const data = await format.make(contents, { audience: options.for, language });
    await refuseOwnFile(path, out);
    await replaceFile(out, data);
  }
  report(options, {
    value: { out },
    text: () => localize({ zh: `已导出到 ${out}`, en: `Wrote ${out}` }),
  });
}

async function refuseOwnFile(source: string, out: string): Promise<void> {
  const { root, head } = await placeOf(source);
  const folder = await realpath(dirname(out)).catch(() => dirname(out));
  const target = await realpath(out).catch(() => join(folder, basename(out)));
  const own = [head, ...(head === HEAD_FILE ? PARTS.map((part) => `${part}.json`) : [])];
  if (folder !== join(root, "walkthroughs") && !own.some((name) => join(root, name) === target))
    return;
  throw new Fault(
    {
      zh: "这是项目自己的文件，请导出到别处",
      en: "this is one of the project's own files; export somewhere else",
    },
    { file: out },
  );
}
