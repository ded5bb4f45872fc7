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

const outlineRow = (page, name) =>
  page.getByRole("navigation").getByRole("treeitem", { name }).first();

test("an item gets an action with a check, and keeps what was not touched", async ({
  openEditor,
}) => {
  const scenario = structuredClone(ledger.scenario);
  scenario.items[1].rarity = { stars: 3 };
  const { page, saved } = await openEditor(scenario);
  const pane = sidePane(page);
  await outlineRow(page, "黑色账本").click();
  await expect(pane).toContainText('rarity: {"stars":3}');

  await textbox(pane, "名称").selectText();
  await enter(page, "书桌锁");
  await expect(pane.getByRole("alert")).toContainText("已经有一个道具叫“书桌锁”");
  await textbox(pane, "名称").selectText();
  const ime = await inputMethod(page);
  await ime.compose("zhangbu");
  await ime.press("Enter");
  await ime.commit("账簿");
  await pick(combobox(pane, "位置"), "厨房");

  await textbox(pane, "描述").fill("封皮上写着。");
  await press(page, "ArrowLeft");
  await pick(button(pane, "插入名字、时间或变量"), "调查员的名字");
  await button(pane, "随条件变化…").click();
  await compose(group(pane, "条件").last(), "已知线索", "交易时间");
  await textbox(pane, "文字").last().fill("你已经读过了。");

  await pick(button(pane, "添加行动"), "查账");
  await pick(button(pane, "添加检定"), "会计");
  await pick(button(pane, "再加一项可用的技能"), "开锁");
  await expect(pane).toContainText("林晚 45%（开锁 45）");
  await combobox(pane, "难度").selectOption("困难");
  await expect(pane).toContainText("林晚 22%");
  await textbox(pane, "最低技能值").fill("60");
  await expect(pane).toContainText("林晚 0%（开锁 45，低于最低技能值）");
  await textbox(pane, "最低技能值").fill("40");
  await button(pane, "奖惩骰与暗骰").click();
  await combobox(pane, "奖惩骰").selectOption("视条件而定…");
  await compose(group(pane, "奖惩骰"), "身处地点", "书房");
  await expect(pane).toContainText("林晚 22%–39%");
  await pick(button(pane, "添加线索"), "假账");
  await compose(group(pane, "失败时"), "看不出名堂。");
  await textbox(pane, "添加秘密").click();
  await enter(page, "账是她做的");
  await pick(button(pane, "添加相关"), "厨房");
  await expectAccessible(page);

  const { items, locations } = (await saved()).scenario;
  const before = scenario.items[1];
  expect(Object.keys(items[1])).toEqual(Object.keys(before));
  expect(items[1]).toEqual({
    ...before,
    name: "账簿",
    at: "loc.kitchen",
    description: [
      { text: "封皮上写着{{pc}}。" },
      { text: "你已经读过了。", when: "fact.dock_time" },
    ],
    actions: [
      ...before.actions,
      {
        id: "act.4",
        verb: "查账",
        skill: ["会计", "开锁"],
        difficulty: "hard",
        dc: 40,
        bonus: [{ when: "loc.study:here", add: 1 }],
        reveals: ["fact.假账"],
        else: [{ say: "看不出名堂。" }],
      },
    ],
    keeper: {
      ...before.keeper,
      secrets: [...before.keeper.secrets, "账是她做的"],
      related: [...before.keeper.related, { kind: "地点", name: "厨房" }],
    },
  });
  expect(locations[1].contents).toEqual(["item.desk_lock"]);
});

test("every form of condition is built from names, and old spellings stay", async ({
  openEditor,
}) => {
  const { page, path, saved } = await openEditor(ledger.scenario);
  await openView(page, "事件");
  await page.getByRole("option", { name: /^开锁 失败/ }).click();
  const when = group(page, "触发条件");
  const fields = group(when, "条件");

  await button(when, "编辑 开锁 失败").click();
  await combobox(fields, "结果").selectOption("大失败");
  await button(when, "编辑 进屋后的分钟数 ≥ 3（00:03）").click();
  await expect(fields).toContainText(/也就是 \d\d:03/);
  await combobox(fields, "比较方式").selectOption(">");
  await button(fields, "再加一个界限").click();
  await pick(button(fields, "改用变量的值").last(), "屋里过了");
  await compose(when, "开关为关", "警戒", "某个事件的独立开关", "女房东", "D");
  await fields.waitFor({ state: "detached" });
  await enter(page, "理智高低");
  await textbox(fields, "数值").fill("20");
  await fields.getByLabel("反过来").check();
  await compose(when, "技能值高低", "侦查");
  await compose(when, "道具或人物的位置", "账本");
  await pick(combobox(fields, "位于"), "场外");
  await compose(when, "变量比较", "醉意");
  await enter(page, "2");
  await fields.waitFor({ state: "detached" });
  await compose(when, "至少满足");
  await enter(page, "扮演", "林晚", "持有道具", "账本", "满足任意一项", "情节已完成", "读懂");
  await button(when, "编辑 持有 黑色账本").click();
  await combobox(fields, "状态").selectOption("新状态…");
  await enter(page, "烧焦");

  expect((await saved()).scenario.rules[0].when.all).toEqual([
    { check: { skill: "开锁", result: "大失败" } },
    { clock: { id: "house.minutes", gt: 3, lte: { variable: "var.minutes" } } },
    { switch: "sw.alarm", on: false },
    { event: "ev.landlady", slot: "D", on: true },
    { not: { resource: { id: "san", lte: 20 } } },
    { skill: { id: "侦查", gte: 50 } },
    { at: { who: "item.ledger", is: null } },
    { variable: { id: "var.醉意", gte: 2 } },
    { at_least: 2, of: ["pc.linwan", "item.ledger:烧焦", { any: ["read_ledger:done"] }] },
  ]);
  expect(casewright(["check", path]).status).toBe(0);
  await button(when, "女房东已警戒").click();
  await expect(textbox(sidePane(page), "名称")).toHaveValue("女房东已警戒");
});

test("a problem leads to its field, however deep it lies", async ({ openEditor }) => {
  const scenario = structuredClone(ledger.scenario);
  const need = [{ any: ["sw.alarm", { not: { variable: { id: "var.gone", gte: 1 } } }] }];
  const then = [{ if: "sw.alarm", else: [{ choice: [{ label: "甲" }, { label: "乙", need }] }] }];
  scenario.items[0].actions[2].then = then;
  scenario.pages[1].then = [{ sanity: "0/1", shock: [{ say: "嘘", who: "npc.gone" }] }];
  const { page, saved } = await openEditor(scenario);
  const jumpTo = (id) => page.getByRole("region", { name: "问题" }).getByText(id).first().click();
  await page.getByRole("button", { name: /^问题/ }).click();

  await jumpTo("“gone”");
  await expect(combobox(sidePane(page), "变量")).toBeFocused();
  await expect(sidePane(page).locator(".field-problem")).toContainText("“gone”");
  await pick(combobox(sidePane(page), "变量"), "屋里过了");
  await expect(page.getByText("找不到变量“gone”")).toHaveCount(0);
  await jumpTo("找不到人物“gone”");
  await expect(combobox(page, "说话的人")).toBeFocused();
  need[0].any[1].not.variable.id = "var.minutes";
  expect((await saved()).scenario).toEqual(scenario);
});

test("records of a wrong shape open, and looking changes nothing", async ({ openEditor }) => {
  const kinds = [
    "not",
    "all",
    "at_least",
    "switch",
    "event",
    "variable",
    "resource",
    "skill",
    "at",
  ];
  const more = ["check", "unset", "say", "show", "move", "if", "choice", "ask", "sanity"];
  const junk = [null, 7, ...[...kinds, ...more].map((kind) => ({ [kind]: null }))];
  const scenario = structuredClone(ledger.scenario);
  scenario.language = 7;
  scenario.items[1] = {
    ...scenario.items[1],
    description: [null],
    states: [{}],
    contains: [3],
    when: { any: junk },
    keeper: { secrets: "x", related: [null] },
    actions: [null, { verb: 3, skill: [], bonus: [null], reveals: [{}], then: junk }],
  };
  const { page, saved } = await openEditor(scenario);
  const pane = sidePane(page);
  await outlineRow(page, "黑色账本").click();
  await expect(pane.locator(".card")).toHaveCount(2);
  for (const edit of await pane.locator(".condition-edit").all()) await edit.dispatchEvent("click");
  for (const card of await pane.locator(".card-head > :first-child").all()) await card.click();
  for (const command of await pane.locator(".command").all()) await command.press("Enter");
  await expect(group(pane, "指令")).toBeVisible();
  expect((await saved()).scenario).toEqual(scenario);
});
