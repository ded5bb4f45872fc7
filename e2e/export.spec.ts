import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ledger } from "../engine/test/conformance";
import { casewright, expect, inRepository, test } from "./support";

test("the command line carries a scenario through every form, and refuses bad input plainly", ({
  scratch,
}) => {
  const at = (name: string) => join(scratch, name);
  const exportTo = (from: string, to: string, out: string, env = {}) =>
    casewright(["export", at(from), "--to", to, "--out", at(out), "--json"], { env });
  writeFileSync(at("账本.json"), JSON.stringify(ledger.scenario));

  expect(exportTo("账本.json", "bundle", "a.scenario.zip").json).toEqual({
    out: at("a.scenario.zip"),
  });
  exportTo("a.scenario.zip", "folder", "新 文件夹");
  exportTo("新 文件夹", "bundle", "b.scenario.zip", { TZ: "America/Lima" });
  exportTo("b.scenario.zip", "json", "back.json");
  expect(readFileSync(at("b.scenario.zip")).equals(readFileSync(at("a.scenario.zip")))).toBe(true);
  expect(JSON.parse(readFileSync(at("back.json"), "utf8"))).toEqual(ledger.scenario);

  expect(exportTo("新 文件夹", "json", "新 文件夹/items.json").stderr).toContain(
    "the project's own files",
  );
  expect(exportTo("账本.json", "pdf", "x").status).toBe(2);

  writeFileSync(at("notes.html"), "我的笔记");
  const overNotes = ["export", at("账本.json"), "--to", "html", "--out", at("notes.html")];
  const statuses = [[], ["--force"], []].map((more) => casewright([...overNotes, ...more]).status);
  expect(statuses).toEqual([2, 0, 0]);

  writeFileSync(at("draft.json"), JSON.stringify({ ...ledger.scenario, start: "loc.nowhere" }));
  const draft = exportTo("draft.json", "bundle", "draft.zip");
  expect([draft.status, existsSync(at("draft.zip"))]).toEqual([1, false]);
  expect(draft.json.diagnostics[0].message).toContain("loc.nowhere");
  const map = ["export", at("draft.json"), "--to", "svg", "--for", "player", "--out", at("a.svg")];
  expect([casewright(map).status, existsSync(at("a.svg"))]).toEqual([1, false]);

  writeFileSync(at("broken.json"), '{\n  "format": 1，\n}');
  const broken = exportTo("broken.json", "json", "x.json", { LC_ALL: "zh_CN.UTF-8" });
  expect([broken.status, broken.json.error.line]).toEqual([2, 2]);
  expect(broken.stderr).toMatch(/^.*broken\.json:2:14: 这里是全角符号 ，.*\n$/);
});

test("an export first tells its problems, the solver's verdict, and what it gives away", ({
  scratch,
}) => {
  const out = join(scratch, "out");
  const exportTo = (...args: string[]) =>
    casewright(["export", inRepository("docs/exercise"), "--out", out, "--json", "--to", ...args]);

  const secrets = exportTo("bundle", "--for", "player");
  expect([secrets.status, existsSync(out)]).toEqual([2, false]);

  const game = exportTo("html", "--seconds", "60");
  expect([game.status, game.json]).toEqual([0, { out }]);
  expect(game.stderr).toMatch(
    /^0 errors, 1 warning.*\n {2}.+\nThe solver.*\n {2}✗ .*For players.*\nGives away: No keeper/s,
  );
  expect(exportTo("docx", "--seconds", "0").stderr).toMatch(/^(?!.*solver).*Keep it from players/s);
});

test("a write that runs out of room says so, and leaves the old file whole", ({ scratch }) => {
  test.skip(process.platform === "win32", "It needs ulimit");
  const out = join(scratch, "out.json");
  writeFileSync(out, "old");
  const command = [
    process.execPath,
    inRepository("dist/cli.js"),
    "export",
    inRepository("engine/test/fixtures/ledger"),
    "--to",
    "json",
    "--force",
    "--out",
    out,
  ];
  const { status, stderr } = spawnSync(
    "sh",
    ["-c", 'ulimit -f 1; LC_ALL=C exec "$@"', "sh", ...command],
    { encoding: "utf8" },
  );
  expect([status, stderr.split("\n").at(-2), readFileSync(out, "utf8")]).toEqual([
    2,
    `${out}: the disk is full`,
    "old",
  ]);
});
