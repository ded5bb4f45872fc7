import {
  type Block,
  type Book,
  contentsOf,
  headingText,
  type Mark,
  type PictureBlock,
  type PictureSources,
  type Run,
  toneOf,
} from "../model";
import { xmlSafe } from "./markup";

/** Also what GitHub, Typora and Obsidian would turn into links, formulas or highlights. */
const escapeText = (text: string) =>
  xmlSafe(text)
    .replace(/[\\`*_<>#|~&$^@!]|:(?=\/\/|\w+:)|(?<=www)\.|=(?==)|%(?=%)/gi, "\\$&")
    // Some readers drop the backslash before a bracket inside a link.
    .replace(/[[\]]/g, (bracket) => `&#${bracket.charCodeAt(0)};`)
    .replaceAll("\t", "\u3000")
    .replaceAll("\n", "<br>");

const oneLine = (text: string) => escapeText(text.replace(/\s+/g, " ").trim());

const TAGS: Record<Exclude<Mark, "bold">, string> = { italic: "em", struck: "s", code: "code" };

function run({ text, style, marks = [], link }: Run): string {
  const [, before = "", core = "", after = ""] = /^(\s*)(.*\S)?(\s*)$/s.exec(text) ?? [];
  let marked = escapeText(core);
  if (core && link) marked = `[${marked}](#${link})`;
  else if (core && (style || marks.includes("bold"))) {
    // Beside Chinese text, asterisks do not work around anything that begins or ends in punctuation.
    const plain = /^[\p{L}\p{N}](.*[\p{L}\p{N}])?$/u.test(core);
    if (style === "read") marked = `<i>${marked}</i>`;
    else marked = plain ? `**${marked}**` : `<b>${marked}</b>`;
  }
  for (const mark of core ? marks : []) {
    if (mark !== "bold") marked = `<${TAGS[mark]}>${marked}</${TAGS[mark]}>`;
  }
  return escapeText(before) + marked + escapeText(after);
}

function line(runs: Run[]): string {
  const merged: Run[] = [];
  for (const next of runs) {
    const last = merged.at(-1);
    const look = ({ style, link, marks = [] }: Run) => [style, link, marks].join();
    if (last && look(last) === look(next)) last.text += next.text;
    else merged.push({ ...next });
  }
  // At the start of a line these would begin a list or a rule.
  return merged
    .map(run)
    .join("")
    .trim()
    .replace(/^(\d*)([-+=.)])/, "$1\\$2");
}

const markerOf = ({ number }: { number?: number }) => (number === undefined ? "- " : `${number}. `);

export function bookMarkdown(book: Book, sources: PictureSources): string {
  const labels = new Map([...new Set(sources.values())].map((source, n) => [source, `p${n + 1}`]));
  const pictureLine = (block: PictureBlock) => {
    const source = sources.get(block);
    const label = source && labels.get(source);
    if (label) return `![${oneLine(block.caption)}][${label}]`;
    return "asset" in block ? `(${oneLine(block.asset)})` : "";
  };

  /** By depth: what stands before a bullet, so that it falls inside the one above. */
  const indents = [""];

  function write(block: Block, previous?: Block): string {
    switch (block.kind) {
      case "heading":
        return `${"#".repeat(block.level + 1)} <a id="${block.anchor}"></a>${oneLine(headingText(block))}`;
      case "paragraph": {
        if (!block.tone) return line(block.text);
        const label = { zh: "**守秘人**　", en: "**Keeper** · " }[book.language];
        const opensAside = block.tone === "keeper" && toneOf(previous) !== "keeper";
        return `> ${opensAside ? label : ""}${line(block.text)}`;
      }
      case "bullet":
        return `${indents[block.depth] ?? ""}${markerOf(block)}${line(block.text)}`;
      case "divider":
        return "---";
      case "table": {
        const row = (cells: string[]) => `| ${cells.join(" | ")} |`;
        return [
          row(block.head?.map(line) ?? block.widths.map(() => "")),
          row(block.widths.map(() => "---")),
          ...block.rows.map((cells) => row(cells.map(line))),
        ].join("\n");
      }
      case "code": {
        const text = xmlSafe(block.text);
        const fence = `\`\`\`${(text.match(/`+/g) ?? []).sort().at(-1) ?? ""}`;
        return `${fence}text\n${text}\n${fence}`;
      }
      case "picture":
        return pictureLine(block);
    }
  }

  const contents = contentsOf(book).map(
    (heading) =>
      `${"  ".repeat(heading.level - 1)}- [${oneLine(headingText(heading))}](#${heading.anchor})`,
  );
  // A picture inside a list is indented with it, or the deeper bullets after it would become code.
  let indent = "";
  const body = book.blocks.map((block, position) => {
    const previous = book.blocks[position - 1];
    if (block.kind === "bullet") {
      indent = (indents[block.depth] ?? "") + " ".repeat(markerOf(block).length);
      indents[block.depth + 1] = indent;
    } else if (block.kind !== "picture") indent = "";
    const inList = block.kind === "bullet" && previous?.kind === "bullet";
    const inBox = toneOf(block) && toneOf(block) === toneOf(previous);
    const gap = inList ? "\n" : inBox ? "\n>\n" : "\n\n";
    return gap + (block.kind === "picture" ? indent : "") + write(block, previous);
  });
  return [
    `# ${oneLine(book.title)}`,
    ...book.subtitles.map((text) => `\n\n${line([{ text }])}`),
    book.cover?.picture ? `\n\n${pictureLine(book.cover.picture)}` : "",
    book.contents ? `\n\n## ${book.contents}\n\n${contents.join("\n")}` : "",
    ...body,
    ...[...labels].map(([source, label]) => `\n\n[${label}]: ${source.address}`),
    "\n",
  ].join("");
}
