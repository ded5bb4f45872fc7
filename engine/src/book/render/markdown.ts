import {
  type Block,
  type Book,
  contentsOf,
  type PictureBlock,
  type PictureSources,
  type Run,
} from "../model";
import { xmlSafe } from "./markup";

/** Also what GitHub, Typora and Obsidian would turn into links, formulas or highlights. */
const escapeText = (text: string) =>
  xmlSafe(text)
    .replace(/[\\`*_<>#|~&$^@!]|:(?=\/\/|\w+:)|(?<=www)\.|=(?==)|%(?=%)/gi, "\\$&")
    // Some readers drop the backslash before a bracket inside a link.
    .replace(/[[\]]/g, (bracket) => `&#${bracket.charCodeAt(0)};`)
    .replaceAll("\n", "<br>");

const oneLine = (text: string) => escapeText(text.replace(/\s+/g, " ").trim());

function run({ text, style, link }: Run): string {
  const [, before = "", core = "", after = ""] = /^(\s*)(.*\S)?(\s*)$/s.exec(text) ?? [];
  let marked = escapeText(core);
  if (core && link) marked = `[${marked}](#${link})`;
  else if (core && style) {
    // Beside Chinese text, asterisks do not work around anything that begins or ends in punctuation.
    const plain = /^[\p{L}\p{N}](.*[\p{L}\p{N}])?$/u.test(core);
    if (style === "read") marked = `<i>${marked}</i>`;
    else marked = plain ? `**${marked}**` : `<b>${marked}</b>`;
  }
  return escapeText(before) + marked + escapeText(after);
}

function line(runs: Run[]): string {
  const merged: Run[] = [];
  for (const next of runs) {
    const last = merged.at(-1);
    if (last && last.style === next.style && last.link === next.link) last.text += next.text;
    else merged.push({ ...next });
  }
  // At the start of a line these would begin a list or a rule.
  return merged
    .map(run)
    .join("")
    .trim()
    .replace(/^(\d*)([-+=.)])/, "$1\\$2");
}

export function bookMarkdown(book: Book, sources: PictureSources): string {
  const labels = new Map([...new Set(sources.values())].map((source, n) => [source, `p${n + 1}`]));
  const pictureLine = (block: PictureBlock) => {
    const label = labels.get(sources.get(block) ?? "");
    if (label) return `![${oneLine(block.caption)}][${label}]`;
    return "asset" in block ? `(${oneLine(block.asset)})` : "";
  };

  function write(block: Block): string {
    switch (block.kind) {
      case "heading":
        return `${"#".repeat(block.level + 1)} <a id="${block.anchor}"></a>${oneLine(block.text)}`;
      case "paragraph":
        return line(block.text);
      case "bullet":
        return `${"  ".repeat(block.depth)}- ${line(block.text)}`;
      case "box": {
        const label = { zh: "**守秘人**　", en: "**Keeper** · " }[book.language];
        const text = block.paragraphs.map(line).join("\n>\n> ");
        return `> ${block.tone === "keeper" ? label : ""}${text}`;
      }
      case "table": {
        const row = (cells: string[]) => `| ${cells.join(" | ")} |`;
        return [
          row(block.head?.map(oneLine) ?? block.widths.map(() => "")),
          row(block.widths.map(() => "---")),
          ...block.rows.map((cells) => row(cells.map(line))),
        ].join("\n");
      }
      case "code": {
        const text = xmlSafe(block.text).replace(/\s+/g, " ");
        return `\`\`\`text\n${text}\n\`\`\``;
      }
      case "picture":
        return pictureLine(block);
    }
  }

  const contents = contentsOf(book).map(
    ({ level, text, anchor }) => `${"  ".repeat(level - 1)}- [${oneLine(text)}](#${anchor})`,
  );
  // A picture inside a list is indented with it, or the deeper bullets after it would become code.
  let indent = "";
  const body = book.blocks.map((block, position) => {
    const previous = book.blocks[position - 1];
    if (block.kind !== "picture")
      indent = block.kind === "bullet" ? "  ".repeat(block.depth + 1) : "";
    const gap = block.kind === "bullet" && previous?.kind === "bullet" ? "\n" : "\n\n";
    return gap + (block.kind === "picture" ? indent : "") + write(block);
  });
  return [
    `# ${oneLine(book.title)}`,
    ...book.subtitles.map((text) => `\n\n${line([{ text }])}`),
    book.contents ? `\n\n## ${book.contents}\n\n${contents.join("\n")}` : "",
    ...body,
    ...[...labels].map(([source, label]) => `\n\n[${label}]: ${source}`),
    "\n",
  ].join("");
}
