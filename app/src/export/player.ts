/** The game and the keeper's screen: a built program, a scenario and its assets in one page. */

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { assetsNamed } from "@casewright/engine/analysis";
import { escapeMarkup } from "@casewright/engine/book";
import { Fault } from "@casewright/engine/files";
import { languageOf } from "@casewright/engine/format";
import { packEdition, playerScenario } from "@casewright/engine/publish";
import { LANGUAGE_TAGS, LIMITS, type Scenario } from "@casewright/schemas";
import { gzipSync, strToU8 } from "fflate";
import type { ProjectContents } from "../store/contents";
import { mediaType } from "../store/media-type";
import type { ExportOptions } from "./file-format";
import { dataAddress, identify, isSound } from "./picture";

/** Stands until the program replaces it. The previews of chat apps and file managers never run that. */
const NOT_RUNNING = {
  zh: "如果一直停在这一页，请用较新的浏览器打开这个文件。聊天软件和文件管理器的预览不能运行游戏。",
  en: "If this page stays, open the file in an up-to-date browser. The preview in a chat app or file manager cannot run the game.",
};

const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString("base64");
const hashOf = (text: string) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`;

/** The program travels compressed, at under half its size. The page's policy names its hash, so only it can run. */
const LOADER = `
const bytes = Uint8Array.from(atob(document.getElementById("program").textContent), (byte) => byte.charCodeAt(0));
new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"))).text().then((text) => {
  document.body.append(Object.assign(document.createElement("script"), { text }));
});
`;

async function inlineAssets(contents: ProjectContents, wanted: Set<string>) {
  const addresses = new Map<string, string>();
  let total = 0;
  for (const name of contents.assets) {
    if (!wanted.has(name)) continue;
    const bytes = await contents.readAsset(name);
    total += bytes.length;
    if (total > LIMITS.fileBytes) {
      const most = LIMITS.fileBytes / 2 ** 20;
      throw new Fault({
        zh: `图片和声音加起来超过了 ${most} MB，放不进一个网页`,
        en: `the pictures and sounds come to over ${most} MB, which is too much for one page`,
      });
    }
    addresses.set(
      name,
      isSound(name)
        ? `data:${mediaType(name)};base64,${base64(bytes)}`
        : dataAddress(identify(bytes, name)),
    );
  }
  return addresses;
}

export const playerPage = (
  contents: ProjectContents,
  { distFolder, investigator }: ExportOptions,
) => page(contents, playerScenario(contents.scenario, investigator), join(distFolder, "player"));

/** Its solver runs in a worker, which the program makes from its own text. */
export function screenPage(contents: ProjectContents, { distFolder }: ExportOptions) {
  const { review, ...scenario } = contents.scenario;
  return page(contents, scenario, join(distFolder, "screen"), " worker-src blob:;");
}

async function page(contents: ProjectContents, scenario: Scenario, folder: string, allowed = "") {
  const built = (name: string) => readFile(join(folder, name), "utf8");
  const script = await built("player.js");
  const style = await built("player.css");
  const assets = await inlineAssets(contents, assetsNamed(scenario));
  const language = languageOf(scenario);
  const title = escapeMarkup(scenario.title);
  const policy = `default-src 'none'; script-src ${hashOf(LOADER)} ${hashOf(script)}; style-src ${hashOf(style)}; img-src data:; media-src data:;${allowed} base-uri 'none'; form-action 'none'`;
  return `<!doctype html>
<html lang="${LANGUAGE_TAGS[language]}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>${title}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<div id="root"><main class="player-waiting"><h1>${title}</h1><p>${NOT_RUNNING[language]}</p></main></div>
<script type="text/plain" id="edition">${base64(packEdition({ scenario, assets: [...assets.keys()] }))}</script>
${[...assets.values()].map((address) => `<script type="text/plain" data-asset>${address}</script>\n`).join("")}<script type="text/plain" id="program">${base64(gzipSync(strToU8(script), { level: 9, mtime: 0 }))}</script>
<script>${LOADER}</script>
<template id="licences">${escapeMarkup(await built("licences.md"))}</template>
</body>
</html>
`;
}
