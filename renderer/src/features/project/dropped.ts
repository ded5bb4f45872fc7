import { isDraft } from "@casewright/engine/files";
import { toast } from "../../ui";
import { importFile, openPath } from "./commands";
import { t } from "./messages";

declare global {
  interface Window {
    /** From the desktop app's preload. */
    pathOfFile?(file: File): string;
  }
}

/** Takes each dropped file that no field took. A browser would show it in place of the editor. */
export function catchDroppedFiles(): void {
  const isLeft = (event: DragEvent) =>
    !event.defaultPrevented && event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => isLeft(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!isLeft(event)) return;
    event.preventDefault();
    const item = [...(event.dataTransfer?.items ?? [])].find(({ kind }) => kind === "file");
    const file = item?.getAsFile();
    if (!file) return;
    if (isDraft(file.name)) void importFile(file);
    else if (/\.(json|zip)$/i.test(file.name) || item?.webkitGetAsEntry()?.isDirectory) {
      const path = window.pathOfFile?.(file);
      void (path ? openPath(path) : importFile(file));
    } else toast(t("strayFile"));
  });
}
