import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@casewright/schemas";
import { unzipSync, zipSync } from "fflate";
import { expect, onTestFinished, test, vi } from "vitest";
import { packBundle, unpackBundle } from "../src/store/bundle";
import { withoutAssets } from "../src/store/contents";
import { sha256 } from "../src/store/paths";
import { readProject } from "../src/store/read-project";
import { writeProjectFolder } from "../src/store/write-folder";
import { filesIn, ledgerFolder, open, project, scratch } from "./support";

const text = (value) =>
  new TextEncoder().encode(typeof value === "string" ? value : JSON.stringify(value));
const good = async () => unzipSync(await packBundle(withoutAssets(project)));
const unpack = (bytes) => unpackBundle(Buffer.from(bytes), "x.zip");

/** Adds files with their right hashes. */
function listing(files, more) {
  const manifest = JSON.parse(Buffer.from(files["manifest.json"]).toString());
  for (const [name, data] of Object.entries(more)) manifest.files[name] = sha256([data].flat()[0]);
  return { ...files, ...more, "manifest.json": text(manifest) };
}

/** Makes the last entry claim another unpacked size. */
function claiming(size, zip) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02", undefined, "latin1") + 24);
  return bytes;
}

test("the same project gives the same bytes from any form, at any time, in any time zone", async () => {
  const folder = await ledgerFolder();
  mkdirSync(join(folder, "assets/图"), { recursive: true });
  writeFileSync(join(folder, "assets/图/账本.png"), "picture");
  writeFileSync(join(folder, "assets/.DS_Store"), "clutter");
  const bytes = await packBundle(await readProject(folder));
  expect(Object.keys(unzipSync(bytes))).toEqual([
    "manifest.json",
    "assets/图/账本.png",
    "scenario.json",
    "walkthroughs/撬锁.json",
  ]);

  vi.stubEnv("TZ", "Pacific/Kiritimati");
  vi.setSystemTime(new Date(2040, 5, 5));
  onTestFinished(() => void vi.unstubAllEnvs().useRealTimers());
  const copy = join(scratch(), "copy");
  await writeProjectFolder(copy, await unpack(bytes));
  expect(sha256(await packBundle(await readProject(copy)))).toBe(sha256(bytes));
  expect((await readProject(copy)).scenario).toEqual(project.scenario);
});

test("a bundle is edited in a working copy, to which opening it again returns", async () => {
  const path = join(
    scratch({ "a.scenario.zip": await packBundle(withoutAssets(project)) }),
    "a.scenario.zip",
  );
  const { edit, workspace } = await open(path);
  await edit((s) => (s.start = "nowhere"));
  expect((await readProject((await workspace.open(path)).path)).scenario.start).toBe("nowhere");
  expect((await readProject(path)).scenario).toEqual(project.scenario);
});

test("folder entries and a file manager's clutter are passed over", async () => {
  const files = { ...(await good()), "assets/": text(""), "__MACOSX/._scenario.json": text("x") };
  expect((await unpack(zipSync(files))).scenario).toEqual(project.scenario);
});

const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [rename(name), data]));
/** 撬锁 in GBK, put in place of as many plain letters. */
const inGbk = (files) =>
  Buffer.from(
    Buffer.from(zipSync(renamed(files, (name) => name.replace("撬锁", "QQQQ"))))
      .toString("latin1")
      .replaceAll("QQQQ", "\xc7\xcb\xcb\xf8"),
    "latin1",
  );

test.each([
  [
    "in a folder",
    (files) => zipSync({ 案: files, __MACOSX: { 案: { "._scenario.json": text("") } } }),
  ],
  [
    "with backslashes",
    (files) => zipSync(renamed(files, (name) => `a/${name}`.replaceAll("/", "\\"))),
  ],
  ["with GBK names", inGbk],
  ["with a note", (files) => zipSync({ ...files, "说明.txt": text("hello") })],
  ["whole", (files) => zipSync({ "a.scenario.zip": zipSync(files) })],
  ["as a project folder", async () => zipSync({ p: valuesAsBytes(filesIn(await ledgerFolder())) })],
  [
    "as one file",
    ({ "manifest.json": _, ...files }) =>
      zipSync(renamed(files, (name) => name.replace("scenario", "账本"))),
  ],
])("a project zipped again %s opens", async (_, zip) => {
  expect(await unpack(await zip(await good()))).toMatchObject(project);
});

const valuesAsBytes = (files) =>
  Object.fromEntries(Object.entries(files).map(([name, data]) => [name, text(data)]));

const link = [text("/etc/passwd"), { os: 3, attrs: 0o120777 << 16 }];

test.each([
  [
    "a changed file",
    (files) => ({ ...files, "scenario.json": text({ format: 1 }) }),
    /scenario\.json: its SHA-256/,
  ],
  [
    "an added file",
    (files) => ({ ...files, "assets/a.png": text("x") }),
    /a\.png: manifest\.json does not list/,
  ],
  [
    "a missing file",
    ({ "scenario.json": _, ...files }) => files,
    /scenario\.json: the bundle lacks/,
  ],
  ["no scenario", () => ({ "a.txt": text("") }), /no scenario in this zip/],
  ["two scenarios", (files) => ({ a: files, b: files }), /more than one scenario/],
  [
    "a newer format",
    (files) => ({ ...files, "manifest.json": text({ format: 99 }) }),
    /newer version/,
  ],
  ["a link", (files) => listing(files, { "assets/a.png": link }), /leaves the project/],
  [
    "names that differ by case",
    (files) => listing(files, { "assets/a": text(""), "assets/A": text("") }),
    /two files/,
  ],
  ...["../x", "assets/../../x", "/x", "C:/x", "assets\\..\\x", "assets/.. /x"].map((name) => [
    `the path ${name}`,
    (files) => listing(files, { [name]: text("x") }),
    /leaves the project/,
  ]),
])("a bundle with %s is refused", async (_, spoil, message) => {
  await expect(unpack(zipSync(spoil(await good())))).rejects.toThrow(message);
});

test("a cut bundle and a file that is no zip are refused", async () => {
  for (const bytes of [zipSync(await good()).slice(0, 900), text("hello")]) {
    await expect(unpack(bytes)).rejects.toThrow("x.zip: the file is damaged");
  }
});

test("a bomb is refused, whether or not it admits its size", async () => {
  const zip = zipSync(listing(await good(), { "assets/zeros": new Uint8Array(4_000_000) }));
  await expect(unpack(claiming(LIMITS.unpackedBundleBytes + 1, zip))).rejects.toThrow(
    "larger than the limit",
  );
  await expect(unpack(claiming(10, zip))).rejects.toThrow("too many bytes");

  const crowded = Buffer.from(zip);
  crowded.writeUInt16LE(LIMITS.bundleEntries + 1, crowded.length - 12);
  await expect(unpack(crowded)).rejects.toThrow("more files than");
});
