import { type PictureBlock, xmlSafe } from "@casewright/engine/book";
import { ImageRun } from "docx";
import { TEXT_WIDTH } from "./docx-styles";
import type { Picture } from "./pictures";
import type { Rasteriser } from "./rasterise";

const TWIPS_A_PIXEL = 15;
/** In pixels: a map may fill the page, but a picture should not push the text off it. */
const TALLEST = { map: 820, picture: 280 };
/** A small map is drawn no larger than this, so that its lettering matches the text's. */
const MAP_ZOOM = 0.75;
const PRINT_DENSITY = 2.5;
/** Word ignores EXIF, so a photograph taken sideways is turned here. */
const TURNS = new Map([
  [3, 180],
  [6, 90],
  [8, 270],
]);

/** Undefined for a kind of picture that Word files cannot hold. */
export function imageRun(block: PictureBlock, picture: Picture, raster: Rasteriser) {
  const { type, data, width, height, orientation = 1 } = picture;
  const isMap = "svg" in block;
  const rotation = TURNS.get(orientation) ?? 0;
  const [across, down] = rotation % 180 ? [height, width] : [width, height];
  const scale = Math.min(
    isMap ? MAP_ZOOM : 1,
    TEXT_WIDTH / TWIPS_A_PIXEL / across,
    TALLEST[isMap ? "map" : "picture"] / down,
  );
  const caption = xmlSafe(block.caption);
  const common = {
    transformation: { width: width * scale, height: height * scale, rotation },
    altText: { name: caption, description: caption },
  };
  if (type === "webp" || type === "avif") return undefined;
  if (type !== "svg") return new ImageRun({ ...common, type, data });

  const png = raster.toPng(data, width * scale * PRINT_DENSITY);
  if (!png) return undefined;
  const fallback = { type: "png", data: png } as const;
  return new ImageRun(
    raster.hasFont ? { ...common, ...fallback } : { ...common, type, data, fallback },
  );
}
