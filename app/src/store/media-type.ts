import { getMimeType, mimes } from "hono/utils/mime";

const TYPES = {
  ...mimes,
  jfif: "image/jpeg",
  jpe: "image/jpeg",
  wav: "audio/wav",
  ogg: "audio/ogg",
  m4a: "audio/mp4",
  flac: "audio/flac",
};

/** Only pictures and sounds have a type, so no asset can be loaded as a script or a page. */
export function mediaType(name: string): string | undefined {
  const type = getMimeType(name.toLowerCase(), TYPES)?.split(";")[0];
  return type && /^(image|audio|video)\//.test(type) ? type : undefined;
}
