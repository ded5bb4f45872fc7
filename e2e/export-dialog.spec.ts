import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import type { Route } from "@playwright/test";
import { unzipSync } from "fflate";
import { imageMeta } from "image-meta";
import { getDocumentProxy } from "unpdf";
import { ledger, puzzles } from "../engine/test/conformance";
import { expect, inRepository, test } from "./support";

test("the dialog makes each thing for its own reader", async ({ openEditor }, testInfo) => {
  const { page } = await openEditor(inRepository("sample-projects/boarding-house-ledger"));
  const dialog = page.getByRole("dialog");
  const choose = async (...names: string[]) => {
    await page.getByRole("button", { name: "导出", exact: true }).click();
    for (const name of names) await dialog.getByRole("radio", { name, exact: true }).check();
  };

  await choose("守秘人手册", "PDF");
  await expect(dialog.getByRole("list", { name: "导出前的检查" })).toContainText("没有错误");
  await expect(dialog).toContainText("不要发给玩家");
  expect(
    (await new AxeBuilder({ page }).setLegacyMode().include("[role=dialog]").analyze()).violations,
  ).toEqual([]);

  await test.step("printing shows the book, pictures loaded, with no new window", async () => {
    // A test cannot answer the system's print dialog.
    await page.evaluate(() =>
      new MutationObserver(() => {
        const view = document.querySelector<HTMLIFrameElement>(".export-print")?.contentWindow;
        if (!view) return;
        view.print = () => {
          const loaded = [...view.document.images].filter((image) => image.naturalWidth > 0);
          document.body.dataset.printed = `${document.title}, ${loaded.length} pictures`;
        };
      }).observe(document.body, { childList: true }),
    );
    await dialog.getByRole("button", { name: "打印…" }).click();
    await expect(page.locator("body")).toHaveAttribute(
      "data-printed",
      /^寄宿公寓账本 - 守秘人手册, [2-9] pictures$/,
    );
    await expect(page.frameLocator(".export-print").locator("body")).toContainText("顾长庚");
    await page.keyboard.press("Escape");
  });

  // Electron hands a download to the system's save dialog, which a test cannot answer.
  if (testInfo.project.name === "electron") return;
  const exported = async (...names: string[]) => {
    await choose(...names);
    const arrived = page.waitForEvent("download");
    await dialog.getByRole("button", { name: "导出" }).click();
    const file = await arrived;
    return { name: file.suggestedFilename(), data: readFileSync(await file.path()) };
  };
  for (const [choices, name, has, lacks] of [
    [[], ".html", 'id="edition"', "顾长庚"],
    [["玩家资料", "Markdown"], " - 玩家资料.md", "福安里", "顾长庚"],
    [["守秘人手册", "Word"], " - 守秘人手册.docx", "word/document.xml", "<html"],
    [["守秘人地图", "SVG"], " - 守秘人地图.svg", "七号仓", "loc."],
    [["单个 JSON 文件"], ".json", "顾长庚", "steps"],
  ] as const) {
    const file = await exported(...choices);
    expect([file.name, file.data.includes(has), file.data.includes(lacks)]).toEqual([
      `寄宿公寓账本${name}`,
      true,
      false,
    ]);
  }
  const [svg, png] = [await exported("玩家地图", "SVG"), await exported("玩家地图", "PNG")];
  expect(svg.data.includes("七号仓")).toBe(false);
  expect(png.name).toBe("寄宿公寓账本 - 玩家地图.png");
  expect(imageMeta(png.data)).toMatchObject({
    type: "png",
    width: 2 * (imageMeta(svg.data).width ?? 0),
  });
});

test("with errors, only drafts can be exported, and the dialog leads to the problems", async ({
  openEditor,
}) => {
  const { page } = await openEditor({ ...ledger.scenario, start: "loc.nowhere" });
  const dialog = page.getByRole("dialog");
  await page.getByRole("button", { name: "导出", exact: true }).click();
  await expect(dialog).toContainText(/1 个错误.*nowhere/);
  await expect(dialog.getByRole("button", { name: "导出" })).toBeDisabled();
  await dialog.getByRole("radio", { name: "项目文件夹" }).check();
  await expect(dialog.getByRole("button", { name: "导出" })).toBeEnabled();
  await dialog.getByRole("button", { name: "查看问题" }).click();
  await expect(page.locator(".problem-list")).toContainText("找不到地点“nowhere”");
});

test("the dialog tells the solver's verdict before anything is exported", async ({
  openEditor,
}) => {
  const stuck = puzzles.find(({ name }) => name === "forgotten-lamp");
  const { page } = await openEditor(stuck?.scenario);
  await page.getByRole("button", { name: "导出", exact: true }).click();
  await expect(page.getByRole("list", { name: "导出前的检查" })).toContainText("无法到达任何结局");
  await page.getByRole("button", { name: "查看可解性" }).click();
  await expect(page.locator(".remarks [data-kind=stuck]")).toBeVisible();
});

test("the dialog shows the book's real pages, and gives each player a file", async ({
  openEditor,
  browser,
}, testInfo) => {
  test.skip(testInfo.project.name === "electron", "It prints with a browser of its own");
  const { page } = await openEditor(inRepository("sample-projects/the-fourth-sleep"));
  const dialog = page.getByRole("dialog");
  const count = dialog.locator("output");
  const book = dialog.frameLocator("iframe");
  await page.getByRole("button", { name: "导出", exact: true }).click();
  await dialog.getByRole("radio", { name: "守秘人手册" }).check();
  await expect(count).toHaveText(/^1 \/ \d\d$/);
  await dialog.getByRole("button", { name: "下一页" }).click();
  await expect(book.locator("nav")).toBeInViewport();

  await test.step("the pages and the contents' numbers are those of the PDF", async () => {
    const shown = await book.locator("html").evaluate((root) => {
      const copy = root.cloneNode(true) as HTMLElement;
      copy.className = "";
      copy.querySelector("body")?.removeAttribute("style");
      const entries = [...copy.querySelectorAll("nav a")] as HTMLAnchorElement[];
      return {
        html: copy.outerHTML,
        entries: entries.map(({ hash, dataset }) => [hash.slice(1), Number(dataset.page)] as const),
      };
    });
    const sheet = await browser.newPage();
    await sheet.setContent(`<!doctype html>${shown.html}`);
    const printed = await sheet.pdf({ preferCSSPageSize: true, outline: true, tagged: true });
    await sheet.close();
    const pdf = await getDocumentProxy(new Uint8Array(printed));
    const pageOf = async (anchor: string) =>
      (await pdf.getPageIndex((await pdf.getDestination(anchor))?.[0])) + 1;
    expect(
      await Promise.all(shown.entries.map(async ([anchor]) => [anchor, await pageOf(anchor)])),
    ).toEqual(shown.entries);
    await expect(count).toHaveText(`2 / ${pdf.numPages}`);
  });

  await dialog.getByRole("combobox").selectOption("都不印");
  await expect(book.locator("body")).not.toContainText("前提：");

  await dialog.getByRole("radio", { name: "个人 HO" }).check();
  await expect(book.locator("body")).toContainText("只给纪南乔的玩家");
  const arrived = page.waitForEvent("download");
  await dialog.getByRole("button", { name: "导出" }).click();
  expect(Object.keys(unzipSync(readFileSync(await (await arrived).path())))).toEqual(
    ["纪南乔", "贺长庚", "唐允中", "费小菱"].map((name) => `大眠 - 个人 HO - ${name}.docx`),
  );
});

test("an export goes on behind its dialog, and can be stopped", async ({ openEditor }) => {
  const { page } = await openEditor(ledger.scenario);
  const held: Route[] = [];
  await page.route("**/export/file", (route) => void held.push(route));
  const downloads: string[] = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  const start = async () => {
    await page.getByRole("button", { name: "导出", exact: true }).click();
    await page.getByRole("dialog").getByRole("button", { name: "导出", exact: true }).dblclick();
    await page.getByRole("button", { name: "回去继续写" }).click();
  };
  const progress = page.getByRole("progressbar", { name: "正在导出…" });

  await start();
  await page.getByRole("button", { name: "停止导出" }).click();
  await expect(progress).toBeHidden();

  await start();
  await expect(progress).toBeVisible();
  await expect.poll(() => held.length).toBe(2);
  await held[1]?.continue();
  await expect(page.getByText(/已导出/).first()).toBeVisible();
  await expect(progress).toBeHidden();
  await expect.poll(() => downloads).toEqual([`${ledger.scenario.title}.html`]);
});
