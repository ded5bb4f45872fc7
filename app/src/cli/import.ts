import { resolve } from "node:path";
import { rowsOf } from "@casewright/engine/draft";
import { type ReviewEntry, TABLES } from "@casewright/schemas";
import type { Command } from "commander";
import { importDraft } from "../import";
import { writeProjectFolder } from "../store/write-folder";
import { jsonOption, localize, report } from "./terminal";

export function addImport(program: Command): void {
  program
    .command("import")
    .description(localize({ zh: "把一份稿件变成项目", en: "make a project of a draft" }))
    .argument(
      "<file>",
      localize({
        zh: ".docx、有文字层的 PDF、Markdown 或纯文本",
        en: "a .docx, a PDF with a text layer, Markdown or plain text",
      }),
    )
    .requiredOption(
      "--out <folder>",
      localize({ zh: "一个新的或空的文件夹", en: "a new or empty folder" }),
    )
    .addOption(jsonOption())
    .action(run);
}

async function run(file: string, options: { out: string; json?: boolean }): Promise<void> {
  const contents = await importDraft(file);
  const out = resolve(options.out);
  await writeProjectFolder(out, contents);
  const { scenario, assets } = contents;
  const { review = [] } = scenario;
  const counts = TABLES.map((table) => [table, rowsOf(scenario, table).length] as const);
  const made = Object.fromEntries(counts.filter(([, count]) => count > 0));
  const found = (kind: ReviewEntry["kind"]) => review.filter((entry) => entry.kind === kind).length;
  const text = () =>
    localize({
      zh: `已把《${scenario.title}》导入到 ${out}
场景 ${found("scene")}，人物 ${found("person")}，结局 ${found("ending")}，检定 ${found("check")}，理智损失 ${found("sanity")}，展示材料 ${found("handout")}，图片 ${assets.length}
正文目前都只有守秘人看得到。有 ${review.length} 处等你过目：casewright serve "${options.out}"`,
      en: `Imported “${scenario.title}” to ${out}
Scenes ${found("scene")}, people ${found("person")}, endings ${found("ending")}, checks ${found("check")}, sanity losses ${found("sanity")}, handouts ${found("handout")}, pictures ${assets.length}
All of its prose is the keeper's for now. To review what was found (${review.length}): casewright serve "${options.out}"`,
    });
  report(options, { value: { made, review }, text });
}
