let frame: HTMLIFrameElement | undefined;

/** Prints a page from a frame out of sight. It stays until the next, as printing may outlast the call. */
export async function printPage(html: string, fileName: string): Promise<void> {
  frame?.remove();
  frame = Object.assign(document.createElement("iframe"), {
    className: "export-print",
    inert: true,
  });
  document.body.append(frame);
  const view = frame.contentWindow as Window;
  view.document.open();
  view.document.write(html);
  view.document.close();
  await Promise.allSettled([...view.document.images].map((image) => image.decode()));

  // A browser names the PDF after the outermost page.
  const { title } = document;
  document.title = view.document.title = fileName;
  view.print();
  document.title = title;
}
