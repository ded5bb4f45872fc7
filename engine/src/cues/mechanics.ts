import { narrow } from "../format";
import { checksIn, type FoundCheck } from "./checks";
import { sanityIn } from "./sanity";

/** A stretch of text that calls for a check or a sanity roll. */
export interface Mechanic {
  from: number;
  to: number;
  check?: FoundCheck;
  /** Such as `0/1d3`. */
  sanity?: string;
}

/** Those in one paragraph of plain text, in order. */
export function mechanicsIn(text: string): Mechanic[] {
  const plain = narrow(text);
  const found: Mechanic[] = [...sanityIn(plain), ...checksIn(plain)];
  let end = 0;
  return found
    .sort((a, b) => a.from - b.from)
    .flatMap((mechanic) => {
      // Two losses may share the word between them.
      const from = Math.max(mechanic.from, end);
      end = Math.max(end, mechanic.to);
      return from < mechanic.to ? { ...mechanic, from } : [];
    });
}
