import { type Book, type PictureBlock, picturesOf } from "@casewright/engine/book";
import { assetFile } from "@casewright/engine/rules";
import { imageMeta } from "image-meta";
import type { ProjectContents } from "../../store/read-project";

const MEDIA_TYPES = {
  png: "image/png",
  jpg: "image/jpeg",
  gif: "image/gif",
  bmp: "image/bmp",
  webp: "image/webp",
  avif: "image/avif",
  svg: "image/svg+xml",
};

export interface Picture {
  type: keyof typeof MEDIA_TYPES;
  data: Uint8Array;
  width: number;
  height: number;
  /** A photograph's EXIF orientation. */
  orientation?: number;
}

/** Undefined for a sound, or anything else that is not a picture. */
function identify(data: Uint8Array): Picture | undefined {
  try {
    const { type = "", width, height, orientation } = imageMeta(data);
    if (!Object.hasOwn(MEDIA_TYPES, type) || !width || !height) return undefined;
    return { type: type as Picture["type"], data, width, height, orientation };
  } catch {
    return undefined;
  }
}

/** The pictures that a book shows. In place of any other, a renderer prints the file's name. */
export async function loadPictures(book: Book, contents: ProjectContents) {
  const read = async (file: string) =>
    contents.assets.includes(file) ? identify(await contents.readAsset(file)) : undefined;
  const assets = new Map<string, Picture | undefined>();
  const pictures = new Map<PictureBlock, Picture>();
  for (const block of picturesOf(book)) {
    if ("asset" in block && !assets.has(block.asset)) {
      assets.set(block.asset, await read(assetFile(block.asset)));
    }
    const picture = "svg" in block ? identify(Buffer.from(block.svg)) : assets.get(block.asset);
    if (picture) pictures.set(block, picture);
  }
  return pictures;
}

export const dataAddress = ({ type, data }: Picture) =>
  `data:${MEDIA_TYPES[type]};base64,${Buffer.from(data).toString("base64")}`;
