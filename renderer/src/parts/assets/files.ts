import { type DragEvent, useState } from "react";
import { toast } from "../../ui";
import { showError, uploadAsset } from "../../workbench";
import { t } from "./messages";
import { hasEnding, SOUNDS } from "./sounds";

const PICTURES = [".png", ".jpg", ".jpeg", ".jfif", ".webp", ".gif", ".avif", ".svg", ".bmp"];

export interface Accepting {
  sounds?: boolean | "only";
}

export const endingsFor = ({ sounds }: Accepting) => [
  ...(sounds === "only" ? [] : PICTURES),
  ...(sounds ? SOUNDS : []),
];
export const isAccepted = (name: string, kinds: Accepting) => hasEnding(name, endingsFor(kinds));

export const isFileDrag = (event: DragEvent) => event.dataTransfer.types.includes("Files");
export const draggedFile = (event: DragEvent): File | undefined => event.dataTransfer.files[0];

/** Copies a file into the project and returns its path; or says why not, and returns undefined. */
export async function importAsset(file: File, kinds: Accepting): Promise<string | undefined> {
  if (!isAccepted(file.name, kinds)) {
    const refusal = kinds.sounds === "only" ? "notSound" : kinds.sounds ? "notMedia" : "notPicture";
    toast(t(refusal, { name: file.name }), { tone: "danger" });
    return undefined;
  }
  try {
    return `assets/${await uploadAsset(file)}`;
  } catch (error) {
    showError(error);
    return undefined;
  }
}

/** Props for an element on which a file can be dropped. It has `data-drop="on"` meanwhile. */
export function useFileDrop(onAsset: ((asset: string) => void) | undefined, kinds: Accepting = {}) {
  const [over, setOver] = useState(false);
  const claim = (event: DragEvent) => {
    if (!isFileDrag(event)) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(event.type === "dragover");
  };
  return (
    onAsset && {
      "data-drop": over ? "on" : undefined,
      onDragOver: claim,
      onDragLeave: () => setOver(false),
      async onDrop(event: DragEvent) {
        claim(event);
        const file = draggedFile(event);
        const asset = file && (await importAsset(file, kinds));
        if (asset) onAsset(asset);
      },
    }
  );
}
