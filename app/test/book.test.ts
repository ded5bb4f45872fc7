import { fileURLToPath } from "node:url";
import { TABLES } from "@casewright/schemas";
import { parseXml } from "@rgrove/parse-xml";
import { decode } from "fast-png";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { scenarioOf } from "../../engine/test/book/scenario";
import { BOOK_FORMATS } from "../src/export/book";
import { makeFile } from "../src/export/formats";
import { readDraft } from "../src/import";
import { readProject } from "../src/store/read-project";

const sample = await readProject(
  fileURLToPath(new URL("../../sample-projects/boarding-house-ledger", import.meta.url)),
);
const make = (format, contents, audience = "keeper") =>
  BOOK_FORMATS[format].make(contents, { audience });
async function word(contents, audience) {
  const files = unzipSync(await make("docx", contents, audience));
  const media = Object.keys(files).filter((name) => name.endsWith(".png"));
  return { body: strFromU8(files["word/document.xml"]), files, media };
}

test("the Word book has headings, a contents list with page numbers, the map and the pictures", async () => {
  const { body, files, media } = await word(sample);
  expect(body).toMatch(/w:val="LocationHeading"(?:(?!<\/w:p>).)*>书房</);
  expect(body).toMatch(/w:val="TOC2"(?:(?!<\/w:p>).)*2\. 书房(?:(?!<\/w:p>).)*>\d+<\/w:t>/);
  expect(body).not.toContain('w:dirty="true"');
  expect(body).toContain("港口交易在凌晨三点");
  expect(strFromU8(files["word/styles.xml"])).toContain('w:eastAsia="SimSun"');
  expect(media).toHaveLength(2);
  expect(decode(files[media[0]], { checkCrc: true }).data.some((value) => value < 99)).toBe(true);
});

test("a wide map gets a sideways page, and the contents one column that every reader lays out alike", async () => {
  const path = new URL("../../sample-projects/the-last-performance", import.meta.url);
  const { body } = await word(await readProject(fileURLToPath(path)));
  expect(body.match(/w:orient="\w+"/g).map((turn) => turn.includes("landscape"))).toEqual([
    false,
    false,
    false,
    true,
    false,
  ]);
  expect(body).not.toContain('w:num="2"');
});

// A search that went back over the word for each letter would outlast the test.
test("a title that is one very long word is written whole", async () => {
  const title = "a".repeat(100_000);
  const { body } = await word({ ...sample, scenario: { ...sample.scenario, title } });
  expect(body).toContain(title);
});

test("no format gives players a secret, a clue or its picture", async () => {
  const { body, media } = await word(sample, "player");
  const others = ["markdown", "print"].map((format) => make(format, sample, "player"));
  expect(media).toHaveLength(1);
  for (const text of [body, ...(await Promise.all(others))]) {
    expect(text).toContain("福安里十七号");
    expect(text).not.toMatch(/七号仓|凌晨三点|顾长庚|做过贼/);
  }
  expect(make("svg", sample, "player")).not.toMatch(/七号仓|码头/);
  expect(make("svg", sample)).toContain("七号仓");
});

test("Markdown and the printable page carry their pictures inside them", async () => {
  const slip = Buffer.from(await sample.readAsset("slip.svg")).toString("base64");
  expect(await make("markdown", sample)).toContain(`]: data:image/svg+xml;base64,${slip}`);
  expect(await make("print", sample)).toContain(`src="data:image/svg+xml;base64,${slip}"`);
});

test("a picture is found when the scenario writes its folder, as the editor does", async () => {
  const scenario = scenarioOf((name) => name);
  scenario.rules[0].then = [{ show: "assets/slip.svg" }];
  const slip = Buffer.from(await sample.readAsset("slip.svg")).toString("base64");
  expect(await make("markdown", { ...sample, scenario })).toContain(slip);
});

test("in Word, authors' text stays text, and a file that is no picture is named", async () => {
  const scenario = scenarioOf(() => "</w:t><w:evil/>&\u0000\u001b\ud800");
  const files = { "a.mp3": "ID3", "c.svg": '<svg width="9" height="9"><g></svg>' };
  const names = [...Object.keys(files), "gone.png"];
  scenario.rules[0].then = names.map((show) => ({ show }));
  const readAsset = async (name) => Buffer.from(files[name]);
  const result = await word({ scenario, assets: Object.keys(files), readAsset });
  for (const name of names) expect(result.body).toContain(`(${name})`);
  expect(result.body).toContain("&#60;w:evil/&#62;&#38;");
  for (const [name, data] of Object.entries(result.files)) {
    if (name.endsWith(".xml")) expect(strFromU8(data)).not.toMatch(/<w:evil|[^\P{Cc}\r\n\t]/u);
  }
});

const party = await readProject(
  fileURLToPath(new URL("../../sample-projects/the-fourth-sleep", import.meta.url)),
);
const textOf = async (format, contents, options) => {
  const made = await makeFile(BOOK_FORMATS[format], contents, options);
  return format === "docx"
    ? Object.values(unzipSync(made))
        .map((part) => strFromU8(part))
        .join()
    : made;
};

test.each(["docx", "markdown", "print"])(
  "in %s, planted secrets reach no handout and no other player",
  async (format) => {
    const scenario = structuredClone(party.scenario);
    const plant = (record, name) =>
      Object.assign(record, { keeper: { notes: `PLANT_${name}`, secrets: [`PLANT_${name}`] } });
    for (const table of TABLES) for (const record of scenario[table] ?? []) plant(record, table);
    plant(scenario, "head");
    for (const fact of scenario.facts) fact.text = "PLANT_clue";
    for (const chapter of scenario.chapters) chapter.text = "PLANT_chapter";
    for (const ending of scenario.endings) ending.reward = "PLANT_reward";
    for (const [n, member] of scenario.investigators.entries()) member.handout = `PLANT_own${n}`;
    const planted = async (options) => [
      ...new Set(
        (await textOf(format, { ...party, scenario }, options)).match(/(?<=PLANT.?_)\w+/g),
      ),
    ];

    expect(await planted({ audience: "player" })).toEqual([]);
    for (const [n, { id }] of scenario.investigators.entries())
      expect(await planted({ audience: "player", investigator: id })).toEqual([`own${n}`]);
    expect(await planted({ audience: "keeper" })).toEqual(
      expect.arrayContaining(["head", "regions", "clue", "chapter", "reward", "own3"]),
    );
    await expect(planted({ audience: "player", investigator: "nobody" })).rejects.toThrow("pc.ji");
  },
);

test("a picture that is shown many times is in each file once", async () => {
  const scenario = scenarioOf((name) => name);
  scenario.rules[0].then = ["slip.svg", "assets/slip.svg", "slip.svg"].map((show) => ({ show }));
  const contents = { ...sample, scenario };
  const slip = Buffer.from(await sample.readAsset("slip.svg")).toString("base64");
  for (const format of ["markdown", "print"])
    expect((await make(format, contents)).split(slip)).toHaveLength(2);
  const { body, media } = await word(contents);
  // The other is the map.
  expect([body.split("<w:drawing>").length - 1, media.length]).toEqual([4, 2]);
});

test("the Word book is well-formed, defines each style that it uses, and imports with its locations and people", async () => {
  const bytes = await make("docx", party);
  const parts = unzipSync(bytes);
  for (const [name, data] of Object.entries(parts))
    if (/\.(xml|rels)$/.test(name)) parseXml(strFromU8(data));
  const used = new Set(strFromU8(parts["word/document.xml"]).match(/(?<=Style w:val=")\w+/g));
  expect(strFromU8(parts["word/styles.xml"]).match(/(?<=styleId=")\w+/g)).toEqual(
    expect.arrayContaining([...used]),
  );

  const { scenario } = (await readDraft(Buffer.from(bytes), "book.docx")).project;
  const names = ({ title, locations, npcs, endings }) => [
    title,
    locations.map((one) => one.title),
    npcs.map(({ name, hp, at }) => [name, hp, locations.findIndex(({ id }) => id === at)]).sort(),
    endings.map((one) => one.title),
  ];
  expect(names(scenario)).toEqual(names(party.scenario));
});
