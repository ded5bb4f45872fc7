import { ledger } from "../engine/test/conformance";
import { casewright, expect, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import {
  button,
  combobox,
  compose,
  enter,
  group,
  openView,
  pick,
  press,
  sidePane,
  textbox,
} from "./support/authoring";
import { inputMethod } from "./support/input-method";

async function openLandlady(openEditor, then?) {
  const scenario = structuredClone(ledger.scenario);
  if (then) scenario.pages[0].then = then;
  const editor = await openEditor(scenario);
  const { page } = editor;
  await openView(page, "事件");
  await page.getByRole("listbox", { name: "事件列表" }).getByRole("option").first().click();
  const list = page.getByRole("tree", { name: "执行内容" });
  return {
    ...editor,
    list,
    row: (name) => list.getByRole("treeitem", { name, exact: true }),
    pages: async () => (await editor.saved()).scenario.pages,
  };
}

test("every form of command is written by typing and picking names", async ({ openEditor }) => {
  const { page, path, list, row, pages } = await openLandlady(openEditor);
  const fields = group(list, "指令");

  await compose(list, "女房东：谁在那儿？", "灯灭了。");
  await page.keyboard.type("hddj");
  await expect(page.getByRole("option", { name: "获得道具…" })).toBeVisible();
  await press(page, "Enter");
  await enter(page, "hszb", "揭示线索", "她在撒谎", "失去道具", "账本", "打开开关", "警戒");
  await enter(page, "打开独立开关 B", "加上状态", "女房东", "起疑", "完成情节", "读懂");
  await enter(page, "移动调查员", "厨房", "调用公共事件", "敲钟");
  await expect(row("揭示线索 她在撒谎").getByRole("button", { name: "她在撒谎" })).toBeVisible();

  await enter(page, "改变变量", "屋里过了");
  await combobox(fields, "操作").selectOption("减少");
  await textbox(fields, "数量").fill("１D4+1");
  await compose(list, "增减生命");
  await textbox(fields, "生命增减").fill("");
  await pick(button(fields, "改用变量的值").nth(1), "屋里过了");
  await compose(list, "移动人物", "账本");
  await pick(combobox(fields, "到"), "背包");
  await compose(list, "理智检定", "1/1d6");
  await compose(list, "注释");
  await page.keyboard.insertText("待润色");

  await compose(list, "输入答案");
  await page.keyboard.insertText("几点？");
  await textbox(fields, "添加答案").click();
  await enter(page, "三点", "3");
  await compose(fields, "已知线索", "交易时间");

  await compose(list, "显示选项");
  await textbox(fields, "文字").first().fill("离开");
  await button(fields, "出现条件").first().click();
  await compose(fields, "持有道具", "账本");
  await textbox(fields, "不满足时的提示").fill("空着手");

  await compose(list, "技能检定", "开锁");
  await expect(fields).toContainText("林晚 45%");
  await fields.getByLabel("失败后可以孤注一掷").check();
  await expect(fields).toContainText("算上孤注一掷 68%");
  await expectAccessible(page);

  await compose(list, "如果");
  await enter(page, "到过地点", "码头");
  await press(page, "Escape", "ArrowDown");
  await enter(page, "进入结局", "死亡");

  expect((await pages())[0].then).toEqual([
    { say: "谁在那儿？", who: "npc.landlady" },
    { say: "灯灭了。" },
    "item.ledger:held",
    "fact.她在撒谎",
    { unset: "item.ledger:held" },
    { switch: "sw.alarm", on: true },
    { event: "ev.landlady", slot: "B", on: true },
    "npc.landlady:起疑",
    "read_ledger:done",
    { move: { who: "pc", to: "loc.kitchen" } },
    { call: "proc.敲钟" },
    { variable: { id: "var.minutes", sub: "1D4+1" } },
    { resource: { san: { variable: "var.minutes" } } },
    { move: { who: "item.ledger", to: "inv.pc" } },
    { sanity: "1/1d6" },
    { note: "待润色" },
    { ask: "几点？", answers: ["三点", "3"], clue: "fact.dock_time" },
    { choice: [{ label: "离开", need: ["item.ledger:held"], refusal: "空着手" }, { label: "否" }] },
    { check: { skill: "开锁", push: [] } },
    { if: "loc.docks:visited", then: [{ end: "dead" }] },
  ]);
  expect(casewright(["check", path]).status).toBe(0);
});

test("commands are dragged, nested, collapsed and carried between pages", async ({
  openEditor,
}) => {
  const [a, b, c] = [{ say: "甲", mine: 1 }, { set_flag: "sw.alarm" }, { say: "丙" }];
  const { page, list, row, pages } = await openLandlady(openEditor, [a, b, c, { if: "sw.alarm" }]);
  const commands = async (index = 0) => (await pages())[index].then;
  const click = (name, options = {}) =>
    row(name).click({ position: { x: 250, y: 10 }, ...options });
  const branch = row("如果 女房东已警戒 为开");

  await row("旁白：丙").dragTo(row("旁白：甲"), { targetPosition: { x: 100, y: 3 } });
  expect(await commands()).toEqual([c, a, b, { if: "sw.alarm" }]);
  await click("打开开关 女房东已警戒", { modifiers: ["ControlOrMeta"] });
  await row("旁白：丙").dragTo(list.getByText("否则"));
  expect(await commands()).toEqual([a, { if: "sw.alarm", else: [c, b] }]);

  await click("旁白：甲");
  await press(page, "Alt+ArrowDown");
  const nested = { if: "sw.alarm", then: [a], else: [c, b] };
  expect(await commands()).toEqual([nested]);
  await press(page, "ArrowUp", "ArrowLeft");
  await expect(branch).toHaveAttribute("aria-expanded", "false");
  await expect(row("旁白：丙")).toHaveCount(0);
  await press(
    page,
    "ArrowRight",
    "ArrowDown",
    "Shift+ArrowDown",
    "Shift+ArrowDown",
    "ControlOrMeta+c",
  );
  await expect(list.getByRole("treeitem", { selected: true })).toHaveCount(3);

  await page.getByRole("tab", { name: "第 2 页" }).click();
  await combobox(list, "添加指令").click();
  await press(page, "ControlOrMeta+v", "ControlOrMeta+x");
  expect(await commands(1)).toBeUndefined();
  await press(page, "ControlOrMeta+v", "ControlOrMeta+v");
  expect(await commands(1)).toEqual([a, c, b, a, c, b]);
  await press(page, "Delete", "ArrowUp", "ArrowUp", "ArrowUp", "Space");
  await enter(page, "我：乙");
  expect(await commands(1)).toEqual([a, { say: "乙", who: "pc" }, c, b]);
  expect(await commands(0)).toEqual([nested]);
});

test("dialogue is typed with an input method, or pasted as lines", async ({ openEditor }) => {
  const { page, list, saved } = await openLandlady(openEditor);
  const ime = await inputMethod(page);
  const line = combobox(list, "添加指令");
  await line.click();
  await ime.compose("nvfangdong");
  for (const key of ["ArrowDown", "Enter", "Escape"]) await ime.press(key);
  await expect(line).toHaveValue("nvfangdong");
  await ime.commit("女房东");
  await enter(page, "：早");

  await page.keyboard.insertText("水手：借过\n林晚：请\n门关上了。");
  await page.getByRole("option", { name: "新建人物 水手，并作为台词" }).click();
  expect((await saved()).scenario.pages[0].then).toEqual([
    { say: "早", who: "npc.landlady" },
    { say: "借过", who: "npc.水手" },
    { say: "请", who: "pc" },
    { say: "门关上了。" },
  ]);
  await press(page, "ControlOrMeta+z");
  expect((await saved()).scenario.npcs).toEqual(ledger.scenario.npcs);

  await list.getByRole("treeitem").first().dblclick();
  await press(page, "End");
  await ime.compose("a");
  await ime.press("Escape");
  await ime.commit("啊");
  await expect(textbox(list, "文字")).toBeFocused();
  expect((await saved()).scenario.pages[0].then).toEqual([{ say: "早啊", who: "npc.landlady" }]);
});

test("pages are added, copied, reordered and deleted, and the winner is shown", async ({
  openEditor,
}) => {
  const { page, pages } = await openLandlady(openEditor);
  const ladder = sidePane(page)
    .getByRole("listitem")
    .filter({ has: page.getByRole("button", { name: /^第 \d 页$/ }) });

  await button(page, "添加事件页").click();
  await expect(ladder).toHaveText([/第 3 页总是/, /第 2 页.*永远轮不到/, /第 1 页.*永远轮不到/]);
  await button(page, "要求独立开关 A 为开").click();
  await combobox(page, "触发").selectOption("玩家到达时");
  await button(page, "左移这一页").click();
  await expect(ladder).toHaveText([
    /第 3 页如果 女房东已警戒 为开/,
    /第 2 页否则如果 女房东 的独立开关 A 为开/,
    /第 1 页其余情况/,
  ]);

  await button(page, "复制这一页").click();
  await button(page, "要求独立开关 A 为开").click();
  await button(page, "要求独立开关 C 为开").click();
  await page.getByRole("tab", { name: "第 1 页" }).click();
  await button(page, "删除这一页").click();
  await expect(page.getByRole("tab", { name: "第 1 页" })).toHaveAttribute("aria-selected", "true");
  expect(await pages()).toMatchObject([
    { page: 3, description: "站在门厅警戒" },
    { page: 1, id: "page.landlady", trigger: "enter", when: { slot: "A" } },
    { page: 2, id: "page.landlady_2", trigger: "enter", when: { slot: "C" } },
  ]);
});

test("a template asks for names, and is one undo step", async ({ openEditor }) => {
  const { page, saved } = await openEditor(ledger.scenario);
  await openView(page, "事件");
  await page.getByRole("button", { name: /^上锁的门/ }).click();
  const dialog = page.getByRole("dialog", { name: "上锁的门" });
  await button(dialog, "创建").click();
  await expect(dialog.getByRole("alert")).toHaveText("请填写这一项");
  await pick(combobox(dialog, "通向哪里"), "书房");
  await expect(textbox(dialog, "门叫什么")).toHaveValue(ledger.scenario.locations[0].exits[0].via);
  await textbox(dialog, "门叫什么").fill("书房门");
  await pick(combobox(dialog, "钥匙"), "hszb");
  await expect(combobox(dialog, "钥匙放在哪里")).toHaveText("书房");
  await pick(combobox(dialog, "钥匙"), "铜钥匙");
  await button(dialog, "创建").click();

  await expect(page.getByRole("treeitem", { name: "如果 持有 铜钥匙" })).toBeVisible();
  expect((await saved()).scenario.locations[0].exits[0].need).toEqual(["ev.书房门:A"]);
  await press(page, "ControlOrMeta+z");
  expect((await saved()).scenario).toEqual(ledger.scenario);
});
