/** A drawing program leaves its user's paths, layer names and notes in the source. */
const UNSEEN_ELEMENTS =
  /<!\[CDATA\[.*?(?:\]\]>|$)|<!--.*?(?:-->|$)|<\?xpacket[^>]*>|<((?:metadata|title|desc|(?:sodipodi|inkscape|i|x):[\w-]+)(?=[\s/>]))(?:[^>]*\/>|.*?(?:<\/\1\s*>|$))/gs;
const TAG = /<[a-zA-Z][^<>]*>/g;
const ATTRIBUTE = /\s([\w:.-]+)\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const UNSEEN_ATTRIBUTES = /^(sodipodi|inkscape|sketch|serif|figma|i|v):|^data-name$|^aria-/;
const REFERENCES = /(?<=#)[\w\x80-\xff-]+|(?<![\w-])[\w-]+(?=\.(?:begin|end|click|repeat))/g;
const firstWord = (id = "") => /^[\w\x80-\xff-]*/.exec(id)?.[0] ?? "";
const EMBEDDED = /(data:image\/[\w.+-]+;base64,)([^"')]*)/g;

export function cleanSvg(
  file: Buffer,
  cleanInner: (file: Buffer) => Buffer,
  keepsSource: boolean,
): Buffer {
  // Byte for byte, whatever its encoding.
  let text = file.toString("latin1");
  if (!text.includes("<svg")) return file;
  if (!keepsSource) {
    text = text.replace(UNSEEN_ELEMENTS, (found) => (found.startsWith("<![") ? found : ""));
    // An id is a layer's name, unless a style, a link or an animation refers to it.
    const used = new Set(text.match(REFERENCES));
    text = text.replace(TAG, (tag) =>
      tag.replace(ATTRIBUTE, (whole, name: string, double?: string, single?: string) =>
        UNSEEN_ATTRIBUTES.test(name) || (name === "id" && !used.has(firstWord(double ?? single)))
          ? ""
          : whole,
      ),
    );
  }
  text = text.replace(EMBEDDED, (whole, start: string, data: string) => {
    const inner = Buffer.from(data.replace(/&#\w+;/g, ""), "base64");
    const clean = cleanInner(inner);
    return clean.equals(inner) ? whole : start + clean.toString("base64");
  });
  return Buffer.from(text, "latin1");
}
