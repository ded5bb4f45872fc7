import { faultText } from "@casewright/engine/files";
import { Command, CommanderError } from "commander";
import { description, version } from "../../../package.json";
import { toFault } from "../store/to-fault";
import { EXIT, language, localize, printable } from "./terminal";

/** Loading them all takes longer than most of them take to run. */
const COMMANDS = new Map([
  ["play", async () => (await import("./play")).addPlay],
  ["test", async () => (await import("./test")).addTest],
  ["check", async () => (await import("./check")).addCheck],
  ["solve", async () => (await import("./solve")).addSolve],
  ["simulate", async () => (await import("./simulate")).addSimulate],
  ["import", async () => (await import("./import")).addImport],
  ["export", async () => (await import("./export")).addExport],
  ["serve", async () => (await import("./serve")).addServe],
  ["mcp", async () => (await import("./mcp")).addMcp],
  ["rehearse", async () => (await import("./rehearse")).addRehearse],
]);

const program = new Command("casewright")
  .description(localize({ zh: "能证明谜案可以通关的调查剧本编辑器", en: description }))
  .version(version)
  .exitOverride();

const named = COMMANDS.get(process.argv[2] ?? "");
for (const load of named ? [named] : COMMANDS.values()) (await load())(program);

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
