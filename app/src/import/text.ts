/** Markdown and plain text. */
import { posix } from "node:path";
import { encodingOf } from "@casewright/engine/encoding";
import { type Line, readMarkdown, readText } from "@casewright/engine/import";
import { pathInside } from "../store/paths";
import { readBytes } from "../store/read-file";
import type { Album } from "./album";
import { checkLimit, refusal } from "./refusals";

const CONTROL = /[^\P{Cc}\s]/gu;
const EMBEDDED = /data:image\/[\w+.-]+;base64,([\w+/=]+)/g;

/** One on the web is never fetched, nor is one outside the draft's folder read. */
async function pictureAt(address: string, folder: string): Promise<Buffer | undefined> {
  try {
    const name = posix.normalize(decodeURI(address).replaceAll("\\", "/"));
    return await readBytes(await pathInside(folder, name));
  } catch {
    return undefined;
  }
}

export async function readTyped(
  bytes: Buffer,
  extension: string,
  album: Album,
  folder?: string,
): Promise<Line[]> {
  const embedded: Buffer[] = [];
  const typed = new TextDecoder(encodingOf(bytes))
    .decode(bytes)
    .replace(EMBEDDED, (_, data) => `data:${embedded.push(Buffer.from(data, "base64")) - 1}`);
  const controls = typed.slice(0, 4000).match(CONTROL)?.length ?? 0;
  if (controls > Math.min(typed.length, 4000) / 100 + 1) throw refusal("otherKind");
  const text = typed.replace(CONTROL, "");
  checkLimit("characters", text.length);
  checkLimit("lines", text.match(/[^\r\n]+/g)?.length ?? 0);

  const headings = text.match(/^#{1,4} \S/gm)?.length ?? 0;
  if (!/^\.(md|markdown)$/.test(extension) && headings < 3) return readText(text);
  const lines = readMarkdown(text);
  const pictures = new Map<string, string | null>();
  for (const span of lines.flatMap(({ spans, cells }) => cells?.flat() ?? spans)) {
    const { href = "", picture } = span;
    if (picture !== null) continue;
    if (!pictures.has(href)) {
      const own = embedded[Number(/^data:(\d+)$/.exec(href)?.[1])];
      pictures.set(href, album.add(own ?? (folder ? await pictureAt(href, folder) : undefined)));
    }
    span.picture = pictures.get(href);
  }
  return lines;
}
