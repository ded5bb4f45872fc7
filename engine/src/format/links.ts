/** Links and pictures in keeper's prose, found without parsing it: `[名字](#ID)`, `![图](assets/a.png)`. */

const LINK = /\\.|(!?)\[((?:\\.|[^\\[\]])*)\]\(([^\s()]+)\)/g;

const encode = (address: string) =>
  address.replace(/[\s()<>%\\"&]/g, (char) =>
    encodeURIComponent(char).replace("(", "%28").replace(")", "%29"),
  );

function decode(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}

/** Text that reads as itself in Markdown, and holds no placeholder. */
export function escapeMarkdown(text: string): string {
  const mayLink = text.includes("](") || text.includes("]:");
  return text
    .replace(
      /[\\*`|[]|\](?=\()|(?<=\{)\{|~(?=~)|&(?=#?\w+;)|<(?=\w+[:@])|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu,
      (found) => (found === "[" && !mayLink ? found : `\\${found}`),
    )
    .replace(/^([^\S\n]*)(#{1,6}(?=\s|$)|>|[-+](?=\s|$)|[-=]+\s*$)/gm, "$1\\$2")
    .replace(/^([^\S\n]*\d+)([.)])(?=\s|$)/gm, "$1\\$2");
}

const escapeLabel = (label: string) =>
  escapeMarkdown(label).replace(/\\.|[[\]]/g, (found) => (found.length > 1 ? found : `\\${found}`));

export const linkTo = (id: string, label: string) => `[${escapeLabel(label)}](#${encode(id)})`;

export const pictureOf = (asset: string, label = "") =>
  `![${escapeLabel(label)}](${encode(asset)})`;

/** The record that a link's address names, if it names one. */
export const linkedId = (href: string) =>
  href.startsWith("#") ? decode(href.slice(1)) : undefined;

/** The project's file that a picture's address names. Prose never loads any other. */
export const linkedAsset = (href: string) =>
  href.startsWith("assets/") ? decode(href) : undefined;

export interface ProseLink {
  /** As plain text. */
  label: string;
  id?: string;
  asset?: string;
}

/** A link or picture for which `change` gives undefined stays as written. */
export const changeLinks = (prose: string, change: (link: ProseLink) => string | undefined) =>
  prose.replace(LINK, (whole, bang?: string, label = "", href = "") => {
    const named = bang ? { asset: linkedAsset(href) } : { id: linkedId(href) };
    if (!named.asset && !named.id) return whole;
    return change({ label: label.replace(/\\(.)/g, "$1"), ...named }) ?? whole;
  });

export function linksIn(prose: string): ProseLink[] {
  const links: ProseLink[] = [];
  if (prose.includes("](")) changeLinks(prose, (link) => void links.push(link));
  return links;
}
