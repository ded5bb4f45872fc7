import { expect, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import { button, press, sidePane, textbox } from "./support/authoring";

const ROOMS = ["大门", "门厅", "走廊", "病房", "祭坛"];
const scenario = {
  format: 1,
  id: "asylum",
  title: "疗养院",
  start: "大门",
  investigators: [{ id: "shen", name: "沈秋", hp: 10, san: 50, skills: { 侦查: 70 } }],
  locations: ROOMS.map((id, position) => ({
    id,
    title: id,
    exits: ROOMS.slice(position + 1, position + 2).map((to) => ({ to, via: "拱门" })),
  })),
  items: [
    { id: "key", name: "黄铜钥匙", at: "inv.pc", description: "齿上有盐渍。" },
    { id: "diary", name: "日记", at: "inv.pc", actions: [{ verb: "阅读", text: "都是潮汐表。" }] },
  ],
  layout: {
    locations: Object.fromEntries(ROOMS.map((id, step) => [id, { x: step * 300, y: step * 260 }])),
  },
};

test("the clock is turned on in one step, which is undone as one", async ({ openEditor }) => {
  const { page, saved } = await openEditor(scenario);
  await sidePane(page).getByLabel("让时间流逝").check();
  await expect(textbox(sidePane(page), "开始时刻")).toHaveValue("20:00");
  const { clock, variables, time } = (await saved()).scenario;
  expect([variables, time]).toEqual([[{ id: clock, name: "时间" }], 5]);
  await press(page, "ControlOrMeta+z");
  expect((await saved()).scenario.variables ?? []).toEqual([]);
});

test("a built-in ending is given its text from the endings table", async ({ openEditor }) => {
  const { page, saved } = await openEditor(scenario);
  await page.getByRole("tab", { name: "数据库" }).click();
  await page.getByRole("tab", { name: /^结局/ }).click();
  await button(page, "给“死亡”写文字").click();
  await page.keyboard.type("潮水带走了你。");
  await press(page, "Enter");
  await expect(button(page, "给“死亡”写文字")).toBeHidden();
  await expect(sidePane(page).getByPlaceholder(/^生命降到 0 时/)).toBeVisible();
  const [{ id, title, text }] = (await saved()).scenario.endings;
  expect([id, title, text.trim()]).toEqual(["dead", "死亡", "潮水带走了你。"]);
});

test("in a playtest, carried things stay folded and the player stays in sight", async ({
  openEditor,
}) => {
  const { page } = await openEditor(scenario);
  await expect(page.getByRole("article", { name: "大门" })).toBeVisible();
  await press(page, "F5");
  const carried = page.getByRole("list", { name: "随身" });
  await expect(button(carried, "阅读 日记")).toBeVisible();
  await expect(carried).not.toContainText("盐渍");
  await expectAccessible(page);
  await button(page, "随身").click();

  for (const room of ROOMS.slice(1)) {
    await button(sidePane(page), `拱门 → ${room}`).click();
    // The corner that the minimap would take must be the card's own to click.
    await page
      .getByRole("article", { name: room })
      .click({ position: { x: 130, y: 28 }, trial: true });
  }
  await expect(carried).toContainText("盐渍");
});

test("exits keep their names when the whole map is shown from afar", async ({ openEditor }) => {
  const { page } = await openEditor(scenario);
  await expect(page.getByRole("article", { name: "大门" })).toBeVisible();
  const painted = await page.evaluateHandle(() => {
    const texts = [];
    const { fillText } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.fillText = function (text, ...where) {
      texts.push(text);
      fillText.call(this, text, ...where);
    };
    return texts;
  });
  await button(page, "显示全部").click();
  await expect(page.getByRole("article")).toHaveCount(0);
  await expect.poll(() => painted.jsonValue()).toContain("拱门");
});
