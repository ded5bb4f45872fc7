import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { extractAll } from "@electron/asar";
import { FuseV1Options, getCurrentFuseWire } from "@electron/fuses";
import { SENTINEL } from "@electron/fuses/dist/constants.js";
import { expect, inRepository, test } from "./support";
import { openView } from "./support/authoring";
import { launchShell } from "./support/stand-in-electron";

test.beforeEach(({ browserName: _ }, { project }) =>
  test.skip(
    project.name !== "chromium" || process.platform !== "linux",
    "The same files are packed on every system",
  ),
);

const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();

function run(program: string, args: string[], cwd: string) {
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1", npm_config_update_notifier: "false" };
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, env, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

test("app.asar holds all that the app loads and nothing else, and the fuses are set", async ({
  page,
  scratch,
}) => {
  // In place of Electron's binary: only its fuses, which are a version, a count and a digit each.
  const electronDist = join(scratch, "electron");
  mkdirSync(electronDist);
  writeFileSync(join(electronDist, "electron"), `${SENTINEL}\x01\x0810110001`);
  const builder = inRepository("node_modules/.bin/electron-builder");
  const options = [`-c.electronDist=${electronDist}`, `-c.directories.output=${scratch}`];
  run(builder, ["--linux", "dir", "--x64", ...options], inRepository(""));

  const fuses = await getCurrentFuseWire(join(scratch, "linux-unpacked/casewright"));
  const on = Object.keys(fuses).filter((fuse) => fuses[fuse] === "1".charCodeAt(0));
  expect(on.map((fuse) => FuseV1Options[fuse])).toEqual([
    "EnableEmbeddedAsarIntegrityValidation",
    "OnlyLoadAppFromAsar",
  ]);

  const resourcesPath = join(scratch, "linux-unpacked/resources");
  const folder = join(scratch, "node_modules/app");
  extractAll(join(resourcesPath, "app.asar"), folder);
  const forDesktop = filesIn(inRepository("dist")).filter(
    (name) => !/^(cli|library|stamp|THIRD)/.test(name),
  );
  expect(filesIn(folder)).toEqual([...forDesktop.map((name) => `dist/${name}`), "package.json"]);
  expect(readdirSync(resourcesPath).sort()).toEqual([
    "THIRD-PARTY-NOTICES.md",
    "app.asar",
    "sample-projects",
  ]);
  // One package each from the window, the back end and the command line.
  const notices = readFileSync(join(resourcesPath, "THIRD-PARTY-NOTICES.md"), "utf8");
  for (const name of ["monaco-editor", "@resvg/resvg-wasm", "commander"])
    expect(notices).toContain(`\n## ${name} `);
  expect(filesIn(join(resourcesPath, "sample-projects"))).toEqual(
    filesIn(inRepository("sample-projects")),
  );
  expect(JSON.parse(readFileSync(join(folder, "package.json"), "utf8"))).toMatchObject({
    main: "dist/electron/main.js",
    type: "module",
  });

  const { seen, start } = await launchShell(page, { folder, resourcesPath });
  start();
  await page.getByRole("button", { name: /寄宿公寓账本/ }).click();
  await openView(page, "源码");
  await expect(page.locator(".monaco-editor").first()).toBeVisible();
  const project = new URL(page.url()).searchParams.get("project");
  for (const to of ["bundle", "docx", "html"]) {
    const exported = await seen.handle(
      new Request(`casewright://editor/api/projects/${project}/export/file`, {
        method: "POST",
        body: JSON.stringify({ to, audience: to === "html" ? "player" : "keeper" }),
      }),
    );
    expect(exported.status, await exported.text()).toBe(200);
  }
  expect([seen.missing, seen.dialogs]).toEqual([[], []]);
  await page.context().unrouteAll({ behavior: "ignoreErrors" });
});

test("the npm package runs alone, and the library's example compiles and runs against it", ({
  scratch,
}) => {
  // Packed from a copy with no scripts, since `prepare` would rebuild dist/ under the other tests.
  const source = join(scratch, "source");
  const { scripts, ...manifest } = JSON.parse(readFileSync(inRepository("package.json"), "utf8"));
  for (const part of ["dist", "docs", "sample-projects", "node_modules/zod"])
    cpSync(inRepository(part), join(source, part), { recursive: true });
  writeFileSync(join(source, "package.json"), JSON.stringify(manifest));
  const tarball = run("npm", ["pack", "--silent"], source).trim();

  const user = join(scratch, "user");
  const installed = join(user, "node_modules/casewright");
  mkdirSync(installed, { recursive: true });
  run("tar", ["-xzf", join(source, tarball), "--strip-components=1"], installed);
  const sample = join(installed, "sample-projects/the-dead-letter-office");
  const cli = join(installed, manifest.bin.casewright);
  run(cli, ["test", sample], user);
  run(cli, ["export", sample, "--to", "html", "--seconds", "0", "--out", "game.html"], user);

  const manual = readFileSync(inRepository("docs/library.md"), "utf8");
  const [, example, output] = /```ts\n(.*?)```.*?```text\n(.*?)```/s.exec(manual);
  const misuse =
    "// @ts-expect-error\ngame.play({ do: 'fly' });\n// @ts-expect-error\nscenario.title * 2;";
  writeFileSync(join(user, "example.mts"), `${example}\n() => {\n${misuse}\n};`);
  const tsc = inRepository("node_modules/.bin/tsc");
  run(tsc, ["example.mts", "--strict", "--module", "nodenext", "--target", "es2022"], user);
  expect(run(process.execPath, ["example.mjs"], user)).toBe(output);
});
