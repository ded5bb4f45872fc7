import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { ledger } from "../engine/test/conformance";
import { casewright, expect, test } from "./support";
import { combobox, compose, openView, press, sidePane } from "./support/authoring";

const PICTURE =
  '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"><rect width="40" height="30"/></svg>';

/** A tenth of a second of silence. */
function wave() {
  const bytes = Buffer.alloc(844, 128);
  bytes.write("RIFF....WAVEfmt ");
  [836, 0, 0, 16, 0x10001, 8000, 8000, 0x80001].forEach((word, index) => {
    if (word) bytes.writeUInt32LE(word, 4 + index * 4);
  });
  bytes.write("data", 36);
  bytes.writeUInt32LE(800, 40);
  return bytes;
}

async function drop(target, name, content) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  for (const type of ["dragover", "drop"]) await target.dispatchEvent(type, { dataTransfer });
}

test("files dropped or chosen are copied in, previewed, shown in play and bundled", async ({
  openEditor,
  scratch,
}) => {
  const { page, path, saved } = await openEditor(ledger.scenario);
  const pane = sidePane(page);
  await page.getByRole("navigation").getByRole("treeitem", { name: "门厅" }).click();
  const heading = pane.getByRole("heading", { name: "门厅" });
  await drop(heading, "笔记.docx", "x");
  await expect(page.getByText("“笔记.docx”不是能显示的图片").first()).toBeVisible();
  await drop(heading, "门厅 #1.svg", PICTURE);
  await expect(pane.getByRole("img", { name: "门厅 #1.svg" })).toHaveJSProperty("naturalWidth", 40);

  await drop(
    page.getByRole("article", { name: "书房" }).getByText("黑色账本"),
    "账本.svg",
    PICTURE,
  );
  await expect(pane.getByRole("img", { name: "账本.svg" })).toBeVisible();
  await drop(page.getByRole("treeitem", { name: "厨房" }), "厨房.svg", PICTURE);
  await expect(pane.getByRole("img", { name: "厨房.svg" })).toBeVisible();
  await drop(page.getByRole("banner"), "没处放.svg", PICTURE);
  await expect(page.getByText("图片请拖到地点").first()).toBeVisible();

  await openView(page, "事件");
  await page.getByRole("listbox", { name: "事件列表" }).getByRole("option").first().click();
  const list = page.getByRole("tree", { name: "执行内容" });
  await compose(list, "女房东：看这个");
  await drop(list.getByText("看这个"), "房东.svg", PICTURE);
  await expect(list.locator("img")).toHaveJSProperty("naturalWidth", 40);
  await compose(list, "展示图片或声音");
  await combobox(list, "图片或声音").click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("option", { name: "从电脑中选择…" }).click();
  await (await chooser).setFiles({ name: "敲门.wav", mimeType: "audio/wav", buffer: wave() });
  await expect(list.locator("audio")).toHaveJSProperty("duration", 0.1);
  await drop(combobox(list, "添加指令"), "地图.svg", PICTURE);
  await expect(list.getByRole("treeitem", { name: /^展示 .*地图/ })).toBeVisible();

  const { scenario, assets } = await saved();
  const names = ["门厅 #1.svg", "账本.svg", "厨房.svg", "房东.svg", "敲门.wav", "地图.svg"];
  expect(assets.toSorted()).toEqual(names.toSorted());
  expect(scenario.items[1].image).toBe("assets/账本.svg");
  const bundle = join(scratch, "有图.scenario.zip");
  casewright(["export", path, "--to", "bundle", "--out", bundle]);
  expect(Object.keys(unzipSync(readFileSync(bundle)))).toEqual(
    expect.arrayContaining(names.map((name) => `assets/${name}`)),
  );
  expect(scenario.locations[0].image).toBe("assets/门厅 #1.svg");
  expect(scenario.pages[0].then).toEqual([
    { say: "看这个", who: "npc.landlady", image: "assets/房东.svg" },
    { show: "assets/敲门.wav" },
    { show: "assets/地图.svg" },
  ]);

  await press(page, "F5");
  await expect(pane.locator("img")).toHaveJSProperty("naturalWidth", 40);
});
