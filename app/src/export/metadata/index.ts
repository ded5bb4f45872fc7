/**
 * Takes out of a picture or a sound whatever says where, when, by whom or from what it was made.
 * Nothing is encoded again, so nothing loses quality. A file is known by its bytes, not its name.
 */
import { cleanMp4 } from "./mp4";
import { cleanGif, cleanJpeg, cleanPng, cleanTiff, cleanWebp } from "./pictures";
import { cleanFlac, cleanMp3, cleanOgg, cleanWav, cleanWebm } from "./sounds";
import { cleanSvg } from "./svg";

const CLEANERS: [start: RegExp, clean: (file: Buffer) => Buffer][] = [
  [/^\xff\xd8\xff/, cleanJpeg],
  [/^\x89PNG/, cleanPng],
  [/^GIF8/, cleanGif],
  [/^RIFF....WEBP/s, cleanWebp],
  [/^(II\*\0|MM\0\*)/, cleanTiff],
  [/^....ftyp/s, cleanMp4],
  [/^RIFF....WAVE/s, cleanWav],
  [/^fLaC/, cleanFlac],
  [/^OggS/, cleanOgg],
  [/^.\x45\xdf\xa3/s, cleanWebm],
  [/^(ID3|\xff[\xe0-\xfd])/, (file) => cleanMp3(file, withoutMetadata)],
];

/** With `keepsDrawings`, an SVG's own source stays, and only the photographs in it are cleaned. */
export function withoutMetadata(bytes: Uint8Array, { keepsDrawings = false } = {}): Buffer {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = file.toString("latin1", 0, 12);
  const clean = CLEANERS.find(([pattern]) => pattern.test(start))?.[1];
  if (clean) return clean(file);
  return /^(\xef\xbb\xbf)?\s*(<|$)/.test(start)
    ? cleanSvg(file, withoutMetadata, keepsDrawings)
    : file;
}
