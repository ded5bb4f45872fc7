import { type ParseError, printParseErrorCode, stripComments, visit } from "jsonc-parser";
import { Fault, type Localized } from "./fault";

/** Reads JSON as people write it: with comments and trailing commas. Throws a `Fault` that names the line. */
export function parseJson(text: string, file?: string): unknown {
  const fail = (offset: number, cause: Localized) => {
    const lines = text.slice(0, offset).split("\n");
    return new Fault(cause, { file, line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 });
  };
  const errors: ParseError[] = [];
  visit(text, { onError: (error, offset, length) => void errors.push({ error, offset, length }) });
  const [first] = errors;
  if (!first) return JSON.parse(stripComments(text));
  const cause = printParseErrorCode(first.error);
  throw fail(first.offset, { zh: cause, en: cause });
}
