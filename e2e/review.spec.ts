import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { playerScenario } from "@casewright/engine/publish";
import { expect, inRepository, test } from "./support";
import { expectAccessible } from "./support/accessibility";
import { button, enter, press, textbox } from "./support/authoring";
import { section, selectWords } from "./support/manuscript";
import { playtestOf } from "./support/playtest";

const DRAFT = inRepository("app/test/fixtures/drafts/plain.docx");
const { secrets } = JSON.parse(readFileSync(DRAFT.replace("docx", "expected.json"), "utf8"));

test("a Word draft is dropped in, reviewed from the keyboard, proved and exported", async ({
  openEditor,
  scratch,
}, { project }) => {
  let { page, saved } = await openEditor();
  await page.locator("main").evaluate(
    (start, bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], "plain.docx"));
      start.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [...readFileSync(DRAFT)],
  );
  const answer = async (asked, ...keys) => {
    await expect(page.locator(".review:focus .review-card")).toContainText(asked);
    await press(page, ...keys);
  };
  const titles = async () => (await saved()).scenario.locations.map(({ title }) => title);

  await test.step("scenes are merged, split, changed and unmade, and each is undone", async () => {
    await answer("大坝", "Enter");
    await expectAccessible(page);
    const found = await titles();
    await answer("水文站", "ArrowDown");
    for (const keys of [["m"], ["p"], ["k", "1"]]) {
      await answer("值班室", ...keys);
      await expect.poll(titles).toEqual(found.filter((title) => title !== "值班室"));
      await press(page, "ControlOrMeta+z");
    }
    await answer("值班室", "ArrowDown");
    await answer("小卞的宿舍", "s", "1");
    await expect.poll(titles).toContain("值班记录");
    await press(page, "ControlOrMeta+z", "Shift+Enter");
    expect(await titles()).toEqual(found);
  });

  await test.step("the list survives a restart", async () => {
    const path = await page.locator("html").getAttribute("data-project");
    ({ page, saved } = await openEditor(path, { inPlace: true }));
    await answer("逄望川", "1");
  });

  await test.step("the rest of what was found", async () => {
    await answer("佘桂芬", "Shift+Enter");
    await answer("这是一个结局吗", "Shift+Enter");
    await answer("大坝 › 侦查", "Shift+Enter");
    await answer("“大坝 › 侦查”成功之后", "2");
    await answer("什么时候掷", "Shift+Enter");
    await answer("值班记录", "Enter");
    await answer("搬迁清册", "Enter");
    await answer("漫上坝顶", "Shift+Enter");
  });

  await test.step("what is read aloud, a clue, and a win that needs it", async () => {
    await answer("开场白", "1");
    await answer("吉普车", "1");
    await answer("水文站", "1");
    await answer("值班室", "Shift+Enter");
    await answer("晒干的死鱼", "1");
    await button(page, "新雁村 › 说服/话术").click();
    await answer("得到“搬迁清册末页”", "1");
    await answer("恐吓", "Shift+Enter");

    await page.getByRole("tab", { name: "目录" }).click();
    await page.getByRole("option", { name: "新雁村" }).click();
    await selectWords(
      textbox(section(page, "新雁村"), "守秘人正文"),
      "把锣槌拿过来，说一句平安无事",
    );
    await press(page, "Alt+c", "Alt+v");

    await answer("平安无事", "l");
    await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
    await enter(page, "钟楼");
    await expect(page.locator(".review :focus")).toHaveText("钟楼");
    await press(page, "4");
    await expect(page.getByRole("checkbox", { name: /把锣槌拿过来/ })).toBeChecked();
    await press(page, "Enter");
    await answer("开闸", "Enter");
    await answer("点齐了", "Enter");
  });

  await expect(page.locator(".review-finished [data-tone=good]")).toBeVisible();
  const { scenario } = await saved();
  const clue = scenario.facts.find(({ text }) => text.includes("锣槌"));
  const register = scenario.facts.find(({ name }) => name === "搬迁清册末页");
  expect(scenario.locations.find(({ title }) => title === "新雁村").actions).toMatchObject([
    { verb: "说服/话术", reveals: [register.id] },
    { verb: "恐吓" },
    { verb: "四处查看", reveals: [clue.id] },
  ]);
  const tower = scenario.locations.find(({ title }) => title === "钟楼");
  const win = scenario.endings.find(({ win }) => win);
  expect(tower.actions).toContainEqual(
    expect.objectContaining({ need: [clue.id], then: [{ end: win.id }] }),
  );

  const published = JSON.stringify(playerScenario(scenario));
  const withheld = [...secrets, "一直在听别的什么动静"];
  expect(withheld.filter((secret) => published.includes(secret))).toEqual([]);

  await button(page, "玩一遍").click();
  await expect(playtestOf(page).pane).toContainText("吉普车爬上坝顶");

  // Electron hands a download to the system's save dialog, which a test cannot answer.
  if (project.name === "electron") return;
  await page.getByRole("button", { name: /^导出游戏/ }).click();
  const download = page.waitForEvent("download");
  await button(page.getByRole("dialog"), "导出").click();
  const game = join(scratch, "game.html");
  await (await download).saveAs(game);
  await page.goto(pathToFileURL(game).href);
  await page.getByRole("button", { name: /^开始/ }).click();
  await expect(page.getByText("吉普车爬上坝顶").first()).toBeVisible();
});
