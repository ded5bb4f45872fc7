import { Fault } from "@casewright/engine/files";

/** Sharp in print and on a dense screen. */
const SCALE = 2;
/** What a browser's canvas can hold. */
const LARGEST = { side: 16_000, area: 100e6 };
/** Under this the names cannot be read. */
const LEAST_SCALE = 0.4;

export const svgAddress = (svg: string) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export async function svgToPng(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: svgAddress(svg) });
  await image.decode();
  const { width, height } = image;
  const scale = Math.min(
    SCALE,
    LARGEST.side / Math.max(width, height),
    Math.sqrt(LARGEST.area / (width * height)),
  );
  if (scale < LEAST_SCALE) {
    throw new Fault({
      zh: "地图太大，画成 PNG 就看不清字了。请导出为 SVG。",
      en: "The map is too large to be read as a PNG. Export it as SVG.",
    });
  }
  const canvas = new OffscreenCanvas(Math.round(width * scale), Math.round(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/png" });
}
