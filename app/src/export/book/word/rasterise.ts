/** WPS, older Word and phone previews cannot show SVG, so a Word file gets it as PNG. */
import { readdir, readFile } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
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

/** With Node's own zlib: the renderer's encoder takes longer than the drawing does. */
function pngOf(width: number, height: number, rgba: Uint8Array): Uint8Array {
  const numbers = (...values: number[]) => Buffer.from(Uint32Array.from(values).buffer).swap32();
  const chunk = (type: string, ...data: Uint8Array[]) => {
    const body = Buffer.concat([Buffer.from(type), ...data]);
    return [numbers(body.length - 4), body, numbers(crc32(body))];
  };
  // Each row begins with a 0, for no filter.
  const rows = Buffer.alloc(rgba.length + height);
  for (let row = 0, step = width * 4; row < height; row++)
    rows.set(rgba.subarray(row * step, (row + 1) * step), row * (step + 1) + 1);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    ...chunk("IHDR", numbers(width, height), Uint8Array.of(8, 6, 0, 0, 0)),
    ...chunk("IDAT", deflateSync(rows, { level: 3 })),
    ...chunk("IEND"),
  ]);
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
          // On paper nothing is clear, and opaque pixels need no converting.
          background: "white",
          font: { fontBuffers: font ? [font] : [] },
        });
        const image = drawing.render();
        const png = pngOf(image.width, image.height, image.pixels);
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
