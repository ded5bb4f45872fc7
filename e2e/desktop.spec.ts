import { EventEmitter, once } from "node:events";
import { cpSync, readFileSync, renameSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { casewright, expect, inRepository, test } from "./support";
import { openView } from "./support/authoring";
import { emit, launchShell } from "./support/stand-in-electron";

test.beforeEach(({ browserName: _ }, { project }) =>
  test.skip(project.name !== "chromium", "These stand in for Electron"),
);
test.afterEach(({ context }) => context.unrouteAll({ behavior: "ignoreErrors" }));

function checkout(scratch: string) {
  const folder = join(scratch, "node_modules/app");
  for (const part of ["package.json", "dist/electron", "dist/renderer", "sample-projects"])
    cpSync(inRepository(part), join(folder, part), { recursive: true });
  return folder;
}

function copyOfSample(scratch: string, name: string) {
  const path = join(scratch, `${name}' 副本`);
  cpSync(inRepository(`sample-projects/${name}`), path, { recursive: true });
  return path;
}

const menuItems = (seen) => seen.menu.flatMap(({ submenu }) => submenu);
const choose = (seen, id) =>
  menuItems(seen)
    .find((item) => item.id === id)
    .click();

async function typeTitle(page, title) {
  await page.keyboard.press("ControlOrMeta+,");
  await page.locator("aside :focus").fill(title);
}
const titleOnDisk = (path) => JSON.parse(readFileSync(join(path, "scenario.json"), "utf8")).title;

test("the shell is locked down, and opens what is launched, dropped or picked", async ({
  page,
  scratch,
}) => {
  const ledger = copyOfSample(scratch, "boarding-house-ledger");
  const letters = copyOfSample(scratch, "the-dead-letter-office");
  const bundle = join(scratch, "戏.scenario.zip");
  const play = inRepository("sample-projects/the-last-performance");
  casewright(["export", play, "--to", "bundle", "--seconds", "0", "--out", bundle]);
  const { seen, start, app, contents, session } = await launchShell(page, {
    folder: checkout(scratch),
    args: ["--lang=zh-CN", ledger],
  });
  start();
  const opened = (path) => expect(page).toHaveTitle(new RegExp(titleOnDisk(path)));
  await opened(ledger);

  expect(seen).toMatchObject({ shown: true, lockedOn: join(scratch, "home/desktop") });
  expect(seen.schemes).toEqual([
    {
      scheme: seen.scheme,
      privileges: {
        standard: true,
        secure: true,
        supportFetchAPI: true,
        stream: true,
        codeCache: true,
      },
    },
  ]);
  const { webPreferences } = seen.window.options;
  expect(webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  expect(webPreferences).not.toHaveProperty("navigateOnDragDrop");
  const granted = ["media", "clipboard-read", "openExternal", "clipboard-sanitized-write"].map(
    (name) => {
      const replies = [seen.checkPermission(contents, name)];
      seen.requestPermission(contents, name, (reply) => replies.push(reply));
      return replies.join();
    },
  );
  expect(granted).toEqual(["false,false", "true,true", "false,false", "true,true"]);
  expect((await seen.handle(new Request("casewright://other/api/start"))).status).toBe(404);
  for (const url of [
    "https://example.invalid/a.json",
    `${pathToFileURL(ledger)}/assets/slip.svg`,
  ]) {
    expect(emit(contents, "will-frame-navigate", { url })).toBe(true);
    expect(seen.openWindow({ url })).toEqual({ action: "deny" });
  }
  expect(seen.focused).toBeUndefined();

  emit(app, "second-instance", {}, [], scratch, { path: letters });
  await opened(letters);
  expect(seen.focused).toBe(true);
  expect(emit(app, "open-file", {}, bundle)).toBe(true);
  await opened(play);
  const drop = (pathOnDisk) =>
    page.evaluate((pathOnDisk) => {
      const file = Object.assign(new File([], pathOnDisk.split(/[\\/]/).at(-1)), { pathOnDisk });
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(file);
      const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
      return document.body.dispatchEvent(event) ? "left to the browser" : "taken";
    }, pathOnDisk);
  expect(await drop(join(ledger, "assets/slip.svg"))).toBe("taken");
  expect(await drop(join(ledger, "scenario.json"))).toBe("taken");
  await expect(page.locator("html")).toHaveAttribute("data-project", /ledger' 副本$/);

  await page.getByRole("button", { name: "导出" }).click();
  await page.getByRole("radio", { name: "守秘人手册" }).check();
  await page.getByRole("radio", { name: "PDF" }).click();
  const saved = page.waitForEvent("download");
  await page.getByRole("dialog").getByRole("button", { name: "导出" }).click();
  expect((await saved).suggestedFilename()).toMatch(/^寄宿公寓账本.*\.pdf$/);
  expect(readFileSync(await (await saved).path(), "latin1")).toMatch(/^%PDF.*\/Outlines/s);

  const project = new URL(page.url()).searchParams.get("project");
  const asset = `casewright://editor/api/projects/${project}/asset?name=slip.svg`;
  const whole = readFileSync(join(ledger, "assets/slip.svg"));
  const part = await seen.handle(new Request(asset, { headers: { Range: "bytes=4-" } }));
  expect([part.status, part.headers.get("Content-Range"), await part.text()]).toEqual([
    206,
    `bytes 4-${whole.length - 1}/${whole.length}`,
    `${whole.subarray(4)}`,
  ]);

  emit(app, "second-instance", {}, [], scratch, { path: join(scratch, "没有") });
  await expect(page.getByText(/找不到这个文件或文件夹/).first()).toBeVisible();

  choose(seen, "project.close");
  await expect(page.getByRole("heading", { name: "Casewright" })).toBeVisible();
  seen.answers.push(join(ledger, "scenario.json"));
  choose(seen, "project.open");
  await expect(page.locator("html")).toHaveAttribute("data-project", /ledger' 副本$/);

  const item = Object.assign(new EventEmitter(), {
    getFilename: () => "账本.docx",
    getSavePath: () => "full/账本.docx",
    setSaveDialogOptions: (options) => seen.dialogs.push(options),
  });
  expect(emit(session, "will-download", {}, item)).toBe(false);
  emit(item, "done", {}, "interrupted");
  expect(seen.dialogs.slice(-2)).toMatchObject([
    { defaultPath: expect.stringMatching(/账本\.docx$/), filters: [{ extensions: ["docx"] }] },
    { detail: "full/账本.docx" },
  ]);
  expect(seen.missing).toEqual([]);
});

test("the menus run the editor's actions in its language, and closing loses nothing", async ({
  page,
  scratch,
}) => {
  const path = copyOfSample(scratch, "boarding-house-ledger");
  const { seen, start, app, contents, nativeTheme } = await launchShell(page, {
    folder: checkout(scratch),
  });
  // As when macOS starts the app for a file.
  emit(app, "open-file", {}, path);
  start();
  await expect(page).toHaveTitle(/寄宿公寓账本/);

  const editorKeys = menuItems(seen).filter(({ id, role }) => id || /cut|copy|paste/.test(role));
  expect(editorKeys.filter((item) => item.registerAccelerator !== false)).toEqual([]);
  for (const id of ["project.new", "project.history", "findReplace", "palette", "shortcuts"]) {
    choose(seen, id);
    await expect(page.getByRole("dialog"), id).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await typeTitle(page, "雾港");
  await page.keyboard.press("Tab");
  choose(seen, "undo");
  await expect(page).toHaveTitle(/寄宿公寓账本/);
  choose(seen, "redo");
  await expect(page).toHaveTitle(/雾港/);
  emit(contents, "context-menu", {}, { isEditable: true, editFlags: { canCut: false } });
  expect(seen.popup.slice(0, 2)).toMatchObject([
    { role: "cut", enabled: false },
    { label: "复制" },
  ]);

  seen.answers.push(0);
  const reloaded = page.waitForEvent("load");
  await expect(page.locator("html")).toHaveAttribute("data-save", "saved");
  emit(contents, "render-process-gone", {}, { reason: "oom" });
  await reloaded;
  await expect(page.getByText("已保存")).toBeVisible();

  await openView(page, "事件");
  await page.getByRole("listbox", { name: "事件列表" }).getByRole("option").first().click();
  const commandLine = page.getByRole("combobox", { name: "添加指令" }).last();
  await commandLine.fill("女房东：还没按回车");
  expect(await page.evaluate(() => window.casewright.save())).toBe(true);
  expect(readFileSync(join(path, "pages.json"), "utf8")).toContain("还没按回车");
  await page.getByRole("tab", { name: "地图", exact: true }).click();

  renameSync(path, `${path} moved`);
  await typeTitle(page, "灯塔");
  seen.answers.push(0);
  expect(emit(seen.window, "close")).toBe(true);
  await expect.poll(() => seen.dialogs.at(-1).message).toBe("还有修改没能保存");
  expect(seen.quit).toBe(false);

  const preferences = { language: "en", theme: "dark" };
  const body = JSON.stringify({ preferences });
  await seen.handle(new Request("casewright://editor/api/settings", { method: "PATCH", body }));
  expect([seen.menu.at(-1).label, nativeTheme.themeSource]).toEqual(["Help", "dark"]);

  renameSync(`${path} moved`, path);
  // A name is held back until its field is left.
  await page.getByRole("treeitem", { name: /^厨房/ }).first().click();
  await page.keyboard.press("F2");
  await page.getByRole("tree").getByRole("textbox").fill("最后一笔");
  const places = join(path, "locations.json");
  const closed = once(app, "window-all-closed").then(() => readFileSync(places, "utf8"));
  emit(seen.window, "close");
  expect(await closed).toContain("最后一笔");
  expect([titleOnDisk(path), seen.quit]).toEqual(["灯塔", true]);
});

test("a key is sealed, and a model's reply streams until the page stops listening", async ({
  page,
  scratch,
}) => {
  const model = createServer().listen(0, "127.0.0.1");
  await once(model, "listening");
  const { seen, start } = await launchShell(page, {
    folder: checkout(scratch),
    args: [join(scratch, "gone")],
  });
  start();
  await expect(page.getByRole("heading", { name: "Casewright" })).toBeVisible();
  expect(seen.dialogs).toEqual([{ message: "无法打开", detail: expect.stringContaining("gone") }]);

  const call = (method, route, value) =>
    seen.handle(
      new Request(`casewright://editor/api/keeper/${route}`, {
        method,
        body: JSON.stringify(value),
      }),
    );
  const url = `http://127.0.0.1:${model.address().port}`;
  const endpoint = { url, model: "m", seconds: 120, key: "sk-secret" };
  for (const state of process.platform === "linux" ? ["locked", "none"] : ["locked"]) {
    seen.keyStore = state;
    expect(await (await call("PUT", "endpoint", endpoint)).text()).toContain("key store");
  }
  seen.keyStore = "open";
  await call("PUT", "endpoint", endpoint);
  expect(readFileSync(join(scratch, "home/keeper.json"), "utf8")).not.toContain("sk-secret");

  const asked = once(model, "request");
  const reply = await call("POST", "ask", {
    role: "narrator",
    language: "zh",
    system: "",
    messages: [{ role: "user", text: "看" }],
  });
  const [request, response] = await asked;
  expect(request.headers.authorization).toBe("Bearer sk-secret");
  response.setHeader("Content-Type", "text/event-stream");
  response.write(`data: ${JSON.stringify({ choices: [{ delta: { content: "雨" } }] })}\n\n`);
  const lines = reply.body.getReader();
  expect(`${Buffer.from((await lines.read()).value)}`).toBe('{"text":"雨"}\n');
  await Promise.all([once(response, "close"), lines.cancel()]);
  model.close();
});

test("an app whose sandbox was turned off says so, and by default does not start", async ({
  page,
  scratch,
}) => {
  const folder = checkout(scratch);
  const switches = ["no-sandbox"];
  const { seen, start } = await launchShell(page, { folder, resourcesPath: folder, switches });
  seen.answers.push(0);
  start();
  await expect.poll(() => seen.quit).toBe(true);
  expect(seen.dialogs).toMatchObject([{ message: "沙箱没有开启", defaultId: 0 }]);
  expect(seen).not.toHaveProperty("window");
});

test("a second launch hands over its path and quits", async ({ page, scratch }) => {
  const { seen, start } = await launchShell(page, {
    folder: checkout(scratch),
    args: ["剧本"],
    second: true,
  });
  start();
  expect(seen).toMatchObject({ quit: true, sent: { path: join(process.cwd(), "剧本") } });
  expect(seen).not.toHaveProperty("schemes");
});
