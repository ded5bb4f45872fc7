/** Reading that is safe on a file that was cut short: past the end, all is zero. */
export function bigEndian(file: Buffer, at: number, length: number): number {
  let value = 0;
  for (let byte = 0; byte < length; byte++) value = value * 256 + (file[at + byte] ?? 0);
  return value;
}

export function littleEndian(file: Buffer, at: number, length: number): number {
  let value = 0;
  for (let byte = length - 1; byte >= 0; byte--) value = value * 256 + (file[at + byte] ?? 0);
  return value;
}

export const lettersAt = (file: Buffer, at: number, length = 4) =>
  file.toString("latin1", at, at + length);

/** For what cannot be cut out, since other parts of the file point past it. */
export const blank = (file: Buffer, at: number, length: number) =>
  void file.subarray(at, at + length).fill(0);

/** A WebP or WAV file with only these chunks. */
export function riffWith(file: Buffer, wanted: readonly string[]): Buffer {
  const parts = [file.subarray(0, 12)];
  for (let at = 12; at + 8 <= file.length; ) {
    const size = littleEndian(file, at + 4, 4);
    const next = at + 8 + size + (size % 2);
    if (wanted.includes(lettersAt(file, at))) parts.push(file.subarray(at, next));
    at = next;
  }
  const clean = Buffer.concat(parts);
  clean.writeUInt32LE(clean.length - 8, 4);
  return clean;
}
