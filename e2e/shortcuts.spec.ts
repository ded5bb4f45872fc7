import type { Page } from "@playwright/test";
import { ledger } from "../engine/test/conformance";
import { expect, test } from "./support";
import { openView } from "./support/authoring";

const WINDOW_WIDE = ["项目", "编辑", "新建", "转到", "视图", "试玩", "帮助"];

/** Each view, with something that is there once it has offered its commands. */
const VIEWS = {
  地图: ".map-card",
  数据库: ".grid",
  事件: ".commands",
  剧情: ".story-card",
  源码: ".source-status",
};

/** The keys in the sheet: the whole window's, then those of each part that handles its own. */
async function keysByScope(page: Page) {
  await page.getByRole("banner").getByRole("tab", { selected: true }).press("F1");
  await expect(page.locator(".shortcut-sheet")).toBeVisible();
  const scopes = new Map<string, string[]>();
  for (const section of await page.locator(".shortcut-sheet section").all()) {
    const title = await section.getByRole("heading").innerText();
    const scope = WINDOW_WIDE.includes(title) ? "window" : title;
    const keys = await section.locator("kbd").allTextContents();
    scopes.set(scope, [...(scopes.get(scope) ?? []), ...keys]);
  }
  await page.keyboard.press("Escape");
  return scopes;
}

for (const system of ["Windows", "Macintosh"]) {
  test(`no two commands share a shortcut in any view, on ${system}`, async ({ openEditor }) => {
    const { page } = await openEditor(ledger.scenario);
    await page.addInitScript((system) => {
      const value = navigator.userAgent.replace(/\(.*?\)/, `(${system})`);
      Object.defineProperty(navigator, "userAgent", { value });
    }, system);
    await page.reload();

    for (const [view, content] of Object.entries(VIEWS)) {
      await openView(page, view);
      if (view === "事件") await page.getByRole("main").getByRole("option").first().click();
      await expect(page.getByRole("main").locator(content).first()).toBeVisible();
      const scopes = await keysByScope(page);
      expect(scopes.get("window")).toEqual(expect.arrayContaining(["F7", "F8", "F9"]));
      for (const [scope, keys] of scopes) {
        const shared = keys.filter((key, position) => keys.indexOf(key) !== position);
        expect.soft(shared, `${view}, ${scope}`).toEqual([]);
      }
    }
  });
}

test("the search button works as soon as it shows, however late its code comes", async ({
  openEditor,
}) => {
  const { page } = await openEditor(ledger.scenario);
  await page.route("**/SearchDialogs-*.js", async (route) => {
    await page.getByRole("treeitem").first().waitFor();
    await page.waitForTimeout(500);
    await route.continue();
  });
  await page.reload();
  await page.getByRole("button", { name: "搜索或执行命令" }).click();
  await expect(page.getByRole("dialog").getByRole("option").first()).toBeVisible();
});

test("a view that does a command its own way keeps its keys, and leaves it to other panes", async ({
  openEditor,
}) => {
  const { page } = await openEditor(ledger.scenario);
  const onBoard = page.getByRole("application").getByRole("textbox");
  const inInspector = page
    .getByRole("complementary")
    .getByRole("textbox", { name: "名称" })
    .first();

  await page.getByRole("article", { name: "门厅" }).getByText("门厅").click();
  for (const key of ["F2", "n", "Alt+Shift+L"]) {
    await page.keyboard.press(key);
    await expect(onBoard, key).toBeFocused();
    await page.keyboard.press("Escape");
  }

  await page.getByRole("complementary").focus();
  await page.keyboard.press("F2");
  await expect(inInspector).toBeFocused();
  await expect(inInspector).toHaveValue("门厅");
  await page.keyboard.press("Alt+Shift+L");
  await expect(inInspector).toHaveValue("新地点");

  await openView(page, "剧情");
  await expect(page.locator(".story-card").first()).toBeVisible();
  await page.keyboard.press("Alt+Shift+F");
  await expect(onBoard).toBeFocused();
});
