import { makeMystery } from "../bench/make-mystery.mjs";
import { ledger } from "../engine/test/conformance";
import { expect, test } from "./support";
import { expectAccessible } from "./support/accessibility";

const mapOf = (page) => {
  const map = page.getByRole("application", { name: "地图" });
  const card = (name) => map.getByRole("article", { name, exact: true });
  const title = (name) => card(name).locator(".map-card-title");
  return { map, card, title, field: map.getByRole("textbox") };
};

const middle = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
};

async function drag(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

async function name(page, field, text) {
  await expect(field).toBeFocused();
  await page.keyboard.insertText(text);
  await page.keyboard.press("Enter");
}

const exitsOf = ({ scenario }) =>
  scenario.locations.flatMap(({ title, exits = [] }) =>
    exits.map(
      ({ to, via }) => `${title} ${via} ${scenario.locations.find(({ id }) => id === to).title}`,
    ),
  );

test("an author builds a map with the mouse", async ({ openEditor }) => {
  const { page, saved } = await openEditor(ledger.scenario);
  const { map, card, title, field } = mapOf(page);
  const handle = (place, side) => middle(card(place).locator(`[data-side=${side}]`));

  await expect(card("门厅")).toContainText("起点");
  await expect(card("书房").getByRole("button")).toHaveText(["书桌锁", "黑色账本"]);
  await expect(map.getByRole("button", { name: "大门：门厅 → 码头（有条件）" })).toBeVisible();
  await map.getByRole("button", { name: "房门：门厅 ⇄ 书房" }).click();
  await expect(page.getByRole("complementary").locator("input[value=房门]")).toBeVisible();
  expect((await saved()).scenario.layout, "looking writes nothing").toBeUndefined();

  const corner = await map.boundingBox();
  await page.mouse.dblclick(corner.x + 330, corner.y + corner.height - 70);
  await name(page, field, "地窖");
  await drag(page, await handle("厨房", "bottom"), await middle(card("地窖")));
  await name(page, field, "活门");
  await page.keyboard.down("Shift");
  await drag(page, await handle("地窖", "right"), await middle(card("码头")));
  await page.keyboard.up("Shift");
  await name(page, field, "暗渠");
  await drag(page, await middle(card("书房").getByText("黑色账本")), await middle(card("地窖")));
  await expect(card("地窖")).toContainText("黑色账本");

  let project = await saved();
  expect(exitsOf(project).filter((exit) => exit.includes("地窖"))).toEqual([
    "厨房 活门 地窖",
    "地窖 活门 厨房",
    "地窖 暗渠 码头",
  ]);
  expect(project.scenario.items[1].at).toBe("loc.地窖");
  expect(project.scenario.locations[1].contents).toEqual(["item.desk_lock"]);

  await map.getByRole("button", { name: /^活门/ }).click({ button: "right" });
  await page.getByRole("menuitem", { name: "改为单向：地窖 → 厨房" }).click();
  await map.getByRole("button", { name: "活门：地窖 → 厨房" }).click();
  await page.keyboard.press("Delete");
  await expect(map.getByRole("button", { name: /^活门/ })).toHaveCount(0);

  const before = project.scenario.layout.locations["loc.study"];
  const grip = await middle(title("书房"));
  await drag(page, grip, { x: grip.x + 13, y: grip.y - 67 });
  const after = (await saved()).scenario.layout.locations["loc.study"];
  expect([after.y < before.y, Math.abs(after.x % 20), Math.abs(after.y % 20)]).toEqual([
    true,
    0,
    0,
  ]);
  await page.keyboard.press("ControlOrMeta+z");
  expect((await saved()).scenario.layout.locations["loc.study"]).toEqual(before);

  const hall = await card("门厅").boundingBox();
  await page.keyboard.down("Shift");
  await drag(page, { x: hall.x + 60, y: hall.y - 30 }, await middle(title("书房")));
  await page.keyboard.up("Shift");
  await expect(map.locator("[aria-current]")).toHaveCount(2);
  await page.keyboard.press("ControlOrMeta+c");
  await page.keyboard.press("ControlOrMeta+v");
  project = await saved();
  expect(exitsOf(project).filter((exit) => exit.includes("2"))).toEqual([
    "门厅 2 房门 书房 2",
    "书房 2 房门 门厅 2",
  ]);

  await title("书房 2").click();
  await card("书房 2").locator("[data-side=top]").click();
  await name(page, field, "露台");
  await expect(field).toHaveValue("门");
  await name(page, field, "落地窗");
  project = await saved();
  expect(exitsOf(project)).toContain("露台 落地窗 书房 2");

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "自动排列", exact: true }).click();
  await expect
    .poll(async () => (await saved()).scenario.layout)
    .not.toEqual(project.scenario.layout);
});

test("parallel exits and moves of the player stay apart, and the minimap pans", async ({
  openEditor,
}) => {
  const scenario = structuredClone(ledger.scenario);
  const [hall, study] = scenario.locations;
  hall.exits.push({ to: study.id, via: "暗道" });
  hall.actions = [{ verb: "拉铃", then: [{ move: { who: "pc", to: study.id } }] }];
  const corners = scenario.locations.map(({ id }, place) => [id, { x: place * 900, y: 0 }]);
  corners[1][1].x = 400;
  const { page } = await openEditor({
    ...scenario,
    layout: { locations: Object.fromEntries(corners) },
  });
  const { map, card } = mapOf(page);

  const labels = ["房门：门厅 ⇄ 书房", "暗道：门厅 → 书房", "门厅 把玩家移到 书房"].map((name) =>
    map.getByRole("button", { name }),
  );
  const boxes = await Promise.all(labels.map((label) => label.boundingBox()));
  const [top, centre, bottom] = boxes.sort((a, b) => a.y - b.y);
  expect([top.y + top.height <= centre.y, centre.y + centre.height <= bottom.y]).toEqual([
    true,
    true,
  ]);
  await labels[2].click();
  await expect(page.getByRole("treeitem", { name: "移动 调查员 → 书房" })).toBeVisible();

  const offCentre = async () => Math.round((await middle(card("门厅"))).y - (await middle(map)).y);
  const before = await offCentre();
  await page.getByRole("button", { name: /^问题/ }).click();
  await expect(page.getByPlaceholder("筛选问题")).toBeVisible();
  await expect.poll(async () => Math.abs((await offCentre()) - before)).toBeLessThan(3);

  const farthest = card(scenario.locations.at(-1).title);
  await expect(farthest).not.toBeInViewport();
  const minimap = await page.locator(".board-minimap").boundingBox();
  await page.mouse.click(minimap.x + minimap.width - 14, minimap.y + minimap.height / 2);
  await expect(farthest).toBeInViewport();
});

test("the map works by keyboard alone, with pinyin input", async ({ openEditor }) => {
  const { page, saved } = await openEditor(ledger.scenario);
  const { map, card, field } = mapOf(page);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await expect(card("门厅")).toBeVisible();
  await map.focus();
  await press("ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowRight");
  await expect(card("书房")).toHaveAttribute("aria-current");

  await press("F2");
  await expect(field).toBeFocused();
  const ime = await page.context().newCDPSession(page);
  await ime.send("Input.imeSetComposition", {
    text: "cangshu",
    selectionStart: 7,
    selectionEnd: 7,
  });
  for (const key of ["Enter", "Escape"]) {
    await ime.send("Input.dispatchKeyEvent", {
      type: "rawKeyDown",
      key,
      windowsVirtualKeyCode: 229,
    });
  }
  await expect(field).toHaveValue("cangshu");
  await name(page, field, "藏书室");
  await expect(card("藏书室")).toBeVisible();

  await press("Tab");
  await expect(card("藏书室").getByRole("button", { name: "书桌锁" })).toBeFocused();
  await press("Escape", "n");
  await name(page, field, "阁楼");
  await press("F2");
  await name(page, field, "门厅");
  await expect(page.getByText("已经有一个地点叫“门厅”。", { exact: true })).toBeVisible();
  await press("Enter");
  await expect(page.getByRole("textbox", { name: "描述" })).toBeFocused();
  await map.focus();
  await press("i");
  await name(page, field, "旧皮箱");
  await press("Escape", "ControlOrMeta+ArrowDown", "c");
  await page.keyboard.type("csh");
  await expect(page.getByRole("option").first()).toContainText("藏书室");
  await press("Enter");
  await name(page, field, "木梯");
  await press("Escape", "Shift+F10");
  await page.getByRole("menuitem", { name: "设为起点" }).press("Enter");
  await expect(card("阁楼")).toContainText("起点");

  const project = await saved();
  expect(exitsOf(project)).toEqual(
    expect.arrayContaining(["阁楼 木梯 藏书室", "藏书室 木梯 阁楼"]),
  );
  expect(project.scenario.items[2]).toMatchObject({ name: "旧皮箱", at: "loc.阁楼" });
  await expectAccessible(page, ".board");

  await expect(map).toBeFocused();
  await press("Delete");
  await page.getByRole("dialog").getByRole("button", { name: /^删除/ }).press("Enter");
  await expect(card("阁楼")).toHaveCount(0);
  expect(exitsOf(await saved()).filter((exit) => exit.includes("木梯"))).toEqual([]);
});

test("a big map mounts only the cards in view, and can be edited from afar", async ({
  openEditor,
}) => {
  const mystery = makeMystery(600);
  const { page, saved } = await openEditor(mystery);
  const { map, card } = mapOf(page);
  await expect(card("1区门厅")).toBeVisible();
  expect(await map.getByRole("article").count()).toBeLessThan(60);

  await page.getByRole("button", { name: "显示全部" }).click();
  await expect(map.getByRole("article")).toHaveCount(0);
  const onScreen = ({ x, y }) =>
    map.locator(".react-flow__viewport").evaluate(
      (viewport, point) => {
        const { left, top } = viewport.parentElement.getBoundingClientRect();
        const { x, y } = new DOMMatrix(viewport.style.transform).transformPoint(point);
        return { x: left + x, y: top + y };
      },
      { x: x + 90, y: y + 40 },
    );
  const { locations } = mystery.layout;
  const grip = await onScreen(locations["loc.w55.r2"]);
  await drag(page, grip, { x: grip.x, y: grip.y + 12 });
  const moved = Object.entries((await saved()).scenario.layout.locations).filter(
    ([id, { y }]) => y !== locations[id].y,
  );
  expect(moved.map(([id]) => id)).toEqual(["loc.w55.r2"]);

  await page.keyboard.press("F2");
  await expect(card("56区卧室")).toBeInViewport();
  const left = await card("56区卧室").boundingBox();
  await page.getByRole("tab", { name: "数据库" }).click();
  await page.getByRole("tab", { name: "地图" }).click();
  await expect.poll(async () => (await card("56区卧室").boundingBox()).x).toBeCloseTo(left.x, 0);
});

test("a long pan leaves the picture that a fresh paint gives", async ({ openEditor }) => {
  const { page } = await openEditor(makeMystery(300));
  const { map, card } = mapOf(page);
  const pan = async (x, y) => {
    const from = await middle(map);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down({ button: "middle" });
    await page.mouse.move(from.x + x, from.y + y, { steps: 9 });
    await page.mouse.up({ button: "middle" });
  };
  const picture = () =>
    map
      .locator("canvas")
      .first()
      .evaluateHandle(
        (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data,
      );

  await expect(card("1区门厅")).toBeVisible();
  await map.focus();
  for (let step = 0; step < 4; step++) await page.keyboard.press("-");
  await expect(map.getByRole("article")).toHaveCount(0);
  await pan(-310, -250);
  await pan(70, 40);
  const slid = await picture();
  await map.focus();
  await page.keyboard.press("=");
  await page.keyboard.press("-");
  const differing = await page.evaluate(
    ([a, b]) => a.filter((value, at) => at % 4 === 3 && Math.abs(value - b[at]) > 128).length,
    [slid, await picture()],
  );
  expect(differing).toBeLessThan(100);
});
