/** Hands the user a file, through the browser's downloads or Electron's save dialog. */
export function download(name: string, data: BlobPart): void {
  const href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
