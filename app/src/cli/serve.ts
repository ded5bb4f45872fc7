import { resolve } from "node:path";
import type { Command } from "commander";
import open from "open";
import { createBackend } from "../server/backend";
import { createHandler } from "../server/handler";
import { browserHost } from "../server/host";
import { listenOnLoopback } from "../server/loopback";
import { language, localize, PATH_HELP, parseInteger } from "./terminal";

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
      const workerFile = resolve(import.meta.dirname, "cli-worker.js");
      const backend = createBackend({ ...browserHost(import.meta.dirname), workerFile });
      if (path !== undefined)
        backend.given = await backend.workspace.openOrBegin(resolve(path), language);
      const handler = createHandler(backend);
      const { address } = await listenOnLoopback(handler.fetch, options.port);
      console.log(address);
      // The first answer is slow, so it is given while the browser starts.
      void handler.request("/");
      console.error(
        localize({
          zh: "编辑器在上面的地址运行。编辑期间请不要关闭此窗口；按 Ctrl+C 退出。",
          en: "The editor is at the address above. Keep this window open while you work; Ctrl+C stops it.",
        }),
      );
      // With no browser to open, the printed address is all that is needed.
      if (options.open) await open(address).catch(() => {});
    });
}
