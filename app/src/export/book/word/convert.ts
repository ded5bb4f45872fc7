import decoder from "@jsquash/webp/codec/dec/webp_dec.js";
import wasm from "@jsquash/webp/codec/dec/webp_dec.wasm?url&inline";
import { encode } from "fast-png";
import { type Picture, unshowable } from "../../picture";

/** A Word file cannot hold WebP, which becomes PNG, or AVIF. */
export async function forWord(picture: Picture, name: string): Promise<Picture> {
  if (picture.type !== "webp" && picture.type !== "avif") return picture;
  const pixels = picture.type === "webp" && (await decodeWebp(picture.data));
  if (pixels) return { ...picture, type: "png", data: encode(pixels) };
  throw unshowable(name, {
    zh: "Word 文件放不下 AVIF 图片和会动的 WebP 图片",
    en: "a Word file cannot hold an AVIF picture, or a WebP that moves",
  });
}

async function decodeWebp(data: Uint8Array) {
  const wasmBinary = Buffer.from(wasm.slice(wasm.indexOf(",") + 1), "base64");
  return (await decoder({ wasmBinary })).decode(data as Uint8Array<ArrayBuffer>);
}
