import { resolve } from "node:path";
import type { Command } from "commander";
import envPaths from "env-paths";
import open from "open";
import { createHandler } from "../server/handler";
import { listenOnLoopback } from "../server/loopback";
import { OpenProject } from "../store/open-project";
import { localize, PATH_HELP, parseInteger } from "./terminal";

export function addServe(program: Command): void {
  program
    .command("serve")
    .description(localize({ zh: "在浏览器中打开编辑器", en: "open the editor in a browser" }))
    .argument("[path]", PATH_HELP)
    .option(
      "--port <n>",
      localize({ zh: "端口；0 表示任选", en: "0 picks a free one" }),
      parseInteger,
      0,
    )
    .option("--no-open", localize({ zh: "只显示地址", en: "only print the address" }))
    .action(async (path: string | undefined, options: { port: number; open: boolean }) => {
      const userDataFolder =
        process.env.CASEWRIGHT_HOME ?? envPaths("casewright", { suffix: "" }).data;
      const handler = createHandler(
        { name: "browser", distFolder: import.meta.dirname, userDataFolder },
        path === undefined ? undefined : new OpenProject(resolve(path)),
      );
      const { address } = await listenOnLoopback(handler.fetch, options.port);
      console.log(address);
      if (options.open) await open(address);
    });
}
