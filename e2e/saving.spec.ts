import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ledger } from "../engine/test/conformance";
import { casewright, expect, inRepository, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import { openView } from "./support/authoring";

const SAMPLE = inRepository("sample-projects/boarding-house-ledger");

const row = (page, name) => page.getByRole("treeitem", { name: new RegExp(`^${name}`) }).first();
const button = (page, name) => page.getByRole("button", { name, exact: typeof name === "string" });

async function rename(page, from, to) {
  await row(page, from).click();
  await page.keyboard.press("F2");
  await page.getByRole("tree").getByRole("textbox").fill(to);
  await page.keyboard.press("Enter");
}

async function fromMenu(page, name) {
  await button(page, /菜单/).click();
  await page.getByRole("menuitem", { name }).click();
}

const rewrite = (file, change) => writeFileSync(file, change(readFileSync(file, "utf8")));
const titles = ({ scenario }) => scenario.locations.map(({ title }) => title);

test("the start screen makes, imports, copies and reopens projects", async ({
  openEditor,
  scratch,
}, { project }) => {
  const { page, saved } = await openEditor();
  await expectAccessible(page, "main");

  await button(page, /新建项目/).click();
  await page.getByRole("textbox", { name: "剧本名称" }).fill("雾港");
  await page.keyboard.press("Enter");
  await expect(page).toHaveTitle(/雾港/);
  const [start] = titles(await saved());
  await openView(page, "地图");
  await rename(page, start, "灯塔");
  // Leaving at once must not lose the edit.
  await fromMenu(page, "回到开始页");

  await button(page, /寄宿公寓账本/).click();
  await rename(page, "厨房", "灶间");
  expect(titles(await saved())).toContain("灶间");
  expect(readFileSync(join(SAMPLE, "locations.json"), "utf8")).not.toContain("灶间");
  await page.reload();
  await expect(row(page, "灶间")).toBeVisible();

  // Electron's picker is the system's, which no test can reach.
  if (project.name === "electron") await fromMenu(page, "回到开始页");
  else await page.keyboard.press("ControlOrMeta+o");
  await button(page, /^雾港/).click();
  await expect(row(page, "灯塔")).toBeVisible();

  await fromMenu(page, "回到开始页");
  await expect(page.getByRole("region", { name: "最近的项目" }).getByRole("listitem")).toHaveText([
    /^雾港/,
    /^寄宿/,
  ]);
  const broken = join(scratch, "broken.scenario.zip");
  writeFileSync(broken, "not a zip");
  await page.locator("input[type=file]").setInputFiles(broken);
  await expect(page.getByText(/不是 zip 文件/).first()).toBeVisible();
  const bundle = join(scratch, "a.scenario.zip");
  casewright(["export", SAMPLE, "--to", "bundle", "--out", bundle]);
  await page.locator("input[type=file]").setInputFiles(bundle);
  await expect(row(page, "厨房")).toBeVisible();

  await button(page, "导出").click();
  await page.getByRole("radio", { name: "剧本包" }).check();
  const downloaded = page.waitForEvent("download");
  await button(page.getByRole("dialog"), "导出").click();
  expect((await downloaded).suggestedFilename()).toBe("寄宿公寓账本.scenario.zip");
  expect(readFileSync(await (await downloaded).path()).equals(readFileSync(bundle))).toBe(true);
});

test("changes from outside are merged, mended, chosen between and restored", async ({
  openEditor,
}) => {
  const { page, path, saved } = await openEditor(SAMPLE);
  const [locations, rules] = [join(path, "locations.json"), join(path, "rules.json")];
  rewrite(
    locations,
    (text) => `// 手写的注释\n${text.replace('"title": "码头"', '"title": "渡口"')}`,
  );
  await expect(row(page, "渡口")).toBeVisible();

  // While one file is broken nothing is saved, so these two edits meet.
  const goodRules = readFileSync(rules, "utf8");
  writeFileSync(rules, `<<<<<<< HEAD\n${goodRules}`);
  await expect(
    page.getByRole("alert").filter({ hasText: /rules\.json:1:1.*冲突标记/ }),
  ).toBeVisible();
  await rename(page, "厨房", "我的厨房");
  await rename(page, "书房", "我的书房");
  rewrite(locations, (text) => text.replace('"title": "厨房"', '"title": "别人的厨房"'));

  await button(page, "修复文件…").click();
  await expect(button(page, "保存并继续")).toBeDisabled();
  await page.getByRole("dialog").locator(".view-line").first().click();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Shift+ArrowDown");
  await page.keyboard.press("Delete");
  await button(page, "保存并继续").click();

  const conflict = page.getByRole("dialog", { name: "选择保留哪一份" });
  await expect(conflict.getByRole("radio")).toHaveCount(2);
  await expectAccessible(page, "[role=dialog]");
  await conflict.getByRole("radio", { name: /别人的\s*厨房/ }).check();
  await button(page, "合并并保存").click();
  expect(titles(await saved())).toEqual(expect.arrayContaining(["别人的厨房", "我的书房", "渡口"]));
  expect(readFileSync(rules, "utf8")).toBe(goodRules);
  expect(readFileSync(locations, "utf8")).toMatch(/^\/\/ 手写的注释/);

  await fromMenu(page, "历史版本…");
  await button(page, /冲突：我的/)
    .first()
    .click();
  await button(page.getByRole("group", { name: /别人的厨房/ }), "只恢复这一处").click();
  expect(titles(await saved())).toContain("我的厨房");
  await button(page, /外部修改前/)
    .last()
    .click();
  await expect(page.getByRole("group", { name: /渡口/ })).toBeVisible();
  await expectAccessible(page, "[role=dialog]");
  await button(page, "恢复到这个版本").click();
  expect(titles(await saved())).toEqual(expect.arrayContaining(["厨房", "书房", "码头"]));
});

test("edits outlive a vanished folder and a dead back end", async ({
  openEditor,
  scratch,
  expectedErrors,
}, info) => {
  test.skip(info.project.name !== "chromium", "Only a browser outlives its back end");
  expectedErrors.push(/net::ERR_/);
  const { page, path, saved, stop } = await openEditor(ledger.scenario);
  renameSync(path, `${path} gone`);
  await rename(page, "厨房", "灶间");
  await expect(page.getByRole("alert").filter({ hasText: "无法保存" })).toBeVisible();
  await button(page, "另存到别处…").click();
  await page.getByRole("textbox", { name: "路径" }).fill(join(scratch, "别处"));
  await button(page, "选择此文件夹").click();
  expect(titles(await saved())).toContain("灶间");
  expect(existsSync(join(scratch, "别处/寄宿公寓账本/scenario.json"))).toBe(true);

  await stop();
  await expect(page.getByRole("alert").filter({ hasText: "已与后台断开" })).toBeVisible();
  await rename(page, "书房", "密室");
  const downloaded = page.waitForEvent("download");
  await button(page, "下载副本").click();
  const scenario = JSON.parse(readFileSync(await (await downloaded).path(), "utf8"));
  expect(titles({ scenario })).toEqual(["门厅", "密室", "灶间", "码头"]);
});

test("a file in GBK is converted, and a stranger's SVG runs and fetches nothing", async ({
  openEditor,
  scratch,
  expectedErrors,
}) => {
  expectedErrors.push(/sandboxed|Content Security Policy/);
  const file = join(scratch, "旧.json");
  const gbk = '{"format": 1, "id": "a", "title": "\xc3\xc5\xcc\xfc", "start": "a"}';
  writeFileSync(file, Buffer.from(gbk, "latin1"));
  const { page, saved } = await openEditor(file);
  await expect(page.getByRole("alert")).toContainText("不是 UTF-8");
  await button(page, "修复文件…").click();
  await button(page, "保存并继续").click();
  await expect(page).toHaveTitle(/门厅/);
  expect((await saved()).scenario.title).toBe("门厅");

  const id = new URL(page.url()).searchParams.get("project");
  const asset = new URL(`api/projects/${id}/asset?name=a.svg`, page.url()).href;
  const body = `<svg xmlns="http://www.w3.org/2000/svg"><image href="../../recent"/><script>document.documentElement.id = "ran"</script></svg>`;
  await page.evaluate(
    ([url, body]) => fetch(url, { method: "POST", body }).then(() => {}),
    [asset, body],
  );
  const fetched = [];
  page.on("response", (response) => fetched.push(response.url()));
  await page.goto(asset);
  await expect(page.locator("svg")).not.toHaveId("ran");
  expect(fetched.filter((url) => url.endsWith("/recent"))).toEqual([]);
});

test("text still in an open cell outlives a crash", async ({
  openEditor,
  scratch,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_CONNECTION|ERR_EMPTY/);
  const { page, path, stop } = await openEditor(ledger.scenario);
  await page.keyboard.press("ControlOrMeta+2");
  await page.getByRole("gridcell", { name: "黑色账本" }).dblclick();
  await page.keyboard.insertText("封皮上有一个湿手印");
  const settings = join(scratch, "home/settings.json");
  await expect
    .poll(() => existsSync(settings) && readFileSync(settings, "utf8"))
    .toEqual(expect.stringContaining("湿手印"));
  await stop();

  const reopened = await openEditor(path, { inPlace: true });
  await expect(reopened.page.getByRole("alert")).toContainText("封皮上有一个湿手印");
  await button(reopened.page, "不要了").click();
  await expect.poll(() => readFileSync(settings, "utf8")).not.toContain("湿手印");
});

test("a git conflict is merged by record, and the author settles only what both changed", async ({
  openEditor,
}) => {
  const { page, path, saved } = await openEditor(SAMPLE);
  const sides = (mine, theirs) => `\n<<<<<<< HEAD\n${mine}\n=======\n${theirs}\n>>>>>>> b\n`;
  rewrite(join(path, "locations.json"), (text) =>
    text
      .replace('"title": "码头"', sides('"title": "渡口"', '"title": "栈桥"'))
      .replace(
        /\]\s*$/,
        `,{${sides('"id": "a", "title": "阁楼"', '"id": "b", "title": "地窖"')}}]`,
      ),
  );
  await button(page, "修复文件…").click();
  await expect(button(page, "保存并继续")).toBeDisabled();
  await page.getByRole("radio", { name: /栈桥/ }).check();
  await button(page, "保存并继续").click();
  await expect(row(page, "地窖")).toBeVisible();
  expect(titles(await saved())).toEqual(expect.arrayContaining(["栈桥", "阁楼", "地窖"]));
});
