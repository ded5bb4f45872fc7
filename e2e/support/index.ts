import { cp, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { readProject } from "../../app/src/store/read-project";
import { findElectron } from "../../scripts/programs.mjs";
import { serve } from "./cli";
import { launchElectron } from "./electron";

export { casewright, inRepository } from "./cli";
export { expect };

/** A scenario, or the path of a project in any form. Either is copied; with neither, the start screen opens. */
type Source = object | string | undefined;

interface OpenOptions {
  walkthroughs?: Record<string, object>;
  env?: Record<string, string>;
  /** Opens the path itself rather than a copy. */
  inPlace?: boolean;
}

async function copyInto(folder: string, source: Source, { walkthroughs = {} }: OpenOptions) {
  if (typeof source === "string") {
    const path = join(folder, basename(source));
    await cp(source, path, { recursive: true });
    return path;
  }
  await mkdir(join(folder, "walkthroughs"), { recursive: true });
  await writeFile(join(folder, "scenario.json"), JSON.stringify(source, null, 2));
  for (const [name, walkthrough] of Object.entries(walkthroughs)) {
    await writeFile(join(folder, "walkthroughs", `${name}.json`), JSON.stringify(walkthrough));
  }
  return folder;
}

export interface Editor {
  page: Page;
  /** Where the project is. */
  path: string;
  /** Waits for autosave, then reads the project from disk. */
  saved(): ReturnType<typeof readProject>;
  /** Kills the back end. */
  stop(): Promise<void>;
}

export const test = base.extend<{
  /** A folder of this test's own. User data is in its `home/`. */
  scratch: string;
  /** Console errors that the test expects; push to it. Any other fails the test. */
  expectedErrors: RegExp[];
  openEditor(source?: Source, options?: OpenOptions): Promise<Editor>;
}>({
  scratch: async ({ browserName }, use) => {
    const folder = await mkdtemp(join(tmpdir(), `casewright ${browserName} 测试-`));
    await use(folder);
    await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  },

  expectedErrors: async ({ scratch: _ }, use) => use([]),

  openEditor: async ({ page: tab, scratch, expectedErrors, locale, viewport }, use, testInfo) => {
    const inElectron = testInfo.project.name === "electron";
    testInfo.skip(inElectron && !findElectron(), "Electron's binary is not installed");
    const errors = new Set<string>();
    const stops: (() => Promise<void>)[] = [];

    const watch = (page: Page) => {
      page.on("pageerror", (error) => errors.add(error.stack ?? error.message));
      page.on("console", (message) => {
        if (message.type() === "error") errors.add(`${message.text()} ${message.location().url}`);
      });
      page.on("dialog", (dialog) => dialog.type() === "beforeunload" && dialog.accept());
    };
    watch(tab);

    const inBrowser = async (path: string | undefined, env: Record<string, string>) => {
      await tab.goto("about:blank");
      const { address, stop } = await serve(path, env);
      stops.push(stop);
      await tab.goto(address);
      return { page: tab, stop };
    };

    const inShell = async (path: string | undefined, env: Record<string, string>) => {
      // The shell is single-instance.
      for (const stop of stops.splice(0)) await stop();
      const args = [`--lang=${locale}`, ...(path ? [path] : [])];
      const { page, stop } = await launchElectron(args, env, scratch);
      stops.push(stop);
      watch(page);
      if (viewport) await page.setViewportSize(viewport);
      return { page, stop };
    };

    await use(async (source, options = {}) => {
      const path =
        source === undefined || options.inPlace
          ? (source as string | undefined)
          : await copyInto(await mkdtemp(join(scratch, "项目-")), source, options);
      const env = { CASEWRIGHT_HOME: join(scratch, "home"), ...options.env };
      const { page, stop } = await (inElectron ? inShell : inBrowser)(path, env);
      const root = page.locator("html");
      await expect(root).toHaveAttribute("data-project");
      // The bars, and the shortcuts that features offer, follow the first view.
      await page.locator(".project-status, main:not(.pane)").first().waitFor({ state: "attached" });
      const saved = async () => {
        await expect(root).toHaveAttribute("data-save", "saved");
        return readProject((await root.getAttribute("data-project")) ?? "");
      };
      return { page, path: (await root.getAttribute("data-project")) ?? "", saved, stop };
    });

    const unexpected = [...errors].filter((error) => !expectedErrors.some((p) => p.test(error)));
    for (const stop of stops) await stop();
    expect(unexpected, "console errors").toEqual([]);
  },
});
