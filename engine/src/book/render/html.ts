/** One page with no script and no outside file, made to be printed to PDF. */
import { LANGUAGE_TAGS } from "@casewright/schemas";
import { type Block, type Book, contentsOf, type PictureSources, type Run } from "../model";
import { escapeMarkup } from "./markup";

const STYLE = `
@page { size: A4; margin: 20mm; @bottom-center { content: counter(page); font: 9pt sans-serif; color: #666 } }
:root { color-scheme: light; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { max-width: 170mm; margin: 0 auto; color: #1d1d1f; background: #fff; overflow-wrap: anywhere;
  font: 10.5pt/1.65 Georgia, "Noto Serif CJK SC", "Source Han Serif SC", "Songti SC", SimSun, serif }
@media screen { body { padding: 32px 20px; font-size: 16px } }
h1, h2, h3, h4, th, header p { font-family: "Segoe UI", "PingFang SC", "Microsoft YaHei", "Noto Sans CJK SC", sans-serif }
h1, h2, h3, h4 { line-height: 1.3; break-after: avoid }
header { margin: 3em 0; text-align: center; color: #555 }
h1 { margin: 0 0 .4em; font-size: 2.8em; color: #6b1f1a }
h2 { margin: 1.6em 0 .6em; padding-bottom: .2em; border-bottom: 2px solid; font-size: 1.7em; color: #6b1f1a }
h3 { margin: 1.6em 0 .5em; padding-bottom: .15em; border-bottom: 1px solid #ccc; font-size: 1.3em; color: #6b1f1a }
h4 { margin: 1.1em 0 .3em; font-size: 1.05em }
.new-page { break-before: page }
p { margin: .35em 0; white-space: pre-line }
a { color: inherit; text-decoration: none }
nav { columns: 2 }
nav a { display: block; margin-left: 1.2em }
nav a.chapter { margin: .5em 0 0; font-weight: bold }
.bullet { display: list-item; margin: .2em 0 .2em calc(1.3em * (var(--depth) + 1)) }
.bullet:not([style="--depth:0"]) { list-style: circle }
i, blockquote { color: #1c4670; font-style: normal }
blockquote, aside { margin: .6em 0; padding: .3em .9em; break-inside: avoid }
blockquote { border: 1px solid #8fa6bd; background: #f3f7fb }
aside { border-left: 3px solid #6a3fb0; background: #f4effc; font-size: .95em }
table { width: 100%; margin: .7em 0; border-collapse: collapse; table-layout: fixed; font-size: .92em }
th, td { padding: .25em .5em; border: 1px solid #c9c4ba; text-align: left; vertical-align: top; white-space: pre-line }
th { background: #efebe3 }
tr { break-inside: avoid }
pre { padding: .5em .8em; background: #f3f2ee; font-size: .88em; white-space: pre-wrap }
img { display: block; max-width: 100%; max-height: 80mm; margin: .7em auto }
img.map { max-height: 215mm }
`;

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";

function run({ text, style, link }: Run): string {
  const tag = style === "strong" ? "b" : "i";
  const styled = style ? `<${tag}>${escapeMarkup(text)}</${tag}>` : escapeMarkup(text);
  return link ? `<a href="#${link}">${styled}</a>` : styled;
}

const line = (runs: Run[]) => runs.map(run).join("");

function write(block: Block, sources: PictureSources): string {
  switch (block.kind) {
    case "heading": {
      const tag = `h${block.level + 1}`;
      const attributes = `id="${block.anchor}"${block.newPage ? ' class="new-page"' : ""}`;
      return `<${tag} ${attributes}>${escapeMarkup(block.text)}</${tag}>`;
    }
    case "paragraph":
      return `<p>${line(block.text)}</p>`;
    case "bullet":
      return `<p class="bullet" style="--depth:${block.depth}">${line(block.text)}</p>`;
    case "box": {
      const tag = block.tone === "read" ? "blockquote" : "aside";
      return `<${tag}>${block.paragraphs.map((text) => `<p>${line(text)}</p>`).join("")}</${tag}>`;
    }
    case "table": {
      const columns = block.widths.map((width) => `<col style="width:${width}%">`).join("");
      const head = block.head?.map((text) => `<th>${escapeMarkup(text)}</th>`).join("");
      const rows = block.rows.map(
        (row) => `<tr>${row.map((cell) => `<td>${line(cell)}</td>`).join("")}</tr>`,
      );
      return `<table>${columns}${head ? `<thead><tr>${head}</tr></thead>` : ""}${rows.join("\n")}</table>`;
    }
    case "code":
      return `<pre>${escapeMarkup(block.text)}</pre>`;
    case "picture": {
      const source = sources.get(block);
      if (!source) return "asset" in block ? `<p>(${escapeMarkup(block.asset)})</p>` : "";
      const kind = "svg" in block ? ' class="map"' : "";
      return `<img${kind} alt="${escapeMarkup(block.caption)}" src="${source}">`;
    }
  }
}

export function bookHtml(book: Book, sources: PictureSources): string {
  const title = escapeMarkup(book.title);
  const contents = contentsOf(book).map(
    ({ level, text, anchor }) =>
      `<a href="#${anchor}"${level === 1 ? ' class="chapter"' : ""}>${escapeMarkup(text)}</a>`,
  );
  return `<!doctype html>
<html lang="${LANGUAGE_TAGS[book.language]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${title}</title>
<style>${STYLE}</style>
<header><h1>${title}</h1>${book.subtitles.map((text) => `<p>${escapeMarkup(text)}</p>`).join("")}</header>
${book.contents ? `<h2>${book.contents}</h2>\n<nav>${contents.join("\n")}</nav>` : ""}
${book.blocks.map((block) => write(block, sources)).join("\n")}
</html>
`;
}
