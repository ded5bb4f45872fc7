import { expect, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import {
  button,
  combobox,
  compose,
  enter,
  goTo,
  group,
  openTable,
  pasteStatBlock,
  pick,
  press,
  sidePane,
  textbox,
} from "./support/authoring";

const town = {
  format: 1,
  id: "town",
  title: "白漾镇",
  start: "pier",
  clock: "clock",
  clock_start: "15:00",
  variables: [{ id: "clock", name: "时间" }],
  investigators: [
    { id: "ji", name: "纪南乔", hp: 10, san: 70, skills: { 意志: 70, 聆听: 50 } },
    { id: "he", name: "贺长庚", hp: 14, san: 55, skills: { 聆听: 40 } },
  ],
  locations: [
    { id: "pier", title: "轮船埠" },
    { id: "tea", title: "茶馆" },
  ],
  items: [{ id: "gun", name: "左轮", at: "pier", takeable: true }],
  npcs: [{ id: "qi", name: "祁三", at: "pier" }],
  rules: [{ id: "night", name: "夜船", when: { all: [] }, then: [] }],
};

test("a person gets a pasted stat block and topics, and a party its sheets", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(town);
  const pane = sidePane(page);
  const scenario = async () => (await saved()).scenario;

  await test.step("the party's size and its madness", async () => {
    await combobox(pane, "最少人数").selectOption("2 人");
    await button(pane, "临时疯狂").click();
    await button(pane, "使用现成的症状表").click();
    await expect(pane).toContainText("随机发生其中一项");
    expect(await scenario()).toMatchObject({ party: { min: 2, max: 2 } });
    await button(pane, "纪南乔").click();
    await expect(textbox(pane, "魔法")).toHaveAttribute("placeholder", "14");
    await textbox(pane, "魔法").fill("9");
    await textbox(pane, "秘密 HO").fill("你梦见她的童年。");
    expect((await scenario()).investigators[0]).toMatchObject({
      mp: 9,
      handout: "你梦见她的童年。",
    });
  });

  await test.step("a block is pasted twice, and undone as one step", async () => {
    await goTo(page, "祁三");
    const block = "STR 70 CON 65 SIZ 65 DEX 50\n斗殴 50% (25/10)，伤害 1D3+DB\n法术：醉拳";
    await pasteStatBlock(page, block);
    await expect(textbox(pane, "生命")).toHaveValue("13");
    await expect(pane.getByText("伤害加值 +1D4")).toBeVisible();
    await pasteStatBlock(page, `${block}\n护甲：2`);
    await expect(textbox(pane, "护甲")).toHaveValue("2");
    await pane.getByLabel("一见面就开战").check();
    await expectAccessible(page);
    await press(page, "ControlOrMeta+z", "ControlOrMeta+z");
    expect((await scenario()).npcs[0]).toEqual({
      ...town.npcs[0],
      hp: 13,
      skills: { 力量: 70, 体质: 65, 体型: 65, 敏捷: 50 },
      attacks: [{ name: "斗殴", skill: 50, damage: "1d3+db" }],
      keeper: { notes: "法术：醉拳" },
    });
  });

  await textbox(pane, "添加话题").click();
  await enter(page, "丝厂：闲人止步。", "问铜扣哪去了：掉了。");
  expect((await scenario()).npcs[0].actions).toMatchObject([
    { verb: "问起丝厂", then: [{ say: "闲人止步。", who: "qi" }] },
    { verb: "问铜扣哪去了", then: [{ say: "掉了。", who: "qi" }] },
  ]);

  await pane.getByRole("button", { name: /^问起丝厂 / }).click();
  await pick(button(pane, "添加检定"), "话术或说服对抗 祁三");
  expect((await scenario()).npcs[0].actions[0]).toMatchObject({
    skill: ["话术", "说服"],
    against: { who: "qi", skill: "心理学" },
  });
});

test("regions, weapons, hours and a party's commands are written in words", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(town);
  const pane = sidePane(page);
  const scenario = async () => (await saved()).scenario;

  await test.step("a region is made from a location, whose travel has hours", async () => {
    await goTo(page, "茶馆");
    await pick(combobox(pane, "区域"), "镇上");
    await compose(group(pane, "何时可以前往"), "早上六点到22:00");
    await textbox(pane, "去不了时的提示").fill("上了排门。");
    await goTo(page, "镇上");
    await pick(button(pane, "加入地点…"), "轮船埠");
    expect((await scenario()).locations).toMatchObject([
      { region: "region.镇上", travel: true },
      { region: "region.镇上", travel: { hours: ["06:00", "22:00"] }, closed: "上了排门。" },
    ]);
  });

  await test.step("a weapon is typed into its cell", async () => {
    await page.getByRole("tab", { name: "数据库" }).click();
    await openTable(page, "道具");
    await page.locator("td[data-kind=weapon]").first().click();
    await page.keyboard.type("手枪 1D8 远程");
    await press(page, "Enter");
    expect((await scenario()).items[0].weapon).toEqual({
      skill: "手枪",
      damage: "1d8",
      ranged: true,
    });
  });

  await goTo(page, "夜船");
  const view = page.getByRole("main");
  await textbox(view, "每天定时").fill("晚上十点");
  await compose(group(view, "触发条件"), "第二天 23:00 之前");
  await compose(group(view, "执行内容"), "魔法-3", "等到 08:00", "力量对抗 祁三");
  await compose(group(view, "执行内容"), "全员 聆听");
  await expect(view).toContainText("第二天 23:00");
  expect((await scenario()).rules[0]).toMatchObject({
    daily: "22:00",
    when: { clock: { id: "clock", lt: 1920 } },
    then: [
      { resource: { mp: -3 } },
      { wait: "08:00" },
      { check: { skill: "力量", against: { who: "qi", skill: "力量" } } },
      { check: { skill: "聆听", by: "any" } },
    ],
  });
});
