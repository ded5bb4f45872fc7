/** AVIF, HEIC and M4A, which are all boxes within boxes. */
import { bigEndian, blank, lettersAt } from "./bytes";

interface Box {
  type: string;
  start: number;
  /** Where its contents begin. */
  body: number;
  end: number;
}

function boxesIn(file: Buffer, from: number, to: number): Box[] {
  const boxes: Box[] = [];
  for (let start = from; start + 8 <= to; ) {
    const short = bigEndian(file, start, 4);
    const size = short === 1 ? bigEndian(file, start + 8, 8) : short || to - start;
    const [body, end] = [start + (short === 1 ? 16 : 8), Math.min(start + Math.max(size, 8), to)];
    boxes.push({ type: lettersAt(file, start + 4), start, body, end });
    start = end;
  }
  return boxes;
}

export function cleanMp4(original: Buffer): Buffer {
  const file = Buffer.from(original);
  const visit = (from: number, to: number, depth: number) => {
    for (const box of boxesIn(file, from, to)) {
      const { type, start, body, end } = box;
      if (type === "meta" && depth === 0) blankItems(file, box);
      else if (["moov", "trak", "mdia"].includes(type) && depth < 3) visit(body, end, depth + 1);
      // When it was recorded.
      else if (["mvhd", "tkhd", "mdhd"].includes(type)) blank(file, body + 4, file[body] ? 16 : 8);
      else if (["meta", "udta", "uuid", "free"].includes(type)) {
        file.write("free", start + 4, "latin1");
        blank(file, body, end - body);
      }
    }
  };
  visit(0, file.length, 0);
  return file;
}

/** Decoders refuse a picture whose EXIF is only zeros. */
const EMPTY_EXIF = Buffer.from("\0\0\0\0MM\0*\0\0\0\x08", "latin1");

/** A picture's EXIF and XMP are items: `iinf` gives their types, and `iloc` their places. */
function blankItems(file: Buffer, meta: Box): void {
  const inner = boxesIn(file, meta.body + 4, meta.end);
  const [info, places, data] = ["iinf", "iloc", "idat"].map((name) =>
    inner.find(({ type }) => type === name),
  );
  if (!info || !places) return;
  const unwanted = new Set<number>();
  for (const { body } of boxesIn(file, info.body + (file[info.body] ? 8 : 6), info.end)) {
    const idLength = file[body] === 3 ? 4 : 2;
    if (/Exif|mime|uri /.test(lettersAt(file, body + 6 + idLength)))
      unwanted.add(bigEndian(file, body + 4, idLength));
  }

  let at = places.body + 4;
  const next = (length: number) => {
    at += length;
    return bigEndian(file, at - length, length);
  };
  const version = file[places.body] ?? 0;
  const sizes = next(2);
  const [offset = 0, length = 0, base = 0, index = 0] = [12, 8, 4, 0].map(
    (bit) => (sizes >> bit) & 15,
  );
  const idLength = version < 2 ? 2 : 4;
  for (let items = next(idLength); items > 0 && at < places.end; items--) {
    const id = next(idLength);
    const inData = version > 0 && (next(2) & 15) === 1;
    next(2);
    const origin = next(base) + (inData ? (data?.body ?? 0) : 0);
    for (let extents = next(2); extents > 0 && length > 0 && at < places.end; extents--) {
      if (version > 0) next(index);
      const [from, size] = [origin + next(offset), next(length)];
      if (!unwanted.has(id)) continue;
      blank(file, from, size);
      EMPTY_EXIF.copy(file.subarray(from, from + size));
    }
  }
}
