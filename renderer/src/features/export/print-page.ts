import { PAPER } from "@casewright/engine/book";

/** In CSS pixels. */
export const SHEET = { width: (PAPER.width * 96) / 25.4, height: (PAPER.height * 96) / 25.4 };

/** Writes a book into a frame as pages side by side, and numbers its contents. Gives the number of pages. */
export async function layOut(frame: HTMLIFrameElement, html: string): Promise<number> {
  const page = frame.contentDocument as Document;
  page.open();
  page.write(html);
  page.close();
  page.documentElement.className = "paged";
  await Promise.allSettled([...page.images].map((image) => image.decode()));
  const origin = page.body.getBoundingClientRect().left;
  const numberOf = (element: Element | null) => {
    const { left = 0 } = [...(element?.getClientRects() ?? [])].at(-1) ?? {};
    return Math.floor((left - origin + 1) / SHEET.width) + 1;
  };
  // All are measured before any is written, so that the book is laid out once.
  const entries = [...page.querySelectorAll<HTMLAnchorElement>("nav a")].map(
    (entry) => [entry, numberOf(page.getElementById(entry.hash.slice(1)))] as const,
  );
  const count = numberOf(page.body.lastElementChild);
  for (const [entry, number] of entries) entry.dataset.page = String(number);
  return count;
}

let frame: HTMLIFrameElement | undefined;

/** A book with its contents numbered, in a frame out of sight. It stays until the next, as printing may outlast the call. */
export async function readyToPrint(html: string): Promise<Window> {
  frame?.remove();
  const own = Object.assign(document.createElement("iframe"), {
    className: "export-print",
    inert: true,
  });
  frame = document.body.appendChild(own);
  await layOut(own, html);
  const view = own.contentWindow as Window;
  view.document.documentElement.className = "";
  return view;
}

export function printPage(view: Window, fileName: string): void {
  // A browser names the PDF after the outermost page.
  const { title } = document;
  document.title = view.document.title = fileName;
  view.print();
  document.title = title;
}
