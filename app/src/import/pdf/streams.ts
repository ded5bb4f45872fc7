/** PDF.js draws what it can of a damaged page and says nothing, so the file's streams are checked first. */
import { inflateSync } from "node:zlib";

const LARGEST_CHECKED = 64 * 2 ** 20;
const LONGEST_DICTIONARY = 2000;
/** What an unfinished download leaves, and encryption never gives. */
const HOLE = Buffer.alloc(32);

/** By its checksum. What follows the end of the data is ignored. */
function unpacks(data: Uint8Array): boolean {
  try {
    inflateSync(data, { maxOutputLength: LARGEST_CHECKED });
    return true;
  } catch (error) {
    return error instanceof RangeError;
  }
}

/** Whether every stream has both its ends, and those that are packed unpack. */
export function isWhole(bytes: Buffer): boolean {
  const text = bytes.toString("latin1");
  // A file that opens with no password may still be encrypted, against editing.
  const isEncrypted = /\/Encrypt\s*[\d<]/.test(text);
  const open: { dictionary: string; from: number }[] = [];
  for (const { 0: word, index } of text.matchAll(/>>\s*stream *(?:\r\n|\r|\n)|endstream\s/g)) {
    if (word.startsWith(">")) {
      const before = text.slice(Math.max(0, index - LONGEST_DICTIONARY), index);
      open.push({ dictionary: before.split(/\d\s+obj\b/).at(-1) ?? "", from: index + word.length });
      continue;
    }
    const stream = open.pop();
    if (!stream) return false;
    const data = bytes.subarray(stream.from, index);
    // An empty stream is just its line end.
    const isPacked = /\/Filter\s*\[?\s*\/FlateDecode/.test(stream.dictionary) && data.length > 2;
    if (isPacked && (isEncrypted ? data.includes(HOLE) : !unpacks(data))) return false;
  }
  return open.length === 0;
}
