import { Fault } from "@casewright/engine/files";
import type { Localized } from "@casewright/schemas";
import { imageMeta } from "image-meta";
import { mediaType } from "../store/media-type";

/** What every browser shows. */
export const MEDIA_TYPES = {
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

export const isSound = (name: string) => /^(audio|video)\//.test(mediaType(name) ?? "");

export const unshowable = (name: string, cause: Localized) =>
  new Fault(
    {
      zh: `${cause.zh}；请把它另存为 JPEG 或 PNG，再换上`,
      en: `${cause.en}; save it as JPEG or PNG, and use that`,
    },
    { file: `assets/${name}` },
  );

/** Goes by its bytes, since phones and chat apps misname pictures. Throws if it cannot be shown. */
export function identify(data: Uint8Array, name: string): Picture {
  let found: Partial<ReturnType<typeof imageMeta>> = {};
  try {
    found = imageMeta(data);
  } catch {
    // A drawing need not state its size.
    if (/\.svg$/i.test(name) && Buffer.from(data).includes("<svg")) found = { type: "svg" };
  }
  const { type, width = 300, height = 150, orientation } = found;
  if (type && Object.hasOwn(MEDIA_TYPES, type))
    return { type: type as Picture["type"], data, width, height, orientation };
  const kind = type?.toUpperCase();
  throw unshowable(
    name,
    kind
      ? {
          zh: `多数浏览器和 Word 显示不了 ${kind} 图片`,
          en: `most readers cannot show a ${kind} picture`,
        }
      : { zh: "这不是图片，或者已经损坏", en: "this is no picture, or is damaged" },
  );
}

export const dataAddress = ({ type, data }: Picture) =>
  `data:${MEDIA_TYPES[type]};base64,${Buffer.from(data).toString("base64")}`;
