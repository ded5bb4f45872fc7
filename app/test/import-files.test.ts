import { readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { checkScenario, isError } from "@casewright/engine/analysis";
import { Fault } from "@casewright/engine/files";
import fc from "fast-check";
import { encode } from "fast-png";
import { strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { importDraft, readDraft } from "../src/import";
import { draftPath, manuscriptOf } from "./draft-score";
import { scratch } from "./support";

const PNG = encode({ width: 1, height: 1, data: new Uint8Array([1, 2, 3]), channels: 3 });
const draft = (name) => readFileSync(draftPath(name));
async function imported(bytes, name) {
  const { project, files } = await readDraft(bytes, name);
  return { ...project, assets: [...files.keys()] };
}
const textOf = async (bytes, name) =>
  manuscriptOf((await imported(Buffer.from(bytes), name)).scenario);

const run = (text) => `<w:r><w:t>${text}</w:t></w:r>`;
const paragraph = (...inside) => `<w:p>${inside.join("")}</w:p>`;
const field = (kind) => `<w:r><w:fldChar w:fldCharType="${kind}"/></w:r>`;
const code = (text) => `${field("begin")}<w:r><w:instrText>${text}</w:instrText></w:r>`;
const table = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${cell}</w:tc>`).join("")}</w:tr>`).join("")}</w:tbl>`;

/** `parts` are by their kind of relation, which is also their id and their file's name. */
function docx(body, parts = {}) {
  const relations = Object.keys(parts).map(
    (kind) => `<Relationship Id="${kind}" Type="x/${kind}" Target="${kind}.xml"/>`,
  );
  const files = {
    "word/document.xml": `<w:document><w:body>${paragraph(run("雨夜"))}${body}</w:body></w:document>`,
    "word/_rels/document.xml.rels": `<Relationships>${relations.join("")}<Relationship Id="web" Type="x/image" Target="https://example.invalid/a.png" TargetMode="External"/></Relationships>`,
    ...Object.fromEntries(Object.entries(parts).map(([kind, xml]) => [`word/${kind}.xml`, xml])),
  };
  const bytes = (data) => (typeof data === "string" ? strToU8(data) : data);
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, xml]) => [name, bytes(xml)])),
  );
}

const proseOf = async (body, parts?) =>
  (await imported(Buffer.from(docx(body, parts)), "a.docx")).scenario.chapters[0].text;

describe("a Word file", () => {
  test("is read with its tracked changes accepted", async () => {
    const gone = "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>";
    const body = [
      paragraph(gone, run("门"), "<w:del><w:r><w:delText>没</w:delText></w:r></w:del>"),
      paragraph(`<w:ins>${run("开着，")}</w:ins><w:moveFrom>${run("灯亮着。")}</w:moveFrom>`),
      paragraph(`<w:moveTo>${run("灯亮着。")}</w:moveTo>`),
      `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph(run("删了"))}</w:tc></w:tr></w:tbl>`,
    ];
    expect(await proseOf(body.join(""))).toBe("门开着，\n\n灯亮着。");
  });

  test("keeps a footnote, a comment and a text box once each, after their paragraph", async () => {
    const box = `<w:txbxContent>${paragraph(run("框里的话。"))}</w:txbxContent>`;
    const body = paragraph(
      run("正文。"),
      '<w:r><w:footnoteReference w:id="2"/><w:commentReference w:id="0"/></w:r>',
      `<w:r><mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
    );
    const note = (kind, id, text) =>
      `<w:${kind}s><w:${kind} w:id="${id}">${paragraph(run(text))}</w:${kind}></w:${kind}s>`;
    const parts = {
      footnotes: note("footnote", 2, "脚注。"),
      comments: note("comment", 0, "批注。"),
    };
    expect(await proseOf(body, parts)).toBe("正文。\n\n〔1〕脚注。\n\n※ 批注。\n\n> 框里的话。");
  });

  test("leaves out a table of contents, unless its field is never closed", async () => {
    const contents = paragraph(code("TOC \\o"), field("separate"), run("目录里的一行。"));
    const rest = paragraph(run("正文。"));
    expect(await proseOf(contents + paragraph(field("end")) + rest)).toBe("正文。");
    expect(await proseOf(contents + rest)).toContain("正文。");
  });

  test("reads a table that lays out a page as text, and one inside it as a table", async () => {
    const cells = (...texts) => texts.map((text) => paragraph(run(text)));
    const body = table([paragraph(run("左边。")), table(cells("甲", "乙"), cells("1", "2|3"))]);
    expect(await proseOf(body)).toBe("左边。\n\n| 甲 | 乙 |\n| --- | --- |\n| 1 | 2\\|3 |");
  });

  test("stores a picture once, and names one that is on the web or cannot be shown", async () => {
    const picture = (link) => paragraph(`<w:r><w:drawing><a:blip ${link}/></w:drawing></w:r>`);
    const links = ['r:embed="image"', 'r:embed="image"', 'r:link="web"', 'r:embed="emf"'];
    const file = docx(links.map(picture).join(""), { image: PNG, emf: new Uint8Array(90) });
    const { assets, scenario } = await imported(Buffer.from(file), "a.docx");
    expect(assets).toEqual(["picture-1.png"]);
    expect(scenario.chapters[0].text.match(/assets\/picture-1|未能导入/g)).toHaveLength(4);
    expect(scenario.review.map(({ kind }) => kind)).toEqual(["picture", "picture"]);
  });
});

/** One page. PDF.js finds the objects without a table of them. */
const pdf = (content, font = "/Subtype/Type1/BaseFont/Helvetica", trailer = "", filter = "") =>
  Buffer.from(
    `%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents 4 0 R/Resources<</Font<</F 5 0 R>>>>>> endobj
4 0 obj <</Length ${content.length}${filter}>> stream
${content}
endstream endobj
5 0 obj <</Type/Font${font}>> endobj
trailer <</Root 1 0 R${trailer}>>
%%EOF`,
    "latin1",
  );

const SONG =
  "/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>/FontDescriptor<</Type/FontDescriptor/FontName/STSong-Light/Flags 6>>>>]";
const shown = (text, x, y, mode = 0) =>
  `BT /F 10 Tf ${mode} Tr ${x} ${y} Td <${Buffer.from(text, "utf16le").swap16().toString("hex")}> Tj ET\n`;
const SENTENCE = "门虚掩着，里面积了很厚的灰，通过侦查检定可以看到一串脚印。";

test("a PDF is read as it looks: in a font that it only names, with bold that is outlined or doubled", async () => {
  const content = [
    shown("雨夜", 50, 700),
    shown(SENTENCE, 50, 640),
    shown(SENTENCE, 50, 580),
    shown("黑猫", 50, 660, 2),
    shown("白鸦", 50, 600) + shown("白鸦", 50.3, 600),
  ];
  const { scenario } = await imported(pdf(content.join(""), SONG), "a.pdf");
  expect(scenario.locations.map(({ title, keeper }) => [title, keeper.notes])).toEqual([
    ["黑猫", SENTENCE],
    ["白鸦", SENTENCE],
  ]);
});

test("a PDF whose page is damaged is refused, and never read in part", async () => {
  const page = [640, 620, 600].map((y) => shown(SENTENCE, 50, y)).join("");
  const packed = deflateSync(page);
  const withStream = (bytes) => pdf(bytes.toString("latin1"), SONG, "", "/Filter/FlateDecode");
  expect((await textOf(withStream(packed), "a.pdf")).split("脚印")).toHaveLength(4);
  const spoilt = [
    withStream(packed.subarray(0, -12)),
    withStream(Buffer.from(packed).fill(0, 0, 2)),
    withStream(Buffer.from(packed).fill(7, packed.length - 9, packed.length - 8)),
    pdf(`${page}BT /F 10 Tf ) ${page}`, SONG),
    draft("plain.pdf").fill(0, 20_000, 24_096),
  ];
  for (const file of spoilt) await expect(imported(file, "a.pdf")).rejects.toThrow(/damaged/);
});

// A reader that went back over the run for each mark would outlast the test.
test.each(["_", "*a ", "[a](", "[a]", "> ", "1. ", "~~a "])(
  "a long run of %j is kept",
  async (mark) => {
    const text = await textOf(`# 雨夜\n\n${mark.repeat(10_000)}完${" a~~".repeat(3000)}`, "a.md");
    expect(text).toContain("完");
    expect(text.length).toBeGreaterThan(mark.trim().length * 9000);
  },
);

test("Markdown takes the pictures in its own folder, and no others", async () => {
  const embedded = `data:image/png;base64,${Buffer.from(PNG).toString("base64")}`;
  const addresses = [
    "图 片/a.png",
    embedded,
    "../b.gif",
    "https://example.invalid/c.png",
    "key.txt",
  ];
  const folder = scratch({
    "draft/a.md": `# 雨夜\n\n${addresses.map((address) => `![](${address})`).join("\n\n")}`,
    "draft/图 片/a.png": PNG,
    "draft/key.txt": "private",
    "b.gif": "GIF89a\x01\0\x01\0\0\0\0;",
  });
  const { assets, scenario } = await importDraft(join(folder, "draft/a.md"));
  expect(assets).toEqual(["picture-1.png"]);
  expect(scenario.review.filter(({ kind }) => kind === "picture")).toHaveLength(3);
});

test("text gives the same scenario in UTF-16, with a byte order mark, or with any line ends", async () => {
  const text = draft("notes.txt").toString();
  const expected = await textOf(text, "a.txt");
  for (const saved of [
    Buffer.from(`\ufeff${text}`, "utf16le"),
    `\ufeff${text}`,
    text.replaceAll("\r\n", "\n"),
    text.replaceAll("\r\n", "\r"),
    text.replaceAll("\r\n", " \r\n"),
    text.replaceAll("|\r\n", "|\0\r\n"),
  ])
    expect(await textOf(saved, "a.txt")).toBe(expected);
  expect(await textOf(draft("plain.docx"), "misnamed.doc")).toContain("空水位");
});

const compound = (stream) =>
  Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
const KEY = `<${"00".repeat(32)}>`;
const LOCKED = `/ID[${KEY}${KEY}]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${KEY}/U${KEY}>>`;

test.each([
  ["a.doc", () => compound("WordDocument"), /old \.doc.*save it as \.docx/],
  ["a.docx", () => compound("WordDocument"), /old \.doc/],
  ["a.docx", () => compound("EncryptedPackage"), /encrypted.*password/],
  ["a.pdf", () => pdf("", undefined, LOCKED), /encrypted/],
  ["a.pdf", () => pdf("BT /F 9 Tf (CamScanner) Tj ET"), /scan.*OCR/],
  ["a.docx", () => draft("plain.docx").subarray(0, 9000), /damaged/],
  ["a.pdf", () => draft("plain.pdf").subarray(0, 90_000), /damaged/],
  ["a.docx", () => docx("<w:p>"), /damaged/],
  ["a.docx", () => "", /damaged/],
  ["~$a.docx", () => "owner", /temporary file/],
  ["a.doc", () => "{\\rtf1 text}", /cannot be read/],
  ["a.odt", () => zipSync({ "content.xml": strToU8("<a/>") }), /cannot be read/],
  ["a.txt", () => PNG, /cannot be read/],
  ["a.txt", () => " \n", /no text/],
  ["a.txt", () => "a".repeat(2_000_001), /limit of 2,000,000 characters/],
  // Its XML is never closed, so only a count that comes before parsing can say this.
  ["a.docx", () => docx(`<w:p>${run("a".repeat(2_000_001))}`), /limit of 2,000,000 characters/],
  ["a.md", () => "a\n".repeat(100_001), /limit of 100,000 paragraphs/],
])("%s is refused, case %#", async (name, bytes, message) => {
  const refused = imported(Buffer.from(bytes()), name);
  await expect(refused).rejects.toThrow(message);
  await expect(refused).rejects.toMatchObject({ data: { file: name } });
});

describe("a spoilt file is refused, or gives a scenario with no error", () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat(40)), { minLength: 1, maxLength: 6 });
  const holds = (name, spoil, runs) =>
    fc.assert(
      fc.asyncProperty(edits, async (chosen) => {
        const result = await imported(Buffer.from(spoil(chosen)), name).catch((error) => error);
        if (result instanceof Error) expect(result).toBeInstanceOf(Fault);
        else expect(checkScenario(result.scenario, result).filter(isError)).toEqual([]);
      }),
      { seed: 15, numRuns: Number(process.env.FUZZ_RUNS ?? runs), endOnFailure: true },
    );
  /** Copies stretches over one another. */
  const shuffled = (items, chosen) =>
    chosen.reduce((all, [to, from, length]) => {
      const start = to % all.length;
      return all.copyWithin(start, from % all.length, (from % all.length) + length);
    }, items);

  test("Word", () => {
    const files = unzipSync(draft("styled.docx"));
    const xml = Buffer.from(files["word/document.xml"]).toString();
    // Only text and empty elements move, so that it is still XML.
    const movable = /<[^<>]+\/>|(?<=>)[^<>]+(?=<\/)/g;
    return holds(
      "a.docx",
      (chosen) => {
        const pieces = shuffled([...xml.match(movable)], chosen);
        const spoilt = strToU8(xml.replace(movable, () => pieces.shift()));
        return zipSync({ ...files, "word/document.xml": spoilt }, { level: 0 });
      },
      8,
    );
  });
  test("PDF", () => {
    const file = pdf(shown(SENTENCE, 50, 640) + shown(SENTENCE, 50, 620, 2), SONG);
    return holds("a.pdf", (chosen) => shuffled(Buffer.from(file), chosen), 30);
  });
  test("Markdown", () => holds("a.md", (chosen) => shuffled(draft("notes.md"), chosen), 15));
});
