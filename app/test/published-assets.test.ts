import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { unzipSync } from "fflate";
import { imageMeta } from "image-meta";
import { expect, test } from "vitest";
import { FILE_FORMATS, makeFile } from "../src/export/formats";
import { withoutMetadata } from "../src/export/metadata";
import { project, scratch } from "./support";

// Written by Pillow and FFmpeg, with the word PRIVATE in every tag that they offer.
const folder = new URL("fixtures/metadata/", import.meta.url);
const fixture = (name) => readFileSync(new URL(name, folder));
const TAGGED = readdirSync(folder).filter((name) => name !== "phone.HEIC");

test.each(TAGGED)("%s loses its tags, and is the same when cleaned again", (name) => {
  const original = fixture(name);
  const clean = withoutMetadata(original);
  expect(original.includes("PRIVATE")).toBe(true);
  expect(clean.includes("PRIVATE")).toBe(false);
  expect(withoutMetadata(clean)).toEqual(clean);
  if (name.startsWith("photo")) expect(imageMeta(clean)).toEqual(imageMeta(original));
});

test("a drawing loses its notes, layer names and its photograph's tags, and keeps what it needs", () => {
  const photo = fixture("photo.jpg");
  const svg = (data, unseen = (text) => text) =>
    `<svg${unseen(' sodipodi:docname="凶手.svg"')}>${unseen("<!-- 管家 --><title>凶手</title><metadata><a/></metadata><sodipodi:namedview/>")}<style><![CDATA[#墙{fill:red}]]></style><g id="墙"/><g${unseen(' id="密道" data-name="密道"')}/><image href="data:image/jpeg;base64,${data.toString("base64")}"/></svg>`;
  const clean = (options) => withoutMetadata(Buffer.from(svg(photo)), options).toString();
  expect(clean({})).toBe(svg(withoutMetadata(photo), () => ""));
  expect(clean({ keepsDrawings: true })).toBe(svg(withoutMetadata(photo)));
});

test("no damage makes cleaning throw or hang", () => {
  const damage = fc.array(fc.tuple(fc.nat(400), fc.nat(255)), { maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(...TAGGED), fc.nat(3000), damage, (name, length, changes) => {
      const file = fixture(name).subarray(0, length);
      for (const [at, byte] of changes) file[at] = byte;
      expect(withoutMetadata(file).length).toBeLessThanOrEqual(file.length + 36);
    }),
    { seed: 1, numRuns: 1500 },
  );
});

/** Every file that is inside an export, as one text. */
async function published(to, name, data = fixture(name)) {
  const [first, ...rest] = project.scenario.locations;
  const locations = [{ ...first, image: `assets/${name}` }, ...rest];
  const contents = { ...project, scenario: { ...project.scenario, locations }, assets: [name] };
  const distFolder = scratch({
    "player/player.js": "",
    "player/player.css": "",
    "player/licences.md": "",
  });
  const made = await makeFile(
    FILE_FORMATS[to],
    { ...contents, readAsset: async () => data },
    { audience: "keeper", distFolder },
  );
  const parts =
    typeof made === "string"
      ? [...made.matchAll(/base64,([\w+/=]+)/g)].map(([, text]) => Buffer.from(text, "base64"))
      : Object.values(unzipSync(made));
  return Buffer.concat(parts);
}

test.each(["html", "markdown", "print", "docx", "bundle"])(
  "%s holds a .jfif photograph, without its tags",
  async (to) => {
    const all = await published(to, "a.jfif", fixture("photo.jpg"));
    expect(all.includes(withoutMetadata(fixture("photo.jpg")))).toBe(true);
    expect(all.includes("PRIVATE")).toBe(false);
  },
);

test("Word gets a WebP picture as PNG, and refuses AVIF by name", async () => {
  const header = Buffer.from("IHDR\0\0\0\x10\0\0\0\x08", "latin1");
  expect((await published("docx", "photo.webp")).includes(header)).toBe(true);
  await expect(published("docx", "photo.avif")).rejects.toThrow("assets/photo.avif: a Word file");
});

test.each(["html", "markdown"])("%s names a picture that it cannot show", async (to) => {
  await expect(published(to, "photo.tif")).rejects.toThrow(/photo.tif: .* TIFF/);
  await expect(published(to, "a.jpg", fixture("phone.HEIC"))).rejects.toThrow(/a.jpg: .* HEIC/);
  await expect(published(to, "a.png", Buffer.from("x"))).rejects.toThrow(
    "a.png: this is no picture",
  );
});
