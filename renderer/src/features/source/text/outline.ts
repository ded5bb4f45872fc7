import type { Address, Path } from "@casewright/schemas";
import { findNodeAtLocation, getLocation, type Node, parse, parseTree, visit } from "jsonc-parser";
import type { Span } from "../../../parts/json-editor/monaco/model";
import { isWholeTable, type Target } from "./target";

/** One scan that builds no tree, since a table's text may run to megabytes. */
function elementSpans(text: string): Span[] {
  const spans: Span[] = [];
  let depth = 0;
  const open = (start: number) => {
    if (depth++ === 1) spans.push({ start, end: text.length });
  };
  const close = (offset: number) => {
    const last = spans.at(-1);
    if (--depth === 1 && last) last.end = offset + 1;
  };
  visit(text, {
    onObjectBegin: open,
    onArrayBegin: open,
    onObjectEnd: close,
    onArrayEnd: close,
    onLiteralValue(_, start, length) {
      if (depth === 1) spans.push({ start, end: start + length });
    },
  });
  return spans;
}

/** What stands at an offset. */
export interface Spot {
  at: Address;
  /** As far as it can be read. */
  record: unknown;
  isKey: boolean;
  /** The text of the string value that it is in, without the quotes. */
  string?: Span;
}

/** Goes between offsets in a target's text, finished or not, and addresses in the scenario. */
export class Outline {
  readonly #spans: Span[];

  constructor(
    readonly text: string,
    readonly target: Target,
  ) {
    this.#spans = isWholeTable(target) ? elementSpans(text) : [{ start: 0, end: text.length }];
  }

  /** The position in its table of the record at an offset. */
  indexAt(offset: number): number | undefined {
    if (!isWholeTable(this.target)) return this.target.index ?? 0;
    const index = this.#spans.findIndex(({ start, end }) => start <= offset && offset <= end);
    return index < 0 ? undefined : index;
  }

  #record(index: number | undefined) {
    const { index: only = 0 } = this.target;
    const position = isWholeTable(this.target) ? index : index === only ? 0 : undefined;
    const span = this.#spans[position ?? -1];
    return span && { start: span.start, text: this.text.slice(span.start, span.end) };
  }

  spotAt(offset: number): Spot | undefined {
    const index = this.indexAt(offset);
    const record = this.#record(index);
    if (index === undefined || !record) return undefined;
    const {
      path,
      isAtPropertyKey,
      previousNode: node,
    } = getLocation(record.text, offset - record.start);
    const start = record.start + (node?.offset ?? 0) + 1;
    const last = start + (node?.length ?? 0) - 2;
    const isClosed = last >= start && this.text[last] === '"';
    const end = isClosed ? last : last + 1;
    const inString =
      node?.type === "string" && !isAtPropertyKey && start <= offset && offset <= end;
    return {
      at: { table: this.target.table, index, path },
      record: parse(record.text),
      isKey: isAtPropertyKey,
      string: inString ? { start, end } : undefined,
    };
  }

  /** A plain value; for anything bigger or missing, the key or bracket that opens the nearest thing to it. */
  spanOf({ index, path }: { index: number; path: Path }): Span | undefined {
    const record = this.#record(index);
    const root = record && parseTree(record.text);
    if (!record || !root) return undefined;
    let node: Node = root;
    for (const step of path) {
      const inner = findNodeAtLocation(node, [step]);
      if (!inner) break;
      node = inner;
    }
    const key = node.parent?.type === "property" ? node.parent.children?.[0] : undefined;
    const { offset, length } = node.children ? (key ?? { offset: node.offset, length: 1 }) : node;
    return { start: record.start + offset, end: record.start + offset + length };
  }
}
