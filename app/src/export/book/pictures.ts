import { type Book, type PictureBlock, picturesOf } from "@casewright/engine/book";
import { assetFile } from "@casewright/engine/format";
import type { ProjectContents } from "../../store/contents";
import { identify, isSound, type Picture } from "../picture";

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
    const file = "asset" in block ? assetFile(block.asset) : "";
    if (file && !assets.has(file)) assets.set(file, await read(file));
    const picture = "svg" in block ? identify(Buffer.from(block.svg), "") : assets.get(file);
    if (picture) pictures.set(block, picture);
  }
  return pictures;
}
