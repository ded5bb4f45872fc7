/** Reads a run of paragraphs and tables: the body, a cell, a note or a text box. */
import {
  breakLines,
  commonest,
  isPicture,
  type Line,
  type Span,
  spansText,
  withTypedBullet,
} from "@casewright/engine/import";
import type { Album } from "../album";
import { refusal } from "../refusals";
import type { Numbering } from "./numbering";
import type { Package, Part } from "./parts";
import { roleOf } from "./roles";
import type { Look, Styles } from "./styles";
import { tableLines } from "./table";
import { attribute, child, childrenOf, descendants, type Element, nameOf } from "./xml";

export interface Document {
  files: Package;
  styles: Styles;
  numbering: Numbering;
  album: Album;
  /** The notes and comments that have no place yet, by `footnote 1` or `comment 0`. */
  notes: Map<string, { element: Element; part: Part }>;
  footnotes: number;
}

/** What a paragraph has gathered so far. */
interface Paragraph {
  spans: Span[];
  sizes: [size: number | undefined, characters: number][];
  /** Its text boxes, notes and comments, which follow it. */
  after: Line[];
  /** The spans that are footnotes' numbers. */
  marks: Span[];
}

const blank = (): Paragraph => ({ spans: [], sizes: [], after: [], marks: [] });
const SIGNS = new Map(
  Object.entries({ tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" }),
);
/** Deleted text, settings, and the reading printed over a word. */
const UNREAD = /^(?:del|moveFrom|rt|\w+Pr)$/;

/** A drawing comes twice, for new programs and for old ones. */
const contentOf = (element: Element) =>
  nameOf(element) === "AlternateContent" ? childrenOf(element).slice(0, 1) : childrenOf(element);

export class Story {
  /** The instructions of the fields that are open. One may span paragraphs. */
  readonly #fields: string[] = [];
  /** A field that is never closed must not swallow the rest of the draft. */
  readonly #fieldsClose: boolean;
  #paragraph = blank();

  constructor(
    readonly document: Document,
    readonly part: Part,
    readonly root: Element | undefined,
  ) {
    const kinds = descendants(root, "fldChar").map((one) => attribute(one, "fldCharType"));
    const count = (kind: string) => kinds.filter((one) => one === kind).length;
    this.#fieldsClose = count("begin") <= count("end");
  }

  lines(parent = this.root): Line[] {
    const lines = this.#blocks(parent);
    // The last paragraph has none to join.
    return lines.concat(this.#finish({}));
  }

  #blocks(parent: Element | undefined): Line[] {
    return (parent ? contentOf(parent) : []).flatMap((element) => {
      const name = nameOf(element);
      if (name === "altChunk") throw refusal("webPage");
      if (name === "tbl") return tableLines(element, (cell) => this.lines(cell));
      if (name !== "p") return UNREAD.test(name) ? [] : this.#blocks(element);
      const properties = child(element, "pPr");
      const look = this.document.styles.ofParagraph(properties);
      this.#inline(element, look);
      // A paragraph whose mark was deleted runs on into the next.
      const isJoined = child(properties, "rPr", "del") ?? child(properties, "rPr", "moveFrom");
      return isJoined ? [] : this.#finish(look);
    });
  }

  #finish({ style = "", level, centred, list, depth = 0, bold }: Look): Line[] {
    const { sizes, after, marks, spans: all } = this.#paragraph;
    this.#paragraph = blank();
    // A number would become part of a heading's name, and the note follows at once anyway.
    const spans = spansText(all).length > 30 ? all : all.filter((span) => !marks.includes(span));
    const item = list ? this.document.numbering.next(list, depth) : undefined;
    const first = spans.find((span) => isPicture(span) || span.text.trim());
    if (!first) return after;
    // Nor is the number or label before a record's heading part of its name.
    if (item?.label && !roleOf(style).role)
      spans.unshift({ text: item.label, bold: first.bold ?? bold, marked: first.marked });
    const lines = breakLines(spans, {
      size: commonest(sizes),
      centred,
      level: level || undefined,
      ...(item && !level && { depth, bullet: item.label === undefined }),
      ...(/^((intense )?quote|read aloud|handout text)$/.test(style) && { frame: "quote" }),
      ...(style === "caption" && { aside: true }),
      ...roleOf(style),
    });
    return lines.map(withTypedBullet).concat(after);
  }

  #inline(parent: Element, look: Look, href?: string): void {
    for (const element of contentOf(parent)) {
      const name = nameOf(element);
      if (name === "r")
        this.#inline(element, this.document.styles.ofRun(child(element, "rPr"), look), href);
      else if (name === "t") this.#write(element.text.replace(/[\r\n]+/g, " "), look, href);
      else if (SIGNS.has(name)) this.#write(SIGNS.get(name) ?? "", look);
      else if (name === "sym") this.#write(symbolOf(element), look);
      else if (name === "hyperlink") this.#inline(element, look, this.#target(element, "id"));
      else if (name === "fldChar" || name === "instrText") this.#field(element);
      else if (name.endsWith("Reference")) this.#note(name.replace("Reference", ""), element);
      else if (["drawing", "pict", "object"].includes(name)) this.#drawing(element);
      else if (!UNREAD.test(name)) this.#inline(element, look, href);
    }
  }

  #write(text: string, look: Look, href?: string): void {
    // A table of contents only repeats the headings, with pages that no longer hold.
    if (this.#fields.some((code) => /^\s*TOC\b/.test(code)) && this.#fieldsClose) return;
    const { bold, italic, struck, heavy, coloured, highlighted, underlined, size } = look;
    const marked = heavy || coloured || highlighted || underlined;
    href ??= /HYPERLINK\s+"([^"]+)"/.exec(this.#fields.at(-1) ?? "")?.[1];
    this.#paragraph.spans.push({ text, bold, italic, struck, marked, href });
    this.#paragraph.sizes.push([size, text.trim().length]);
  }

  #field(element: Element): void {
    const kind = attribute(element, "fldCharType");
    if (kind === "begin") this.#fields.push("");
    else if (kind === "end") this.#fields.pop();
    else if (!kind && this.#fields.length > 0) this.#fields.push(this.#fields.pop() + element.text);
  }

  #note(kind: string, reference: Element): void {
    const lines = noteLines(this.document, `${kind} ${attribute(reference, "id")}`);
    if (!lines[0]) return;
    const mark = { text: kind === "comment" ? "※ " : `〔${++this.document.footnotes}〕` };
    lines[0].spans.unshift(mark);
    if (kind !== "comment") {
      this.#paragraph.spans.push(mark);
      this.#paragraph.marks.push(mark);
    }
    this.#paragraph.after = this.#paragraph.after.concat(lines);
  }

  #drawing(parent: Element, description = ""): void {
    const { files, album } = this.document;
    const text = attribute(child(parent, "docPr"), "descr")?.replace(/\s+/g, " ") ?? description;
    const follow = (lines: Line[]) => {
      const framed = lines.map((line): Line => (line.cells ? line : { ...line, frame: "quote" }));
      this.#paragraph.after = this.#paragraph.after.concat(framed);
    };
    for (const element of contentOf(parent)) {
      const name = nameOf(element);
      if (name === "txbxContent") follow(new Story(this.document, this.part, element).lines());
      else if (name === "relIds") {
        // SmartArt keeps its words in a part of its own.
        const { root } = files.part(this.#target(element, "dm") ?? "");
        follow(descendants(root, "p").map((one) => ({ spans: [{ text: one.text }] })));
      } else if (name === "textpath")
        follow([{ spans: [{ text: attribute(element, "string") ?? "" }] }]);
      else if (["blip", "imagedata", "chart"].includes(name)) {
        const path =
          this.#target(element, "embed") ??
          this.#target(element, "link") ??
          this.#target(element, "id");
        if (path)
          this.#paragraph.spans.push({
            text: isFileName(text) ? "" : text,
            picture: album.add(files.bytes(path)),
          });
      } else this.#drawing(element, text);
    }
  }

  #target(element: Element, name: string): string | undefined {
    return this.part.relations.get(attribute(element, name) ?? "")?.target;
  }
}

/** Word and WPS describe a picture by where it came from, which may name its author's folders. */
const isFileName = (text: string) => /[\\/]|\.\w{3,4}$|^[\w-]{12,}$|^(?:IMG|微信|QQ)/.test(text);

/** Symbol fonts draw by private codes, which mean nothing without them. */
function symbolOf(element: Element): string {
  const code = Number.parseInt(attribute(element, "char") ?? "", 16);
  if (code >= 0xf0e0 && code <= 0xf0e8 && code % 8 === 0) return "→";
  return code > 0xff && code < 0xd800 ? String.fromCharCode(code) : "•";
}

/** Each note is read once, at its first reference. */
export function noteLines(document: Document, key: string): Line[] {
  const note = document.notes.get(key);
  document.notes.delete(key);
  const lines = note ? new Story(document, note.part, note.element).lines() : [];
  return lines.map(({ level, ...line }) => ({ ...line, aside: true }));
}
