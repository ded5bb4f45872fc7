/** The two pages under measurement, each in a fresh browser context with nothing cached. */
import assert from "node:assert/strict";
import { mkdtemp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import react from "@vitejs/plugin-react";
import { build, preview } from "vite";
import { inRepository, serve } from "../../e2e/support/cli";
import { findChromium } from "../../scripts/programs.mjs";
import type { Mystery } from "./mystery";
import { installProbe } from "./probe";

const VIEWPORT = { width: 1280, height: 720 };
const PATIENCE_MS = 60_000;

export interface Site {
  address: string;
  stop(): Promise<void>;
}

export interface Editor {
  page: Page;
  path: string;
  /** Waits for autosave, then reads one of the project's files. */
  saved(file: string): Promise<string>;
}

export class Stage {
  #baselineBuilt: Promise<unknown> | undefined;

  constructor(
    readonly browser: Browser,
    readonly scratch: string,
  ) {}

  static async launch(scratch: string): Promise<Stage> {
    return new Stage(await chromium.launch({ executablePath: findChromium() }), scratch);
  }

  async withPage<Result>(work: (page: Page) => Promise<Result>): Promise<Result> {
    const page = await this.browser.newPage({ viewport: VIEWPORT, locale: "zh-CN" });
    const errors: Error[] = [];
    page.on("pageerror", (error) => errors.push(error));
    page.setDefaultTimeout(PATIENCE_MS);
    await page.addInitScript(installProbe);
    try {
      const result = await work(page);
      assert.deepEqual(errors, []);
      return result;
    } finally {
      await page.close();
    }
  }

  /** With fresh settings, which would otherwise remember the last measure's view. */
  serveEditor = async (path: string): Promise<Site> =>
    serve(path, { CASEWRIGHT_HOME: await mkdtemp(join(this.scratch, "home-")) });

  async serveBaseline({ scenario: { locations = [], layout } }: Mystery): Promise<Site> {
    const outDir = join(this.scratch, "baseline");
    const config = {
      configFile: false,
      logLevel: "error",
      root: inRepository("bench/editor/baseline"),
      plugins: [react()],
      build: { outDir, emptyOutDir: true },
      preview: { host: "127.0.0.1", port: 0 },
    } satisfies Parameters<typeof build>[0];
    this.#baselineBuilt ??= build(config);
    await this.#baselineBuilt;
    const nodes = locations.map(({ id, title }) => {
      return { id, position: layout?.locations?.[id], data: { label: title } };
    });
    const edges = locations.flatMap(({ id, exits = [] }) =>
      exits.map(({ to }) => ({ id: `${id} ${to}`, source: id, target: to })),
    );
    await writeFile(join(outDir, "graph.json"), JSON.stringify({ nodes, edges }));
    const server = await preview(config);
    return { address: server.resolvedUrls?.local[0] as string, stop: () => server.close() };
  }

  /** The editor, once its first check and its first run of the walkthrough are done. */
  async withEditor(
    subject: Pick<Mystery, "write">,
    work: (editor: Editor) => Promise<void>,
  ): Promise<void> {
    const path = await subject.write();
    await this.#visit(await this.serveEditor(path), async (page) => {
      await page.locator(".status-bar button:has-text('通关记录') [data-tone=success]").waitFor();
      const saved = async (file: string) => {
        await page.locator("html[data-save=saved]").waitFor();
        return readFile(join(path, file), "utf8");
      };
      await work({ page, path, saved });
    });
  }

  async withBaseline(mystery: Mystery, work: (page: Page) => Promise<void>): Promise<void> {
    await this.#visit(await this.serveBaseline(mystery), async (page) => {
      await page.waitForFunction(() => document.querySelector(".react-flow__edge"));
      await work(page);
    });
  }

  async #visit({ address, stop }: Site, work: (page: Page) => Promise<void>): Promise<void> {
    await this.withPage(async (page) => {
      await page.goto(address);
      await work(page);
    }).finally(stop);
  }
}

export const cardOf = (id: string) => `.react-flow__node[data-id="${id}"]`;

/** Clicks a card's title. Playwright's own click would first wait for the page to come to rest. */
export async function clickCard(page: Page, id: string): Promise<void> {
  const { x, y } = await page.evaluate(
    (card) => document.querySelector(card)?.getBoundingClientRect().toJSON(),
    cardOf(id),
  );
  await page.mouse.click(x + 30, y + 16);
}
