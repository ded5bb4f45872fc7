/** Each keeps the parts that are needed to draw it, in the right colours and the right way up. */
import { imageMeta } from "image-meta";
import { bigEndian, blank, lettersAt, littleEndian, riffWith } from "./bytes";

const [SCAN, END, COMMENT] = [0xda, 0xd9, 0xfe];
const NEEDED_SEGMENTS = /^(JFIF\0|ICC_PROFILE\0|Adobe)/;

/** An EXIF segment that says only which way is up. */
const exifFor = (orientation: number) =>
  Buffer.from(
    `ffe100224578696600004d4d002a000000080001011200030000000100${`0${orientation}`}000000000000`,
    "hex",
  );

function orientationOf(file: Buffer): number {
  try {
    return imageMeta(file).orientation ?? 1;
  } catch {
    return 1;
  }
}

export function cleanJpeg(file: Buffer): Buffer {
  const parts = [file.subarray(0, 2)];
  // Phones put further pictures and a video after the end.
  for (let at = 2; at < file.length; ) {
    const marker = file[at + 1] ?? END;
    if (file[at] !== 0xff || marker === 0xff) {
      at++;
      continue;
    }
    if (marker === END) {
      parts.push(file.subarray(at, at + 2));
      break;
    }
    let next = at + 2 + bigEndian(file, at + 2, 2);
    if (marker === SCAN) next = endOfScan(file, next);
    const isExtra = marker === COMMENT || (marker >= 0xe0 && marker <= 0xef);
    if (!isExtra || NEEDED_SEGMENTS.test(lettersAt(file, at + 4, 12)))
      parts.push(file.subarray(at, next));
    at = next;
  }
  const orientation = orientationOf(file);
  if (orientation > 1 && orientation <= 8)
    parts.splice(parts[1]?.[1] === 0xe0 ? 2 : 1, 0, exifFor(orientation));
  return Buffer.concat(parts);
}

/** Within a scan, FF is followed only by 00 or by a restart marker. */
function endOfScan(file: Buffer, from: number): number {
  for (let at = file.indexOf(0xff, from); at >= 0; at = file.indexOf(0xff, at + 1)) {
    const marker = file[at + 1] ?? 0;
    if (marker !== 0 && (marker < 0xd0 || marker > 0xd7)) return at;
  }
  return file.length;
}

const NEEDED_CHUNKS =
  /IHDR|PLTE|IDAT|IEND|tRNS|gAMA|cHRM|sRGB|iCCP|cICP|sBIT|bKGD|pHYs|acTL|fcTL|fdAT/;

export function cleanPng(file: Buffer): Buffer {
  const parts = [file.subarray(0, 8)];
  for (let at = 8, type = ""; at < file.length && type !== "IEND"; ) {
    const next = at + 12 + bigEndian(file, at, 4);
    type = lettersAt(file, at + 4);
    if (NEEDED_CHUNKS.test(type)) parts.push(file.subarray(at, next));
    at = next;
  }
  return Buffer.concat(parts);
}

export function cleanWebp(file: Buffer): Buffer {
  const clean = riffWith(file, ["VP8 ", "VP8L", "VP8X", "ALPH", "ANIM", "ANMF", "ICCP"]);
  const hasExifOrXmp = 0b1100;
  if (lettersAt(clean, 12) === "VP8X") clean[20] = (clean[20] ?? 0) & ~hasExifOrXmp;
  return clean;
}

export function cleanGif(file: Buffer): Buffer {
  const [extension, image, frameControl] = [0x21, 0x2c, 0xf9];
  const paletteAfter = (flags = 0) => (flags & 0x80 ? 3 * 2 ** ((flags & 7) + 1) : 0);
  let at = 13 + paletteAfter(file[10]);
  const parts = [file.subarray(0, at)];
  while (file[at] === extension || file[at] === image) {
    const isImage = file[at] === image;
    let next = at + (isImage ? 11 + paletteAfter(file[at + 9]) : 2);
    while (file[next]) next += 1 + (file[next] ?? 0);
    const loops = lettersAt(file, at + 3, 8) === "NETSCAPE";
    if (isImage || loops || file[at + 1] === frameControl) parts.push(file.subarray(at, next + 1));
    at = next + 1;
  }
  return Buffer.concat([...parts, Buffer.from(";")]);
}

/** XMP, IPTC and Photoshop's own; then the lists of EXIF and of GPS tags. */
const TIFF = { blobs: [700, 33723, 34377], lists: [34665, 34853], text: 2 };
const TIFF_SIZES = [1, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8];

export function cleanTiff(original: Buffer): Buffer {
  const file = Buffer.from(original);
  const number = lettersAt(file, 0, 2) === "II" ? littleEndian : bigEndian;
  const lists = new Map([[number(file, 4, 4), { private: false }]]);
  for (const [list, kind] of lists) {
    const end = Math.min(list + 2 + 12 * number(file, list, 2), file.length);
    for (let at = list + 2; list > 0 && at < end; at += 12) {
      const [tag, type, value] = [
        number(file, at, 2),
        number(file, at + 2, 2),
        number(file, at + 8, 4),
      ];
      const size = (TIFF_SIZES[type] ?? 1) * number(file, at + 4, 4);
      if (TIFF.lists.includes(tag)) lists.set(value, { private: true });
      else if (kind.private || type === TIFF.text || TIFF.blobs.includes(tag))
        blank(file, size > 4 ? value : at + 8, size);
    }
    if (kind.private) blank(file, list, end - list + 4);
    else if (list > 0 && lists.size < 1000) lists.set(number(file, end, 4), { private: false });
  }
  return file;
}
