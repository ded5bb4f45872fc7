import { type Book, type PictureBlock, picturesOf } from "@casewright/engine/book";
import { assetFile } from "@casewright/engine/format";
import type { ProjectContents } from "../../store/contents";
import { identify, isSound, type Picture } from "../picture";

export type { Picture };

/** The pictures that a book shows. For a sound or a missing file, a renderer prints its name. */
export async function loadPictures(
  book: Book,
  contents: ProjectContents,
  convert = async (picture: Picture, _name: string) => picture,
) {
  const files = new Set(contents.assets);
  const read = async (file: string) =>
    files.has(file) && !isSound(file)
      ? convert(identify(await contents.readAsset(file), file), file)
      : undefined;
  const assets = new Map<string, Picture | undefined>();
  const pictures = new Map<PictureBlock, Picture>();
  for (const block of picturesOf(book)) {
    if ("asset" in block && !assets.has(block.asset)) {
      assets.set(block.asset, await read(assetFile(block.asset)));
    }
    const picture = "svg" in block ? identify(Buffer.from(block.svg), "") : assets.get(block.asset);
    if (picture) pictures.set(block, picture);
  }
  return pictures;
}
