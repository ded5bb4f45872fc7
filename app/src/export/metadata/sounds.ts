/** A sound's tags hold its title, which may give the plot away, and a phone's recording its place. */
import { bigEndian, blank, lettersAt, littleEndian, riffWith } from "./bytes";

export const cleanWav = (file: Buffer) => riffWith(file, ["fmt ", "fact", "data"]);

/** Its tags stand before and after the sound, which need not be MP3. */
export function cleanMp3(file: Buffer, cleanInner: (file: Buffer) => Buffer): Buffer {
  let [from, to] = [0, file.length];
  while (lettersAt(file, from, 3) === "ID3") {
    const size = file.subarray(from + 6, from + 10).reduce((sum, byte) => sum * 128 + byte, 0);
    from += size + ((file[from + 5] ?? 0) & 0x10 ? 20 : 10);
  }
  if (to >= 128 && lettersAt(file, to - 128, 3) === "TAG") to -= 128;
  if (to >= 32 && lettersAt(file, to - 32, 8) === "APETAGEX")
    to -= littleEndian(file, to - 20, 4) + ((file[to - 9] ?? 0) & 0x80 ? 32 : 0);
  const sound = file.subarray(from, Math.max(from, to));
  return lettersAt(sound, 0) === "fLaC" ? cleanInner(sound) : sound;
}

export function cleanFlac(file: Buffer): Buffer {
  const isLast = 0x80;
  let at = 4;
  for (let type = 0; at < file.length && !(type & isLast); at += 4 + bigEndian(file, at + 1, 3))
    type = file[at] ?? 0;
  // The first block, of 38 bytes, describes the stream, and is the only one needed.
  const clean = Buffer.concat([file.subarray(0, 42), file.subarray(Math.max(at, 42))]);
  clean[4] = isLast;
  return clean;
}

/** The second packet is the comments. It is emptied where it lies, so no page moves. */
export function cleanOgg(original: Buffer): Buffer {
  const file = Buffer.from(original);
  let [packet, begun] = [0, false];
  for (let page = 0; packet < 2 && lettersAt(file, page) === "OggS" && page + 27 < file.length; ) {
    const lengths = file.subarray(page + 27, page + 27 + (file[page + 26] ?? 0));
    let at = page + 27 + lengths.length;
    for (const length of lengths) {
      if (packet === 1) {
        const start = lettersAt(file, at, 8);
        if (!begun && !/^(.vorbis|OpusTags)/s.test(start)) return original;
        const kept = begun ? 0 : start === "OpusTags" ? 8 : 7;
        blank(file, at + kept, length - kept);
        // Vorbis ends its list, now empty, with a set bit.
        if (kept === 7) file[at + 15] = 1;
        begun = true;
      }
      at += length;
      if (length < 255) packet++;
    }
    blank(file, page + 22, 4);
    file.writeUInt32LE(oggChecksum(file.subarray(page, at)), page + 22);
    page = at;
  }
  return file;
}

function oggChecksum(page: Buffer): number {
  let sum = 0;
  for (const byte of page) {
    sum ^= byte << 24;
    for (let bit = 0; bit < 8; bit++) sum = (sum << 1) ^ (sum < 0 ? 0x04c11db7 : 0);
  }
  return sum >>> 0;
}

/** The segment and its info; then the title, the date, the tags and the attachments. */
const WEBM = {
  entered: [0x18538067, 0x1549a966],
  emptied: [0x7ba9, 0x4461, 0x1254c367, 0x1941a469],
};

export function cleanWebm(original: Buffer): Buffer {
  const file = Buffer.from(original);
  const lengthAt = (at: number) => Math.clz32(file[at] || 1) - 23;
  for (let at = 0; at < file.length; ) {
    const sizeAt = at + lengthAt(at);
    const [id, digits] = [bigEndian(file, at, sizeAt - at), lengthAt(sizeAt)];
    const body = sizeAt + digits;
    const high = (file[sizeAt] ?? 0) & (0xff >> digits);
    const size = high * 256 ** (digits - 1) + bigEndian(file, sizeAt + 1, digits - 1);
    if (WEBM.emptied.includes(id)) {
      blank(file, body, size);
      // A list may not hold zeros, but may hold a void that fills it.
      if (id > 0xffff && size >= 9 && body + size <= file.length) {
        file.writeUInt16BE(0xec01, body);
        file.writeUInt32BE(size - 9, body + 5);
      }
    }
    at = WEBM.entered.includes(id) ? body : body + size;
  }
  return file;
}
