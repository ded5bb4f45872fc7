import { faultText } from "@casewright/engine/files";
import { Command, CommanderError } from "commander";
import { description, version } from "../../../package.json";
import { toFault } from "../store/to-fault";
import { addCheck } from "./check";
import { addExport } from "./export";
import { addMcp } from "./mcp";
import { addPlay } from "./play";
import { addRehearse } from "./rehearse";
import { addServe } from "./serve";
import { addSolve } from "./solve";
import { EXIT, language, localize, printable } from "./terminal";
import { addTest } from "./test";

const program = new Command("casewright")
  .description(localize({ zh: "能证明谜案可以通关的调查剧本编辑器", en: description }))
  .version(version)
  .exitOverride();

addPlay(program);
addTest(program);
addCheck(program);
addSolve(program);
addExport(program);
addServe(program);
addMcp(program);
addRehearse(program);

function refuse(error: unknown): void {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  const { data } = toFault(error);
  const message = faultText(data, language);
  // Commander has printed its own message already.
  if (!(error instanceof CommanderError)) console.error(printable(message));
  if (process.argv.includes("--json")) {
    const { cause, ...place } = data;
    console.log(JSON.stringify({ error: { message, ...place } }, null, 2));
  }
  process.exitCode = EXIT.notUnderstood;
}

// A reader such as `head` may stop listening early.
process.stdout.on("error", () => process.exit());
await program.parseAsync().catch(refuse);
