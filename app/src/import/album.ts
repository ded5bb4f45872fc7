import { imageMeta } from "image-meta";
import { sha256 } from "../store/paths";

/** What both a browser and a Word book can show. */
const KINDS = ["png", "jpg", "gif", "bmp", "webp", "svg"];

function kindOf(bytes: Uint8Array): string | undefined {
  try {
    const { type } = imageMeta(bytes);
    return KINDS.find((kind) => kind === type);
  } catch {
    return undefined;
  }
}

/** A draft's pictures, each once. They are numbered, since a file's own name may give the plot away. */
export class Album {
  readonly files = new Map<string, Uint8Array>();
  readonly #names = new Map<string, string>();

  /** Its path under `assets/`, or null if it is nothing that can be shown. */
  add(bytes: Uint8Array | undefined): string | null {
    const kind = bytes && kindOf(bytes);
    if (!kind) return null;
    const hash = sha256(bytes);
    const name = this.#names.get(hash) ?? `picture-${this.files.size + 1}.${kind}`;
    this.#names.set(hash, name);
    this.files.set(name, bytes);
    return name;
  }
}
