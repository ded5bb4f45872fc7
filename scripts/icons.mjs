// Draws the installers' icons from the editor's logo, into release/icons/.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { inRepository } from "./setup.mjs";

const SIZE = 1024;
/** macOS sets its icons inside a margin. */
const MARGINS = { "icon.png": 0, "mac.png": 100 };

await initWasm(readFile(new URL(import.meta.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
const logo = await readFile(inRepository("renderer/src/ui/logo.svg"), "base64");
await mkdir(inRepository("release/icons"), { recursive: true });

for (const [name, margin] of Object.entries(MARGINS)) {
  const side = SIZE - 2 * margin;
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="${SIZE}" height="${SIZE}">
    <image x="${margin}" y="${margin}" width="${side}" height="${side}" href="data:image/svg+xml;base64,${logo}"/>
  </svg>`;
  await writeFile(inRepository(`release/icons/${name}`), new Resvg(picture).render().asPng());
}
