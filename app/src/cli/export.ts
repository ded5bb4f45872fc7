import { once } from "node:events";
import { resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Worker } from "node:worker_threads";
import { checkScenario, isError, reportDiagnostic } from "@casewright/engine/analysis";
import { Fault } from "@casewright/engine/files";
import { PURPOSES } from "@casewright/engine/publish";
import type { Scenario } from "@casewright/schemas";
import { AUDIENCES, type Audience } from "@casewright/schemas";
import { type Command, InvalidArgumentError, Option } from "commander";
import { Destination } from "../export/destination";
import type { FileFormat } from "../export/file-format";
import {
  errorsInTheWay,
  FILE_FORMAT_NAMES,
  FILE_FORMATS,
  type FileFormatName,
  makeFile,
  purposeOf,
} from "../export/formats";
import { userDataFolder } from "../server/host";
import { refuseOwnFile } from "../store/own-files";
import { readProject } from "../store/read-project";
import { exportFolder } from "../store/write-folder";
import { problemLines } from "./preflight";
import { jsonOption, language, localize, PATH_HELP, printable, report } from "./terminal";

interface Options {
  to: FileFormatName | "folder";
  for: Audience;
  investigator?: string;
  out: string;
  force?: boolean;
  seconds?: number;
  json?: boolean;
}

const SOLVER_SECONDS = 2;

function parseSeconds(text: string): number {
  if (/^\d+(\.\d+)?$/.test(text)) return Number(text);
  throw new InvalidArgumentError(
    localize({ zh: "应为 0 或正数。", en: "It must be 0 or a positive number." }),
  );
}

const tell = (lines: string[]) => console.error(printable(lines.join("\n")));

/** On a thread of its own, while the file is being made. */
async function solveMeanwhile(scenario: Scenario, seconds: number): Promise<string[]> {
  const thread = resolve(import.meta.dirname, "cli-verdict-thread.js");
  const [lines] = await once(new Worker(thread, { workerData: { scenario, seconds } }), "message");
  return lines;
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
    .addOption(
      new Option(
        "--investigator <id>",
        localize({
          zh: "只给这位调查员的玩家，含他的 HO",
          en: "for this investigator's player alone, with their private handout",
        }),
      ).implies({ for: "player" }),
    )
    .requiredOption("--out <file>", localize({ zh: "写到哪里", en: "where to write it" }))
    .option(
      "--force",
      localize({
        zh: "已有的文件被改动过或另有来历，也照样覆盖",
        en: "replace a file that was edited, or is not such an export",
      }),
    )
    .option(
      "--seconds <n>",
      localize({
        zh: `导出的同时用几秒检查可解性，0 表示不检查（默认 ${SOLVER_SECONDS}；folder 和 json 默认 0）`,
        en: `the solver's time, while exporting; 0 skips it (default: ${SOLVER_SECONDS}, or 0 for folder and json)`,
      }),
      parseSeconds,
    )
    .addOption(jsonOption())
    .action(run);
}

async function run(path: string, options: Options): Promise<void> {
  const { investigator } = options;
  if (investigator !== undefined && options.for === "keeper") {
    throw new Fault({
      zh: "--investigator 导出的是给玩家的文件，不能和 --for keeper 一起用",
      en: "--investigator makes a player's file, and cannot go with --for keeper",
    });
  }
  const purposeName = purposeOf(options.to, options.for, investigator);
  const purpose = PURPOSES[purposeName];
  const contents = await readProject(path);
  const { scenario } = contents;
  const out = resolve(options.out);
  const format: FileFormat | undefined =
    options.to === "folder" ? undefined : FILE_FORMATS[options.to];
  const problems = checkScenario(scenario, contents);
  const errors = problems.filter(isError);
  if ((format?.refusesErrors || options.for === "player") && errors.length > 0) {
    const diagnostics = errors.map((error) => reportDiagnostic(scenario, error, language));
    const lines = diagnostics.map(
      ({ at, message }) => `  ${[at.table, at.id].filter(Boolean).join(" ")}: ${message}`,
    );
    const text = () => [`${path}: ${localize(errorsInTheWay(lines.length))}`, ...lines].join("\n");
    return report(options, { value: { diagnostics }, text, failed: true });
  }
  await refuseOwnFile(path, out);

  tell(problemLines(scenario, problems));
  // Optimising the WebAssembly that draws a Word book's maps takes longer than a few maps do.
  setFlagsFromString("--wasm-tiering-budget=200000000");
  const isWorkingCopy = options.to === "folder" || options.to === "json";
  const { seconds = isWorkingCopy ? 0 : SOLVER_SECONDS } = options;
  const [verdict, made] = await Promise.all([
    seconds > 0 && errors.length === 0 && solveMeanwhile(scenario, seconds),
    format &&
      makeFile(format, contents, {
        audience: options.for,
        investigator,
        distFolder: import.meta.dirname,
      }),
  ]);
  if (verdict) tell(verdict);
  tell([
    localize(purpose.use),
    localize({ zh: "会透露：", en: "Gives away: " }) + localize(purpose.givesAway),
  ]);

  if (made !== undefined) {
    await new Destination(
      out,
      userDataFolder(),
      purposeName,
      [scenario.id, investigator ?? []].flat().join(" "),
    ).write(made, options.force);
  } else await exportFolder(out, contents);
  report(options, {
    value: { out },
    text: () => localize({ zh: `已导出到 ${out}`, en: `Wrote ${out}` }),
  });
}
