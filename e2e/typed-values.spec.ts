import { expect, test } from "./support";
import {
  button,
  compose,
  enter,
  group,
  openView,
  press,
  sidePane,
  textbox,
} from "./support/authoring";

const scenario = {
  format: 1,
  id: "tide",
  title: "涨潮",
  start: "beach",
  clock: "minutes",
  clock_start: "21:00",
  time: 5,
  investigators: [{ id: "shen", name: "沈秋", hp: 10, san: 50, skills: {} }],
  locations: [{ id: "beach", title: "海滩", exits: [] }],
  items: [{ id: "spade", name: "铁锹", at: "beach" }],
  variables: [{ id: "minutes", name: "时间" }],
  rules: [{ id: "tide", name: "潮水", when: { all: [] }, then: [] }],
};

async function openRule(page) {
  await openView(page, "事件");
  await page.getByRole("option", { name: /^潮水/ }).click();
}

test("a deadline is typed as a time, and half of one is never kept", async ({ openEditor }) => {
  const { page, saved } = await openEditor(scenario);
  await openRule(page);
  const when = group(page, "触发条件");
  await compose(when, "时间");
  await expect(textbox(when, "数值")).toBeFocused();
  await page.keyboard.type("23:3");
  await press(page, "Enter");
  await expect(page.locator(".ui-toast")).toContainText("请填一个时刻");
  expect((await saved()).scenario.rules[0].when.variable.gte).toBe(1);
  await page.keyboard.type("0");
  await press(page, "Enter");
  await expect(button(when, "编辑 时间 ≥ 23:30")).toBeFocused();
  expect((await saved()).scenario.rules[0].when.variable.gte).toBe(150);
});

test("a field that is left with no number in it goes back to what it had", async ({
  openEditor,
}) => {
  const { page, saved } = await openEditor(scenario);
  const minutes = textbox(sidePane(page), "每步分钟");
  await minutes.selectText();
  await page.keyboard.type("12.5");
  await press(page, "Tab");
  await expect(minutes).toHaveValue("5");
  await expect(page.locator(".ui-toast")).toContainText("不能填“12.5”");
  expect((await saved()).scenario.time).toBe(5);
});

test("commands are typed as they are said at the table", async ({ openEditor }) => {
  const { page, saved } = await openEditor(scenario);
  await openRule(page);
  await page.getByRole("combobox", { name: "添加指令" }).click();
  await enter(page, "获得铁锹", "sc 1/1d6");
  await page.getByRole("combobox", { name: "添加指令" }).last().click();
  await enter(page, "侦查检定");
  expect((await saved()).scenario.rules[0].then).toEqual([
    "spade:held",
    { sanity: "1/1d6" },
    { check: { skill: "侦查" } },
  ]);
});
