import { ledger } from "../engine/test/conformance";
import { expect, test } from "./support";
import { button, enter, openView, press, textbox } from "./support/authoring";
import { inputMethod } from "./support/input-method";
import { section, selectWords } from "./support/manuscript";

const house = (notes) => ({
  format: 1,
  id: "house",
  title: "老宅",
  language: "zh",
  start: "hall",
  investigators: ledger.scenario.investigators,
  locations: [{ id: "hall", title: "门厅", ...(notes && { keeper: { notes } }) }],
});

async function openManuscript(openEditor, scenario) {
  const editor = await openEditor(scenario);
  await openView(editor.page, "文稿");
  const hall = async () => (await editor.saved()).scenario.locations[0];
  return { ...editor, hall, notes: textbox(section(editor.page, "门厅"), "守秘人正文") };
}

test("prose is typed in pinyin, formatted, linked, found and undone with the rest", async ({
  openEditor,
}) => {
  const { page, notes, hall } = await openManuscript(openEditor, house());
  const pinyin = await inputMethod(page);
  await notes.click();
  await pinyin.compose("deng");
  await pinyin.press("ArrowDown");
  expect((await hall()).keeper).toBeUndefined();
  await pinyin.commit("灯灭了。");
  await expect.poll(async () => (await hall()).keeper?.notes).toBe("灯灭了。");
  await expect(page.getByText("8 字")).toBeVisible();

  await press(page, "Enter", "-", "Space", "ControlOrMeta+b");
  await page.keyboard.insertText("别回");
  await press(page, "ControlOrMeta+b", "@");
  await expect(page.getByRole("dialog").getByRole("combobox")).toBeFocused();
  await enter(page, "门厅");
  await expect(notes).toBeFocused();
  await page.keyboard.insertText("*去");
  const written = "灯灭了。\n\n- **别回**[门厅](#hall)\\*去";
  expect((await hall()).keeper.notes).toBe(written);

  await textbox(page, "场景的名字").fill("前厅");
  await press(page, "Enter");
  await expect(page.locator(".prose [data-record]")).toHaveText("前厅");
  await press(page, "ControlOrMeta+z");
  await expect(page.locator(".prose [data-record]")).toHaveText("门厅");
  await notes.click();
  await press(page, "ControlOrMeta+z");
  await expect(notes).not.toContainText("去");
  await press(page, "ControlOrMeta+Shift+z");
  expect((await hall()).keeper.notes).toBe(written);

  await press(page, "ControlOrMeta+f");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await enter(page, "灯");
  await expect(page.locator(".prose-spot")).toHaveText("灯");
  await button(page, "替换…").click();
  await expect(textbox(page, "查找")).toHaveValue("灯");
  await textbox(page, "替换为").fill("*烛*");
  await page.getByRole("button", { name: /^替换 1 处/ }).click();
  await expect(notes).toContainText("*烛*灭了。");

  await page.reload();
  await expect(notes).toContainText("*烛*灭了。");
});

const PIXEL =
  "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c4890000000d49444154789c6360606060000000050001a5f645400000000049454e44ae426082";
const listed = (marker, level, text) =>
  `<p class=MsoListParagraph style='mso-list:l0 level${level} lfo1'><![if !supportLists]><span style='mso-list:Ignore'>${marker}<span>&nbsp;</span></span><![endif]>${text}<o:p></o:p></p>`;
const FROM_WORD = {
  "text/html": `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head><style>p.MsoNormal{margin:0}</style></head><body><!--StartFragment-->
<p class=MsoNormal style='mso-outline-level:3'><span>地窖</span></p>
<p class=MsoNormal><span style="font-weight:bold">很</span><i>冷</i><del>删掉的</del>，还有风<o:p></o:p></p><p class=MsoNormal><o:p>&nbsp;</o:p></p>
${listed("1.", 1, "木箱")}${listed("·", 2, "钥匙")}${listed("2.", 1, "水缸")}
<table class=MsoTableGrid><tr><td><p>力量</p></td><td><p>体质</p></td></tr><tr><td colspan=2><p>50</p></td></tr></table>
<p class=MsoNormal><img src="file:///C:/Temp/clip_image001.png"></p><!--EndFragment--></body></html>`,
  "text/rtf": `{\\rtf1{\\pict\\pngblip\\bliptag1 ${PIXEL}}}`,
};

test("a paste from Word keeps headings, emphasis, lists, tables and pictures", async ({
  openEditor,
}) => {
  const { notes, hall } = await openManuscript(openEditor, house());
  await notes.click();
  await notes.evaluate((field, flavours) => {
    const clipboardData = new DataTransfer();
    for (const [type, data] of Object.entries(flavours)) clipboardData.setData(type, data);
    field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  }, FROM_WORD);
  await expect(notes.locator("img[src]")).toHaveJSProperty("naturalWidth", 1);
  expect((await hall()).keeper.notes.split("\n\n")).toEqual([
    "### 地窖",
    "**很***冷*，还有风",
    "1. 木箱",
    "   - 钥匙\n2. 水缸",
    "| 力量 | 体质 |\n| --- | --- |\n| 50 |  |",
    expect.stringMatching(/^!\[\]\(assets\/.*png\)$/),
  ]);
});

test("prose becomes mechanics where it stands, and the margin judges them", async ({
  openEditor,
}) => {
  const { page, notes, hall, saved } = await openManuscript(
    openEditor,
    house(
      [
        "厅里很暗。",
        "管家就是凶手。桌上有一把铜钥匙。",
        "通过侦查检定可以发现地板是空的。失败则只看到灰尘。见到尸体 SC 0/1d3。",
        "天亮了，你走出老宅。",
        "地窖",
        "【困难聆听】",
      ].join("\n\n"),
    ),
  );
  const make = async (words, kind) => {
    await selectWords(notes, words);
    await button(page.getByRole("toolbar", { name: "把选中的文字设为" }), kind).click();
  };
  await make("厅里很暗。", "朗读");
  await make("管家就是凶手。", "秘密");
  await make("铜钥匙", "道具");
  await make("通过侦查检定可以发现地板是空的。", "线索");
  await make("失败则只看到灰尘。", "失败时");
  await notes.getByText("SC 0/1d3").click();
  await press(page, "Alt+Enter");
  await notes.getByText("困难聆听").click();
  await page.getByRole("button", { name: /^设为困难聆听检定/ }).click();
  await make("天亮了，你走出老宅。", "结局");
  await notes.getByText("地窖").click();
  await press(page, "Alt+l");

  const { scenario } = await saved();
  expect(await hall()).toMatchObject({
    description: "厅里很暗。",
    keeper: { secrets: ["管家就是凶手。"] },
    actions: [
      { skill: "侦查", reveals: [scenario.facts[0].id], else: [{ say: "只看到灰尘。" }] },
      { then: [{ sanity: "0/1d3" }] },
    ],
  });
  expect(scenario).toMatchObject({
    facts: [{ text: "地板是空的。" }],
    items: [{ name: "铜钥匙", at: "hall" }],
    locations: [{}, { title: "地窖", actions: [{ skill: "聆听", difficulty: "hard" }] }],
  });

  const margin = (name) => section(page, name).getByRole("list", { name: "页边的提示" });
  await expect(margin("地窖")).toContainText("地窖");
  await page.getByRole("button", { name: /连一条路过来/ }).click();
  await expect(margin("地窖")).toBeHidden();

  await page.getByRole("listbox", { name: "目录" }).press("End");
  await button(page, "怎样走到这个结局").click();
  await page.getByRole("checkbox", { name: /地板是空的/ }).check();
  await page.getByRole("checkbox", { name: /检定失败也给出/ }).uncheck();
  await page.getByRole("button", { name: /^就这样/ }).click();
  await page.getByRole("listbox", { name: "目录" }).press("Home");
  await expect(margin("老宅")).toContainText("重演");
});
