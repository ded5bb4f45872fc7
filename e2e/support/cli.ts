import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { inRepository } from "../../scripts/setup.mjs";

export { inRepository };

const CLI = inRepository("dist/cli.js");
const HOME = inRepository("test-results/home");

/** Runs the built command line to its end. `json` is its output, parsed. */
export function casewright(args: string[], { env = {}, input = "", timeout = 0 } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    env: { ...process.env, LC_ALL: "en_US.UTF-8", CASEWRIGHT_HOME: HOME, ...env },
    input,
    timeout,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  return {
    status,
    stdout,
    stderr,
    get json() {
      return JSON.parse(stdout);
    },
  };
}

/** Starts the built `casewright serve`, and waits for its address. */
export async function serve(path: string | undefined, env: Record<string, string>) {
  const child = spawn(process.execPath, [CLI, "serve", ...(path ? [path] : []), "--no-open"], {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  let errors = "";
  child.stderr.on("data", (chunk) => {
    errors += chunk;
  });
  const exited = once(child, "close");
  const stop = async () => {
    child.kill("SIGKILL");
    await exited;
  };
  for await (const address of createInterface(child.stdout)) return { address, stop };
  await exited;
  throw new Error(`casewright serve did not start: ${errors}`);
}
