import { Fragment } from "react";

const CONTEXT = 14;

/** A text from just before its first match. With a replacement, each match is shown giving way to it. */
export function Excerpt({ parts, replacement }: { parts: string[]; replacement?: string }) {
  return [...parts.entries()].map(([position, part]) => {
    if (position % 2 === 0) {
      const characters = [...part];
      if (position === parts.length - 1 || characters.length <= 2 * CONTEXT) return part;
      const lead = position === 0 ? [] : characters.slice(0, CONTEXT);
      return [...lead, "…", ...characters.slice(-CONTEXT)].join("");
    }
    return replacement === undefined ? (
      <mark key={position}>{part}</mark>
    ) : (
      <Fragment key={position}>
        <del>{part}</del>
        <ins>{replacement}</ins>
      </Fragment>
    );
  });
}
