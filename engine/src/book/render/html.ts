/** One page with no script and no outside file, made to be printed to PDF. */
import { LANGUAGE_TAGS } from "@casewright/schemas";
import {
  type Block,
  type Book,
  contentsOf,
  headingText,
  type Mark,
  type PictureBlock,
  type PictureSources,
  picturesOf,
  type Run,
  toneOf,
} from "../model";
import { escapeMarkup } from "./markup";
import { COVER_STYLE, STYLE } from "./page-style";

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
const TAGS: Record<Mark | NonNullable<Run["style"]>, string> = {
  strong: "b",
  read: "i",
  bold: "b",
  italic: "em",
  struck: "s",
  code: "code",
};
/** In characters. A longer box may go on over the page, so as not to leave a great gap before it. */
const SHORT_BOX = 400;

function run({ text, style, marks = [], link }: Run): string {
  const styled = [...(style ? [style] : []), ...marks].reduce(
    (inner, look) => `<${TAGS[look]}>${inner}</${TAGS[look]}>`,
    escapeMarkup(text),
  );
  return link ? `<a href="#${link}">${styled}</a>` : styled;
}

const line = (runs: Run[]) => runs.map(run).join("");

/** A picture that is shown more than once stands in the style sheet, so that the file has it once. */
function gallery(book: Book, sources: PictureSources) {
  const seen = new Set<unknown>();
  const classes = new Map<{ address: string }, string>();
  for (const source of picturesOf(book).flatMap((block) => sources.get(block) ?? [])) {
    if (seen.has(source) && !classes.has(source)) classes.set(source, `p${classes.size}`);
    seen.add(source);
  }
  return {
    style: [...classes]
      .map(([{ address }, name]) => `.${name} { content: url("${address}") }\n`)
      .join(""),
    show(block: PictureBlock): string {
      const source = sources.get(block);
      if (!source) return "asset" in block ? `<p>(${escapeMarkup(block.asset)})</p>` : "";
      const size = "svg" in block ? "map" : block.large ? "large" : "";
      const shared = classes.get(source);
      const from = shared ? "" : ` src="${source.address}"`;
      return `<img class="${size} ${shared ?? ""}" alt="${escapeMarkup(block.caption)}"${from}>`;
    },
  };
}

function write(
  block: Exclude<Block, PictureBlock>,
  next: Block | undefined,
  opens: boolean,
): string {
  switch (block.kind) {
    case "heading": {
      const tag = `h${block.level + 1}`;
      const label = block.label ? `<small>${escapeMarkup(block.label)}</small> ` : "";
      const page = block.newPage || opens ? ' class="new-page"' : "";
      return `<${tag} id="${block.anchor}"${page}>${label}${escapeMarkup(block.text)}</${tag}>`;
    }
    case "paragraph": {
      const leads =
        !block.tone &&
        (toneOf(next) === "read" || next?.kind === "bullet" || next?.kind === "code");
      return `<p${leads ? ' class="lead"' : ""}>${line(block.text)}</p>`;
    }
    case "bullet": {
      const leads = next?.kind === "bullet" && next.depth > block.depth ? " lead" : "";
      const number = block.number === undefined ? "" : ` data-number="${block.number}"`;
      return `<p class="bullet${leads}" style="--depth:${block.depth}"${number}>${line(block.text)}</p>`;
    }
    case "table": {
      const columns = block.widths.map((width) => `<col style="width:${width}%">`).join("");
      const head = block.head?.map((text) => `<th>${line(text)}</th>`).join("");
      const rows = block.rows.map(
        (row) => `<tr>${row.map((cell) => `<td>${line(cell)}</td>`).join("")}</tr>`,
      );
      return `<table class="${block.look ?? ""}">${columns}${head ? `<thead><tr>${head}</tr></thead>` : ""}${rows.join("\n")}</table>`;
    }
    case "code":
      return `<pre>${escapeMarkup(block.text)}</pre>`;
    case "divider":
      return "<hr>";
  }
}

export function bookHtml(book: Book, sources: PictureSources): string {
  const { cover, blocks } = book;
  const pictures = gallery(book, sources);
  let box = "";
  const body = blocks.map((block, position) => {
    const next = blocks[position + 1];
    const html =
      block.kind === "picture"
        ? pictures.show(block)
        : write(block, next, position === 0 && !!cover);
    const tone = toneOf(block);
    if (!tone) return `${html}\n`;
    box += html;
    if (toneOf(next) === tone) return "";
    const short = tone === "stats" || box.length < SHORT_BOX ? " short" : "";
    const whole = `<div class="${tone}${short}">${box}</div>\n`;
    box = "";
    return whole;
  });
  const title = escapeMarkup(book.title);
  const lines = (texts: string[], kind = "") =>
    texts.map((text) => `<p class="${kind}">${escapeMarkup(text)}</p>`).join("");
  const header = cover
    ? `<header class="cover">${cover.picture ? pictures.show(cover.picture) : ""}<h1>${title}</h1>${lines(cover.lines, "line")}<hr>${lines(book.subtitles)}</header>`
    : `<header><h1>${title}</h1>${lines(book.subtitles)}</header>`;
  const contents = contentsOf(book).map(
    (heading) =>
      `<a href="#${heading.anchor}"${heading.level === 1 ? ' class="chapter"' : ""}>${escapeMarkup(headingText(heading))}</a>`,
  );
  return `<!doctype html>
<html lang="${LANGUAGE_TAGS[book.language]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<style>${STYLE}${cover ? COVER_STYLE : ""}\n${pictures.style}</style>
${header}
${book.contents ? `<h2 class="new-page">${book.contents}</h2>\n<nav>${contents.join("\n")}</nav>` : ""}
${body.join("")}</html>
`;
}
