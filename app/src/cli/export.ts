import { realpath } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { checkScenario, reportDiagnostic } from "@casewright/engine/analysis";
import { Fault } from "@casewright/engine/files";
import { PURPOSES } from "@casewright/engine/publish";
import { AUDIENCES, type Audience } from "@casewright/schemas";
import { type Command, InvalidArgumentError, Option } from "commander";
import {
  FILE_FORMAT_NAMES,
  FILE_FORMATS,
  type FileFormat,
  type FileFormatName,
  purposeOf,
} from "../export/formats";
import { refusalText } from "../export/obstacles";
import { placeOf } from "../store/project-files";
import { HEAD_FILE, PARTS } from "../store/project-layout";
import { readProject } from "../store/read-project";
import { replaceFile } from "../store/write-file";
import { writeProjectFolder } from "../store/write-folder";
import { problemLines, verdictLines } from "./preflight";
import { jsonOption, language, localize, PATH_HELP, printable, report } from "./terminal";

interface Options {
  to: FileFormatName | "folder";
  for: Audience;
  out: string;
  seconds?: number;
  json?: boolean;
}

const SOLVER_SECONDS = 5;

function parseSeconds(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError(
    localize({ zh: "应为 0 或正数。", en: "It must be 0 or a positive number." }),
  );
}

const tell = (lines: string[]) => console.error(printable(lines.join("\n")));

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
    .option(
      "--seconds <n>",
      localize({
        zh: `先用几秒检查可解性，0 表示不检查（默认 ${SOLVER_SECONDS}；folder 和 json 默认 0）`,
        en: `the solver's time before exporting; 0 skips it (default: ${SOLVER_SECONDS}, or 0 for folder and json)`,
      }),
      parseSeconds,
    )
    .addOption(jsonOption())
    .action(run);
}

async function run(path: string, options: Options): Promise<void> {
  const purpose = PURPOSES[purposeOf(options.to, options.for)];
  const contents = await readProject(path);
  const { scenario } = contents;
  const out = resolve(options.out);
  const format: FileFormat | undefined =
    options.to === "folder" ? undefined : FILE_FORMATS[options.to];
  const problems = checkScenario(scenario, contents);
  const errors = problems.filter(({ severity }) => severity === "error");
  if (format?.refusesErrors && errors.length > 0) {
    const diagnostics = errors.map((error) => reportDiagnostic(scenario, error, language));
    const lines = diagnostics.map(
      ({ at, message }) => `  ${[at.table, at.id].filter(Boolean).join(" ")}: ${message}`,
    );
    const text = () => [`${path}: ${localize(refusalText(lines.length))}`, ...lines].join("\n");
    return report(options, { value: { diagnostics }, text, failed: true });
  }
  if (format) await refuseOwnFile(path, out);

  tell(problemLines(scenario, problems));
  const isWorkingCopy = options.to === "folder" || options.to === "json";
  const { seconds = isWorkingCopy ? 0 : SOLVER_SECONDS } = options;
  if (seconds > 0 && errors.length === 0) tell(verdictLines(scenario, seconds));
  tell([
    localize(purpose.use),
    localize({ zh: "会透露：", en: "Gives away: " }) + localize(purpose.givesAway),
  ]);

  if (format) {
    const made = format.make(contents, { audience: options.for, distFolder: import.meta.dirname });
    await replaceFile(out, await made);
  } else await writeProjectFolder(out, contents);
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
