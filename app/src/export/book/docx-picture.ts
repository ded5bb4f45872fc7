import { type PictureBlock, xmlSafe } from "@casewright/engine/book";
import { ImageRun } from "docx";
import { PAGE, TEXT_WIDTH } from "./docx-styles";
import type { Picture } from "./pictures";
import type { Rasteriser } from "./rasterise";

const TWIPS_A_PIXEL = 15;
/** In pixels: a map may fill the page, but a picture should not push the text off it. */
const ROOM = {
  picture: { across: TEXT_WIDTH / TWIPS_A_PIXEL, down: 280 },
  map: { across: TEXT_WIDTH / TWIPS_A_PIXEL, down: 820 },
  wideMap: { across: (PAGE.height - 2 * PAGE.margin) / TWIPS_A_PIXEL, down: 540 },
};
/** Under this, the names of a map's exits are too small to print. */
const LEGIBLE_ZOOM = 0.6;
/** A small map is drawn no larger than this, so that its lettering matches the text's. */
const MAP_ZOOM = 0.75;
const PRINT_DENSITY = 2.5;
/** Word ignores EXIF, so a photograph taken sideways is turned here. */
const TURNS = new Map([
  [3, 180],
  [6, 90],
  [8, 270],
]);

const fit = (room: keyof typeof ROOM, across: number, down: number) =>
  Math.min(ROOM[room].across / across, ROOM[room].down / down);

export function needsWidePage(block: PictureBlock, picture: Picture | undefined): boolean {
  if (!picture || !("svg" in block)) return false;
  const upright = fit("map", picture.width, picture.height);
  return upright < LEGIBLE_ZOOM && fit("wideMap", picture.width, picture.height) > upright;
}

/** Undefined for a kind of picture that Word files cannot hold. */
export function imageRun(block: PictureBlock, picture: Picture, raster: Rasteriser) {
  const { type, data, width, height, orientation = 1 } = picture;
  const isMap = "svg" in block;
  const rotation = TURNS.get(orientation) ?? 0;
  const [across, down] = rotation % 180 ? [height, width] : [width, height];
  const room = needsWidePage(block, picture) ? "wideMap" : isMap ? "map" : "picture";
  const scale = Math.min(isMap ? MAP_ZOOM : 1, fit(room, across, down));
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
