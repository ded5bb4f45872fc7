/** What Word and WPS put on the clipboard, made into plain HTML that the schema reads. */
import { pictureOf } from "@casewright/engine/markdown";
import { Slice } from "prosemirror-model";
import type { EditorView } from "prosemirror-view";
import { importAsset } from "../../../parts/assets";
import { toast } from "../../../ui";
import { t } from "../messages";
import { readMarkdown } from "./read";

const styleOf = (element: Element) => element.getAttribute("style") ?? "";

/** They write a list as paragraphs, each with its level in a style and its marker in a span. */
function rebuildLists(page: Document): void {
  let open: Element[] = [];
  for (const paragraph of page.querySelectorAll("p[style*=mso-list]")) {
    const level = Number(/level(\d)/.exec(styleOf(paragraph))?.[1]);
    if (!level) continue;
    const marker = paragraph.querySelector(
      "[style*='mso-list:Ignore' i], [style*='mso-list: Ignore' i]",
    );
    const tag = /[\d一二三四五六七八九十a-z][.)、）]/i.test(marker?.textContent ?? "")
      ? "OL"
      : "UL";
    marker?.remove();
    const goesOn =
      paragraph.previousElementSibling === open[0] && (level > 1 || open[0]?.tagName === tag);
    open = goesOn ? open.slice(0, level) : [];
    if (open.length < level) {
      const list = page.createElement(tag);
      if (open.length > 0) open.at(-1)?.lastElementChild?.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    open.at(-1)?.appendChild(page.createElement("li")).append(paragraph);
  }
}

function markHeadings(page: Document): void {
  for (const paragraph of page.querySelectorAll("p[style*=mso-outline-level], p.MsoTitle")) {
    const level = /mso-outline-level:\s*([1-6])/.exec(styleOf(paragraph))?.[1] ?? 1;
    const heading = page.createElement(`h${level}`);
    heading.append(...paragraph.childNodes);
    paragraph.replaceWith(heading);
  }
}

/** Their HTML names a picture by a temporary file that no page may read. The RTF beside it has the bytes. */
function picturesInRtf(rtf: string): File[] {
  const pictures = rtf.matchAll(/\\(png|jpeg)blip(?:[^{}]|\{[^{}]*\})*?[\s}]([\da-f\s]{100,})\}/g);
  return [...pictures].map(([, kind, digits = ""]) => {
    const hex = digits.replace(/\s/g, "");
    const bytes = Uint8Array.from({ length: hex.length / 2 }, (_, at) =>
      Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16),
    );
    return new File([bytes], `${t("pastedPicture")}.${kind}`);
  });
}

function pictureInAddress(address: string): File | undefined {
  const [, kind, base64] = /^data:image\/(\w+);base64,([\w+/=]+)$/.exec(address) ?? [];
  if (!base64) return undefined;
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  return new File([bytes], `${t("pastedPicture")}.${kind}`);
}

const pictureNode = (asset: string) => readMarkdown(pictureOf(asset)).firstChild?.firstChild;

async function keepPictures(page: Document, rtf: string): Promise<void> {
  const images = [...page.querySelectorAll<HTMLElement>("img:not([data-href])")];
  const addresses = images.map((image) => image.getAttribute("src") ?? "");
  const carried = picturesInRtf(rtf);
  // They pair by order alone, so one of another kind among them would shift the rest.
  const pairs =
    carried.length === addresses.filter((address) => address.startsWith("file:")).length;
  let lost = 0;
  for (const [position, image] of images.entries()) {
    const address = addresses[position] as string;
    const file = pairs && address.startsWith("file:") ? carried.shift() : pictureInAddress(address);
    const asset = file && (await importAsset(file, {}));
    if (asset) image.dataset.href = pictureNode(asset)?.attrs.href;
    else lost++;
  }
  if (lost > 0) toast(t("picturesLost", { count: lost }), { tone: "warning" });
}

export async function insertPictures(view: EditorView, files: File[]): Promise<void> {
  for (const file of files) {
    const asset = await importAsset(file, {});
    const node = asset && pictureNode(asset);
    if (node && !view.isDestroyed) view.dispatch(view.state.tr.replaceSelectionWith(node, false));
  }
}

const MARKDOWN = /^#{1,6} |^\| ?:?-{3}|\*\*[^*\n]+\*\*/m;

/** True if it takes the paste, which is then done as soon as its pictures are in the project. */
export function pasteFromOutside(
  view: EditorView,
  { clipboardData: data }: ClipboardEvent,
): boolean {
  const html = data?.getData("text/html") ?? "";
  if (!data || html.includes("data-pm-slice")) return false;
  const page = new DOMParser().parseFromString(html, "text/html");
  if (data.files.length > 0 && !page.body.textContent?.trim()) {
    void insertPictures(view, [...data.files]);
    return true;
  }
  if (!html) {
    const text = data.getData("text/plain");
    if (!MARKDOWN.test(text) || view.state.selection.$from.parent.type.spec.code) return false;
    const { content } = readMarkdown(text);
    view.dispatch(view.state.tr.replaceSelection(Slice.maxOpen(content, false)).scrollIntoView());
    return true;
  }
  for (const gone of page.querySelectorAll("del, [style*='mso-hide']")) gone.remove();
  rebuildLists(page);
  markHeadings(page);
  void keepPictures(page, data.getData("text/rtf")).then(
    () => view.isDestroyed || view.pasteHTML(page.body.innerHTML),
  );
  return true;
}
