import { expect, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import {
  button,
  compose,
  goTo,
  group,
  openPanel,
  openView,
  press,
  sidePane,
} from "./support/authoring";

const member = (name) => ({ id: name, name, hp: 10, san: 50, skills: { 锁匠: 50 } });
const unlock = { id: "pick", verb: "撬锁", skill: "锁匠", once: false, then: ["open"] };
const mine = {
  format: 1,
  id: "mine",
  title: "废矿",
  start: "gate",
  investigators: [member("林晚")],
  locations: [
    {
      id: "gate",
      title: "井口",
      exits: [{ to: "pit", via: "竖井", need: ["lamp:held"], refusal: "太黑。" }],
    },
    {
      id: "pit",
      title: "井底",
      exits: [{ to: "cave", via: "铁门", need: ["lamp:held", "open"] }],
      actions: [unlock],
    },
    { id: "cave", title: "避难硐" },
  ],
  items: [{ id: "lamp", name: "提灯", at: "gate", takeable: true }],
  switches: [{ id: "open", name: "铁门开了" }],
  events: [{ id: "pool", name: "积水", at: "pit" }],
  pages: [{ event: "pool", page: 1, verb: "蹚过去", then: [{ say: "水很冷。" }] }],
  endings: [{ id: "rescue", title: "找到了孩子", win: true, when: "cave:here" }],
};

const findingsOf = (page) => page.getByRole("list", { name: "可解性的结论" });

test("three planted traps are all listed and marked, and one is cured by its quick fix", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(mine);
  const pane = sidePane(page);
  const findings = findingsOf(page);
  const traps = findings.locator("[data-kind=stuck]");
  await openPanel(page, "可解性");
  await expect(findings).toContainText("找到了孩子 可以到达");

  await goTo(page, "井口");
  await pane.getByRole("button", { name: /竖井/ }).first().click();
  await button(pane, "删除 持有 提灯").click();
  await goTo(page, "井底");
  await pane.getByRole("button", { name: /^撬锁 / }).click();
  await pane.getByLabel("只能做一次").check();
  await goTo(page, "积水");
  await compose(group(page.getByRole("main"), "执行内容"), "失去提灯");

  await expect(traps).toHaveText([/竖井/, /撬锁/, /积水/]);
  await expect(button(findings, "允许重试这次检定")).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/积水.*无法到达任何结局/);
  await expectAccessible(page);
  await openView(page, "文稿");
  const margin = page.locator(".page-margin");
  await expect(margin.getByText(/没拿提灯就经“竖井”/).last()).toBeVisible();
  await page.getByRole("option", { name: "井底" }).click();
  await expect(margin.getByText(/积水.*无法到达任何结局/)).toBeVisible();
  await openView(page, "地图");
  const shaft = page.locator(".map-label [data-trap]");
  await shaft.click();
  await expect(pane).toContainText("没拿提灯就经“竖井”去了井底");

  await button(pane, "加上条件：持有 提灯").dblclick();
  await expect(traps).toHaveCount(2);
  await expect(shaft).toHaveCount(0);
  expect((await saved()).scenario.locations[0].exits[0].need).toEqual(["lamp:held"]);
  await press(page, "ControlOrMeta+z");
  await expect(traps).toHaveCount(3);

  await test.step("a cure keeps what was typed after it was found", async () => {
    const twin = button(findings, "加一个不用检定的办法").first();
    await expect(twin).toBeVisible();
    await button(traps.filter({ hasText: "撬锁" }), "跳到这里")
      .first()
      .click();
    await pane.getByRole("textbox", { name: "玩家读到" }).fill("锁簧一响。");
    await expect(findings).toHaveAttribute("data-stale", "true");
    await twin.click();
    const { actions } = (await saved()).scenario.locations[1];
    expect(actions.map(({ text }) => text)).toEqual(["锁簧一响。", "锁簧一响。"]);
  });
});

test("what lies behind one sealed key is folded under it", async ({ openEditor }) => {
  const items = [
    { id: "box", name: "铁箱", at: "gate", contains: ["lamp"] },
    { ...mine.items[0], at: "box" },
  ];
  const { page } = await openEditor({ ...mine, items });
  await openPanel(page, "可解性");
  const [cause, behind] = [findingsOf(page).getByRole("listitem").first(), /避难硐 永远玩不到/];
  await expect(cause).toContainText(/竖井.*持有 提灯/);
  await expect(findingsOf(page).getByText(behind)).toBeHidden();
  await cause.getByText(/因此而起/).click();
  await expect(cause.getByText(behind)).toBeVisible();
  await button(cause, "把提灯直接放在井口").click();
  await expect(findingsOf(page)).toContainText("找到了孩子 可以到达");
});
