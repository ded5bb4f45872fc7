/** WPS, older Word and phone previews cannot show SVG, so a Word file gets it as PNG. */
import { readdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import wasm from "@resvg/resvg-wasm/index_bg.wasm?url&inline";

const FONT_FOLDERS = [
  join(process.env.WINDIR ?? "C:\\Windows", "Fonts"),
  "/System/Library/Fonts",
  "/usr/share/fonts",
  join(homedir(), ".local/share/fonts"),
];

/** Each system's usual Chinese face, best first. All of them have Latin letters too. */
const FONT_FILES = [
  /^msyh\.tt/i,
  /^simsun\.ttc/i,
  /^Hiragino Sans GB/,
  /^STHeiti/,
  /^(NotoSansCJK|SourceHanSans)\w*-Regular/,
  /^wqy-/,
];

async function findFont(): Promise<Uint8Array | undefined> {
  const listings = FONT_FOLDERS.map(async (folder) => {
    const names = await readdir(folder, { recursive: true }).catch(() => []);
    return names.sort().map((name) => join(folder, name));
  });
  const files = (await Promise.all(listings)).flat();
  const [best] = FONT_FILES.flatMap((name) => files.filter((file) => name.test(basename(file))));
  return best === undefined ? undefined : readFile(best);
}

let engine: Promise<void> | undefined;

export async function rasteriser() {
  engine ??= initWasm(Buffer.from(wasm.slice(wasm.indexOf(",") + 1), "base64"));
  const [font] = await Promise.all([findFont(), engine]);
  return {
    /** Without a font, the PNG has no lettering. */
    hasFont: font !== undefined,
    /** Undefined if the SVG is malformed. */
    toPng(svg: Uint8Array, width: number): Uint8Array | undefined {
      try {
        const drawing = new Resvg(svg, {
          fitTo: { mode: "width", value: Math.ceil(width) },
          font: { fontBuffers: font ? [font] : [] },
        });
        const image = drawing.render();
        const png = image.asPng();
        image.free();
        drawing.free();
        return png;
      } catch {
        return undefined;
      }
    },
  };
}

export type Rasteriser = Awaited<ReturnType<typeof rasteriser>>;
