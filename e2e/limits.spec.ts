import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@casewright/schemas";
import { zipSync } from "fflate";
import { ledger } from "../engine/test/conformance";
import { casewright, expect, test } from "./support";

/** The time is generous: it tells a refusal from a hang, and measures nothing. */
const capped = (path: string, heapMegabytes = 128) =>
  casewright(["check", path], {
    env: { NODE_OPTIONS: `--max-old-space-size=${heapMegabytes}` },
    timeout: 90_000,
  });

/** A small zip whose directory gives its one file another size. */
function zipClaiming(size: number) {
  const zip = Buffer.from(zipSync({ "manifest.json": new Uint8Array(50e6) }));
  zip.writeUInt32LE(size, zip.lastIndexOf("PK\x01\x02", undefined, "latin1") + 24);
  return zip;
}

const manyFiles = Array.from({ length: LIMITS.bundleEntries + 1 }, (_, n) => [n, new Uint8Array()]);

test("input past each limit is refused in one line, within a small heap", ({ scratch }) => {
  for (const [name, data, message, size] of [
    ["deep.json", "[".repeat(5e6), "nested deeper"],
    ["values.json", `[${"{},".repeat(LIMITS.jsonValues)}{}]`, "more values"],
    [
      "records.json",
      `{"format": 1, "facts": [${"0,".repeat(LIMITS.records)}0]}`,
      "records are more",
    ],
    ["big.json", "", "limit of 256 MB", LIMITS.fileBytes + 1],
    ["big.zip", "", "limit of 1024 MB", LIMITS.unpackedBundleBytes + 1],
    ["bomb.zip", zipClaiming(LIMITS.unpackedBundleBytes + 1), "limit of 1024 MB"],
    ["liar.zip", zipClaiming(10), "too many bytes"],
    ["crowd.zip", zipSync(Object.fromEntries(manyFiles)), "more files"],
  ]) {
    const path = join(scratch, name);
    writeFileSync(path, data);
    if (size) truncateSync(path, size);
    const { status, stderr } = capped(path);
    expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
  }
});

test("dice past the limit are an error, and 50,000 locations are none", ({ scratch }) => {
  const path = join(scratch, "scenario.json");
  const withRule = (then) => ({ ...ledger.scenario, rules: [{ when: "loc.hall:here", then }] });
  writeFileSync(path, JSON.stringify(withRule([{ resource: { hp: "-999999999d999999999" } }])));
  expect(capped(path)).toMatchObject({ status: 1, stdout: expect.stringContaining("999999999d") });

  const locations = Array.from({ length: 50_000 }, (_, n) => ({
    id: `room${n}`,
    title: `房间 ${n}`,
    exits: [{ to: `room${(n + 1) % 50_000}`, via: "门" }],
  }));
  const { format, id, title } = ledger.scenario;
  const investigators = [{ id: "lin", name: "林晚", hp: 10, san: 50, skills: {} }];
  const endings = [{ id: "out", title: "出口", win: true, when: "room49999:here" }];
  const scenario = { format, id, title, start: "room0", investigators, locations, endings };
  writeFileSync(path, JSON.stringify(scenario));
  expect(capped(path, 512)).toMatchObject({ status: 0, stderr: "" });
});
