/** The files inside a .docx, and how they refer to one another. */
import { posix } from "node:path";
import { LIMITS } from "@casewright/schemas";
import { unzipSync } from "fflate";
import { checkSize } from "../../store/read-file";
import { checkLimit } from "../refusals";
import { attribute, childrenOf, type Element, rootOf } from "./xml";

export interface Relation {
  /** The last word of its type, such as `styles`. */
  type: string;
  /** A path in the package, or an address outside it, which is never followed. */
  target: string;
}

export interface Part {
  root: Element | undefined;
  relations: Map<string, Relation>;
}

const isXml = (name: string) => /\.(xml|rels)$/i.test(name);

export class Package {
  readonly #files = new Map<string, Uint8Array>();

  constructor(bytes: Uint8Array) {
    let [xml, all] = [0, 0];
    // No entry is unpacked past the size that it declares.
    const files = unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (isXml(name)) xml += originalSize;
        all += originalSize;
        checkLimit("xmlBytes", xml);
        checkSize(all, LIMITS.unpackedBundleBytes, name);
        return true;
      },
    });
    for (const [name, data] of Object.entries(files))
      this.#files.set(name.replaceAll("\\", "/").toLowerCase(), data);
  }

  bytes(path = ""): Uint8Array | undefined {
    return this.#files.get(path.toLowerCase());
  }

  /** The path `""` is the package itself. */
  part(path: string): Part {
    const { dir, base } = posix.parse(path);
    const relations = new Map<string, Relation>();
    for (const one of childrenOf(this.#xml(posix.join(dir, "_rels", `${base}.rels`)))) {
      const written = attribute(one, "Target") ?? "";
      const isOutside = attribute(one, "TargetMode") === "External";
      relations.set(attribute(one, "Id") ?? "", {
        type: posix.basename(attribute(one, "Type") ?? ""),
        target: isOutside ? written : posix.resolve("/", dir, written).slice(1),
      });
    }
    return { root: this.#xml(path), relations };
  }

  related({ relations }: Part, ...types: string[]): Part[] {
    const found = [...relations.values()].filter(({ type }) => types.includes(type));
    return [...new Set(found.map(({ target }) => target))].map((path) => this.part(path));
  }

  #xml(path: string): Element | undefined {
    const bytes = this.bytes(path);
    return bytes && rootOf(bytes);
  }
}
