import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support";
import { button, combobox, group, sidePane, textbox } from "./support/authoring";

const house = () => ({
  format: 1,
  id: "house",
  title: "老宅",
  start: "hall",
  investigators: [{ id: "lin", name: "林晚", hp: 10, san: 50, skills: {} }],
  locations: [{ id: "hall", title: "门厅" }],
  items: [
    {
      id: "lamp",
      name: "油灯",
      at: "hall",
      actions: [{ id: "a", verb: "点亮", then: [{ say: "亮了" }] }],
    },
  ],
  events: [{ id: "door", name: "门", at: "hall" }],
  pages: [1, 2, 3].map((page) => ({
    id: `p${page}`,
    event: "door",
    page,
    then: [{ say: `第${page}句` }],
  })),
});

test("text survives a change of page or view, and a double click does one thing", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(house());
  const tab = (name) => page.getByRole("tab", { name });
  await tab("事件").click();
  await page.getByRole("listbox", { name: "事件列表" }).getByRole("option").click();
  const list = page.getByRole("tree", { name: "执行内容" });

  await combobox(list, "添加指令").fill("门吱呀一声开了");
  await tab("第 2 页").click();
  await combobox(group(page, "出现条件"), "添加条件").fill("油");
  await combobox(list, "添加指令").fill("困难侦查");
  await page.keyboard.press("ControlOrMeta+1");
  await page.getByRole("treeitem", { name: "门厅" }).click();
  await textbox(sidePane(page), "名称").fill("前厅");
  await tab("事件").click();
  await expect(tab("第 2 页")).toHaveAttribute("aria-selected", "true");
  await expect(combobox(group(page, "出现条件"), "添加条件")).toHaveValue("油");

  const row = list.getByText("第2句");
  await row.click();
  await row.dblclick();
  await expect(textbox(list, "文字")).toBeFocused();
  await tab("第 3 页").click();
  await button(page, "删除这一页").dblclick();

  const { pages, locations } = (await saved()).scenario;
  expect(locations[0].title).toBe("前厅");
  expect(pages.map(({ then }) => then.slice(1))).toEqual([
    [{ say: "门吱呀一声开了" }],
    [{ check: { skill: "侦查", difficulty: "hard" } }],
  ]);
});

test("an outside change leaves the text, the focus and an open dialog on their record", async ({
  openEditor,
}) => {
  const { page, path, saved } = await openEditor(house());
  let count = 0;
  const shiftRows = async () => {
    await saved();
    const file = join(path, "scenario.json");
    const scenario = JSON.parse(await readFile(file, "utf8"));
    const { actions } = scenario.items.at(-1);
    actions.at(-1).then.unshift({ note: `外${++count}` });
    actions.unshift({ id: `b${count}`, verb: `擦${count}` });
    scenario.items.unshift({ id: `new${count}`, name: `新${count}`, at: "hall" });
    await writeFile(file, JSON.stringify(scenario));
    await expect(page.getByText(`新${count}`).first()).toBeVisible();
  };
  await page.getByRole("treeitem", { name: "门厅" }).click();
  await page.keyboard.press("ArrowRight");
  await page.getByRole("treeitem", { name: "油灯" }).click();
  const side = sidePane(page);

  await textbox(side, "名称").fill("煤油");
  await shiftRows();
  await page.keyboard.insertText("灯");
  await side.getByRole("button", { name: /^点亮 / }).click();
  await side.getByRole("treeitem", { name: /亮了/ }).dblclick();
  await textbox(side, "文字").fill("灯");
  await shiftRows();
  await page.keyboard.insertText("亮了");

  await button(side, "修改编号…").click();
  await textbox(page.getByRole("dialog"), "编号").fill("oil");
  await page.mouse.click(5, 300);
  await shiftRows();
  await page.keyboard.press("Enter");

  await expect(page.getByRole("dialog")).toHaveCount(0);
  const { items } = (await saved()).scenario;
  expect(items.map(({ id, name }) => `${id} ${name}`)).toEqual([
    "new3 新3",
    "new2 新2",
    "new1 新1",
    "oil 煤油灯",
  ]);
  expect(items[3].actions.at(-1).then.at(-1)).toEqual({ say: "灯亮了" });
});

test("a location takes a sound, and a pasted KP信息 line goes into its notes", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(house());
  await page.getByRole("treeitem", { name: "门厅" }).click();
  const side = sidePane(page);
  await textbox(side, "描述").evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "很暗。\nKP信息：门后有人。");
    field.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  const file = { name: "rain.wav", mimeType: "audio/wav", buffer: Buffer.from("RIFF") };
  await side.locator("input[type=file][accept^='.mp3']").setInputFiles(file);
  await expect(combobox(side, "声音")).toContainText("rain.wav");

  const { locations } = (await saved()).scenario;
  expect(locations[0]).toMatchObject({ description: "很暗。", keeper: { notes: "门后有人。" } });
  expect(locations[0].sound).toBe("assets/rain.wav");
});
