import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { casewright, expect, inRepository, test } from "./support";

const draft = (name: string) => inRepository(`app/test/fixtures/drafts/${name}`);

test("`import` makes a project that checks, and overwrites nothing", ({ scratch }) => {
  const out = join(scratch, "空水位");
  const { json } = casewright(["import", draft("plain.pdf"), "--out", out, "--json"]);
  expect(json.made).toMatchObject({ locations: 10, npcs: 3, endings: 3, regions: 1 });
  expect(json.review[0]).toMatchObject({ kind: "scene", record: "loc.大坝" });
  expect(existsSync(join(out, "assets/picture-1.png"))).toBe(true);
  expect(casewright(["check", out]).status).toBe(0);

  const again = casewright(["import", draft("notes.md"), "--out", out]);
  expect([again.status, again.stderr]).toEqual([2, expect.stringContaining("not empty")]);
  expect(casewright(["solve", draft("notes.md")]).stderr).toContain("casewright import");
});

test("the start screen refuses a damaged draft, then imports a whole one", async ({
  openEditor,
  scratch,
}) => {
  const { page, saved } = await openEditor();
  const cut = join(scratch, "一半.docx");
  writeFileSync(cut, readFileSync(draft("styled.docx")).subarray(0, 5000));
  await page.locator("input[type=file]").setInputFiles(cut);
  await expect(page.getByText(/一半.docx: 文件已损坏/).first()).toBeVisible();

  await page.locator("input[type=file]").setInputFiles(draft("columns.pdf"));
  await expect(page.locator("html")).toHaveAttribute("data-project", /紙紮戲班$/);
  expect((await saved()).scenario.locations).toHaveLength(6);
});
