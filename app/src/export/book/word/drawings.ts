import { escapeMarkup, type PictureBlock } from "@casewright/engine/book";
import type { Picture } from "../../picture";
import type { Rasteriser } from "./rasterise";
import { PAGE, TEXT_WIDTH } from "./styles";

const TWIPS_A_PIXEL = 15;
const EMUS_A_PIXEL = 9525;
const ACROSS = TEXT_WIDTH / TWIPS_A_PIXEL;
/** In pixels: a map may fill the page, but a picture should not push the text off it. */
const ROOM = {
  picture: { across: ACROSS, down: 280 },
  large: { across: ACROSS - 100, down: 450 },
  map: { across: ACROSS, down: 820 },
  wideMap: { across: (PAGE.height - 2 * PAGE.margin) / TWIPS_A_PIXEL, down: 540 },
};
/** Under this, the names of a map's exits are too small to print. */
const LEGIBLE_ZOOM = 0.6;
/** A small map is drawn no larger than this, so that its lettering matches the text's. */
const MAP_ZOOM = 0.75;
const PRINT_DENSITY = 2;
/** Word ignores EXIF, so a photograph taken sideways is turned here. */
const TURNS = new Map([
  [3, 180],
  [6, 90],
  [8, 270],
]);

export interface Drawing {
  xml: string;
  /** In twentieths of a point. */
  height: number;
  sideways: boolean;
}

function placing(block: PictureBlock, { width, height, orientation = 1 }: Picture) {
  const turn = TURNS.get(orientation) ?? 0;
  const [across, down] = turn % 180 ? [height, width] : [width, height];
  const fit = (room: keyof typeof ROOM) =>
    Math.min(ROOM[room].across / across, ROOM[room].down / down);
  const isMap = "svg" in block;
  const sideways = isMap && fit("map") < LEGIBLE_ZOOM && fit("wideMap") > fit("map");
  const room = sideways ? "wideMap" : isMap ? "map" : block.large ? "large" : "picture";
  const scale = Math.min(isMap ? MAP_ZOOM : 1, fit(room));
  return { turn, sideways, scale, across: across * scale, down: down * scale };
}

const DRAWINGML = "http://schemas.openxmlformats.org/drawingml/2006";

/** Draws each use of a picture, and gathers the files: one for each picture, however often it is shown. */
export function drawingsOf(
  pictures: ReadonlyMap<PictureBlock, Picture>,
  raster: Rasteriser | undefined,
) {
  const media = new Map<string, Uint8Array>();
  const store = (type: string, data: Uint8Array) => {
    const name = `image${media.size + 1}.${type}`;
    media.set(name, data);
    return name.replace(".", "");
  };
  /** Undefined for a drawing that is malformed. */
  function blipOf(picture: Picture, width: number): string | undefined {
    const { type, data } = picture;
    const png = type === "svg" ? raster?.toPng(data, width * PRINT_DENSITY) : undefined;
    if (type === "svg" && !png) return undefined;
    const shown = png ? store("png", png) : store(type, data);
    // With no font the PNG has no lettering, so a reader that can is given the drawing itself.
    const vector =
      png && !raster?.hasFont
        ? `<a:extLst><a:ext uri="{96DAC541-7B7A-43D3-8B79-37D633B846F1}"><s:svgBlip xmlns:s="http://schemas.microsoft.com/office/drawing/2016/SVG/main" r:embed="${store(type, data)}"/></a:ext></a:extLst>`
        : "";
    return `<a:blip r:embed="${shown}">${vector}</a:blip>`;
  }

  const widest = new Map<Picture, number>();
  for (const [block, picture] of pictures)
    widest.set(picture, Math.max(widest.get(picture) ?? 0, placing(block, picture).across));
  const blips = new Map([...widest].map(([picture, width]) => [picture, blipOf(picture, width)]));
  const drawings = new Map<PictureBlock, Drawing>();
  for (const [block, picture] of pictures) {
    const blip = blips.get(picture);
    if (!blip) continue;
    const { turn, sideways, scale, across, down } = placing(block, picture);
    const emus = (pixels: number) => Math.round(pixels * EMUS_A_PIXEL);
    const size = `cx="${emus(picture.width * scale)}" cy="${emus(picture.height * scale)}"`;
    // The room that a turned picture takes beyond its own shape.
    const [x, y] = [across - picture.width * scale, down - picture.height * scale].map((more) =>
      emus(more / 2),
    );
    const names = `id="${drawings.size + 1}" name="${drawings.size + 1}" descr="${escapeMarkup(block.caption)}"`;
    const xml = `<w:r><w:drawing><wp:inline><wp:extent ${size}/><wp:effectExtent l="${x}" t="${y}" r="${x}" b="${y}"/><wp:docPr ${names}/><a:graphic xmlns:a="${DRAWINGML}/main"><a:graphicData uri="${DRAWINGML}/picture"><pic:pic xmlns:pic="${DRAWINGML}/picture"><pic:nvPicPr><pic:cNvPr ${names}/><pic:cNvPicPr/></pic:nvPicPr><pic:blipFill>${blip}<a:stretch><a:fillRect/></a:stretch></pic:blipFill><pic:spPr><a:xfrm rot="${turn * 60000}"><a:off x="0" y="0"/><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr></pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>`;
    drawings.set(block, { xml, height: down * TWIPS_A_PIXEL, sideways });
  }
  return { drawings, media };
}
