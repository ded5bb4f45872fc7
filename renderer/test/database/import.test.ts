import { describe, expect, test } from "vitest";
import { ledger } from "../../../engine/test/conformance";
import { readInteger, readSkills } from "../../src/features/database/cells/scalars";
import { parseClipboard } from "../../src/features/database/sheet/clipboard";
import { exportCsv } from "../../src/features/database/sheet/export";
import { firstRows } from "../../src/features/database/sheet/preview";
import { readFile } from "../../src/features/database/sheet/read-file";
import { head, importText, workbook } from "./sheets";

const find = (scenario, table, id) => scenario[table].find((record) => record.id === id);

describe("files as spreadsheets save them", () => {
  const switches = [
    { id: "sw.警报", name: "警报", on: true },
    { id: "sw.灯", name: "灯", on: false },
  ];
  test.each(
    Object.entries({
      plain: "名称,初始开启\n警报,是\n灯,否\n",
      "a byte order mark and CRLF": "\ufeff名称,初始开启\r\n警报,TRUE\r\n灯,FALSE\r\n",
      "semicolons under a title": "开关表, 第二稿\n\n名称;初始开启\n警报;1\n灯;０\n",
      "a separator line": "sep=;\nName;Starts on\n警报;yes\n灯;no",
      "tabs and field names": "on\tname\ntrue\t警报\nfalse\t灯\n",
      "empty rows and columns": ",,\n,名称（必填）, 初始开启 ,\n,,,\n, 警报 ,√,\n\n,灯,×,\n,,,\n",
      "a code fence": "```csv\n名称,初始开启\n警报,是\n灯,否\n```",
      "a repeated header": "名称,初始开启\r警报,是\r名称,初始开启\r灯,否",
    }),
  )("%s", (_, text) => {
    const { scenario, refused } = importText(head, "switches", text);
    expect([scenario.switches, refused]).toEqual([switches, []]);
  });

  test.each([
    ["GB18030", Buffer.from("c3fbb3c60abeafb1a80a", "hex"), "名称\n警报\n"],
    ["GB18030 under English headers", Buffer.from("4e616d650abeafb1a80a", "hex"), "Name\n警报\n"],
    ["Big5", Buffer.from("a657bad90ac65fb0cd0a", "hex"), "名稱\n鑰匙\n"],
    ["UTF-16LE", Buffer.from("\ufeff名称\n警报\n", "utf16le"), "名称\n警报\n"],
    ["UTF-8", Buffer.from("\ufeff名称\n警报\n"), "名称\n警报\n"],
    ["ASCII", Buffer.from("Name\nKey\n"), "Name\nKey\n"],
    ["Windows-1252", Buffer.from("Name\nTür\nGröße\n", "latin1"), "Name\nTür\nGröße\n"],
    [
      "Windows-1252",
      Buffer.from("Name;Text\nClé;rouillée\n", "latin1"),
      "Name;Text\nClé;rouillée\n",
    ],
  ])("even a short one in %s", async (_, bytes, text) => {
    const { encoding } = await readFile(new File([bytes], "表.csv"));
    expect(new TextDecoder(encoding).decode(bytes)).toBe(text);
  });

  test("a workbook gives each sheet's cells, and a damaged one its cause", async () => {
    const bytes = workbook([
      ["名称", "初始值"],
      ["两\n行", 3],
    ]);
    expect((await readFile(new File([bytes], "表.XLSX"))).sheets).toEqual([
      {
        name: "变量",
        rows: [
          ["名称", "初始值"],
          ["两\n行", "3"],
        ],
      },
    ]);
    await expect(readFile(new File([bytes.slice(0, 99)], "表.xlsx"))).rejects.toThrow(/damaged/);
  });

  test.each([
    ["甲,乙\n1,2", /No header row/],
    ["名称,Name\n甲,乙", /“名称” and “Name” both/],
    ['名称,正文\n甲,"没写完\n乙,二', /quotation mark in row 2/],
  ])("one that cannot be read is refused with the cause", (text, cause) => {
    expect(() => importText(head, "facts", text)).toThrow(cause);
  });

  test("a quotation mark in a copied cell is text", () => {
    expect(parseClipboard('"快跑"他喊道\t二\r\n')).toEqual([['"快跑"他喊道', "二"]]);
    expect(parseClipboard('三\t"两\n行"\r\n')).toEqual([["三", "两\n行"]]);
    expect(parseClipboard('"快跑！"\r\n')).toEqual([['"快跑！"']]);
    expect(parseClipboard("\r\n")).toEqual([[""]]);
  });
});

test("numbers and skills are read as people write them, or refused", () => {
  expect(["１２", "－３", "−3", "1,000", "5.0", " 7 ", "(4)"].map(readInteger)).toEqual([
    12, -3, -3, 1000, 5, 7, -4,
  ]);
  for (const text of ["1.5", "1.000", "1,5", "50%", "1E+11", "3月4日", "x"]) {
    expect(() => readInteger(text)).toThrow(text);
  }
  expect(readSkills("侦查６０聆听：50，Spot Hidden 5")).toEqual({
    侦查: 60,
    聆听: 50,
    "Spot Hidden": 5,
  });
  for (const text of ["侦查", "侦查 1.5", "侦查 -5", "侦查 1 侦查 2"])
    expect(() => readSkills(text)).toThrow();
});

describe("importing", () => {
  test("finds records by id or name, and leaves alone the columns that the file lacks", () => {
    const { scenario, plan } = importText(
      ledger.scenario,
      "items",
      "编号,名称,所在,重量\n,黑色账本,厨房,3\nitem.desk_lock,书桌锁,书房,\n,钥匙,铁盒,\n,铁盒,背包,",
    );
    expect(find(scenario, "items", "item.ledger")).toEqual({
      ...find(ledger.scenario, "items", "item.ledger"),
      at: "loc.kitchen",
    });
    expect(find(scenario, "locations", "loc.study").contents).toEqual(["item.desk_lock"]);
    expect(find(scenario, "locations", "loc.kitchen").contents).toEqual(["item.ledger"]);
    expect(scenario.items.slice(-2)).toEqual([
      { id: "item.钥匙", name: "钥匙", at: "item.铁盒" },
      { id: "item.铁盒", name: "铁盒", at: "inv.pc", contains: ["item.钥匙"] },
    ]);
    expect(plan).toMatchObject({ unchanged: 1, ignoredHeaders: ["重量"] });
  });

  test("a new name reaches what refers to the old one, and a list moves its items", () => {
    const { scenario } = importText(
      ledger.scenario,
      "locations",
      "编号,名称,道具\nloc.study,密室,\nloc.hall,门厅,黑色账本",
    );
    const { at, keeper } = find(scenario, "items", "item.ledger");
    expect([at, keeper.related[0].name]).toEqual(["loc.hall", "密室"]);
    expect(find(scenario, "items", "item.desk_lock").at).toBeNull();
  });

  test("skips what it cannot be sure of, saying why", () => {
    const items = [
      { id: "a", name: "箱" },
      { id: "b", name: "箱", at: "a" },
      { id: "c", name: "灯" },
      { id: "d", name: "绳" },
    ];
    const original = { ...head, locations: [{ id: "hall", title: "门厅" }], items };
    const rows = [
      ["编号,名称,所在,可拿取,行动", undefined],
      ["a,箱,#b,,", /inside itself/],
      ["c,灯,箱,,", /More than one is called “箱”/],
      ["c,灯,,,", /already stands in row 3/],
      ["d,灯,,,", /Another record is called “灯”/],
      ["b,箱,#a,也许,", /neither TRUE nor FALSE/],
      ["hall,门厅,,,", /in use elsewhere/],
      ["x y,刀,,,", /cannot hold spaces/],
      [",,门厅,,", /neither a name nor an id/],
      [",合计,,,", /row of totals/],
      [",刀,门厅,,,多", /more cells than the header/],
    ];
    const { scenario, refused } = importText(
      original,
      "items",
      rows.map(([row]) => row).join("\n"),
    );
    expect(refused).toEqual(rows.slice(1).map(([, cause]) => expect.stringMatching(cause)));
    expect(scenario).toBe(original);
  });

  test("keeps a text that Excel cut short", () => {
    const original = { ...head, facts: [{ id: "f", name: "手记", text: "字".repeat(40_000) }] };
    const { scenario, refused } = importText(
      original,
      "facts",
      `id,text\nf,${"字".repeat(32_767)}`,
    );
    expect(refused).toEqual([expect.stringContaining("cut it short")]);
    expect(scenario).toBe(original);
  });

  test("an ending may declare `dead`", () => {
    const { scenario } = importText(head, "endings", "id,title\ndead,长眠");
    expect(scenario.endings).toEqual([{ id: "dead", title: "长眠" }]);
  });
});

test("the preview has each row once, in the file's order and under its record's name", () => {
  const scenario = {
    ...head,
    locations: [{ id: "hall", title: "门厅" }],
    items: [{ id: "lamp", name: "油灯" }],
  };
  const { rows } = importText(
    scenario,
    "items",
    "编号,名称,位置\n,铁锹,门厅\n,日记,月球\nlamp,,火星\na b,绳子,\n",
  );
  const listed = (limit) =>
    firstRows(rows, limit).map(({ row, name, refusals }) => [row, name, refusals.length > 0]);
  expect(listed(100)).toEqual([
    [2, "铁锹", false],
    [3, "日记", true],
    [4, "油灯", true],
    [5, "绳子", true],
    [undefined, "门厅", false],
  ]);
  expect(listed(3).map(([row]) => row)).toEqual([3, 4, 5]);
});

describe("Replace All of a name in an exported file", () => {
  const original = {
    ...head,
    locations: [
      {
        id: "hall",
        title: "门厅",
        contents: ["item.铁盒"],
        exits: [{ to: "hall", via: "门", need: ["item.铁钥匙:held"] }],
      },
    ],
    items: [
      { id: "item.铁盒", name: "铁盒", at: "hall", contains: ["item.铁钥匙"] },
      { id: "item.铁钥匙", name: "铁钥匙", at: "item.铁盒", when: "item.铁盒:open" },
    ],
  };
  const exported = exportCsv(original, "items", "zh");

  test.each([
    ["铁钥匙", "铜钥匙"],
    ["铁盒", "匣子"],
    ["铁", "生锈的铁"],
    ["钥匙", "钥"],
  ])("renames %s to %s, and nothing else", (from, to) => {
    const { scenario, refused } = importText(original, "items", exported.replaceAll(from, to));
    expect([scenario, refused]).toEqual([
      JSON.parse(JSON.stringify(original).replaceAll(from, to)),
      [],
    ]);
  });

  test("is not read into a list of new things", () => {
    const { scenario } = importText(original, "items", "编号,名称\nitem.刀,刀\nitem.绳,绳");
    expect(scenario.items.map(({ name }) => name)).toEqual(["铁盒", "铁钥匙", "刀", "绳"]);
  });

  test("and the preview has every record that changes, in the file or not", () => {
    const { rows } = importText(original, "items", "名称,内含\n铁盒,");
    expect(rows.map(({ row, name, fields }) => [row, name, fields])).toEqual([
      [2, "铁盒", [{ field: "contains", before: ["item.铁钥匙"], after: undefined }]],
      [undefined, "铁钥匙", [{ field: "at", before: "item.铁盒", after: null }]],
    ]);
  });
});
