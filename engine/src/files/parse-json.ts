import { LIMITS, type Localized } from "@casewright/schemas";
import { visit } from "jsonc-parser";
import { Fault } from "./fault";
import { syntaxCause } from "./syntax-cause";

type Fail = (offset: number, cause: Localized) => Fault;

/** Reads JSON as people write it, with comments and trailing commas. Throws a `Fault` that names the line. */
export function parseJson(text: string, file?: string): unknown {
  const fail: Fail = (offset, cause) => new Fault(cause, { file, ...positionAt(text, offset) });
  const keysWritten = measure(text, fail);
  try {
    const value: unknown = JSON.parse(text);
    // Fewer keys than were written means that one was repeated, and a value silently dropped.
    if (countKeys(value) === keysWritten) return value;
  } catch {
    // Not strict JSON. The slower parser reads it or says why it cannot.
  }
  return parseLoosely(text, fail);
}

export function positionAt(text: string, offset: number): { line: number; column: number } {
  let [line, start] = [1, 0];
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", start)) {
    line++;
    start = at + 1;
  }
  return { line, column: offset - start + 1 };
}

const [SPACE, QUOTE, NEWLINE, BACKSLASH] = [0x20, 0x22, 0x0a, 0x5c];

/** Enforces the limits before any memory or stack is spent, and counts the keys. */
function measure(text: string, fail: Fail): number {
  let [depth, values, keys] = [0, 0, 0];
  for (let at = 0; at < text.length; at++) {
    if (text.charCodeAt(at) === SPACE) continue;
    const char = text[at];
    if (char === '"') {
      for (at++; at < text.length; at++) {
        const code = text.charCodeAt(at);
        if (code === QUOTE || code === NEWLINE) break;
        if (code === BACKSLASH) at++;
      }
    } else if (char === "/" && text[at + 1] === "/") {
      while (at < text.length && text[at] !== "\n" && text[at] !== "\r") at++;
    } else if (char === "/" && text[at + 1] === "*") {
      at = text.indexOf("*/", at + 2) + 1 || text.length;
    } else if (char === ":") keys++;
    else if (char === "]" || char === "}") depth--;
    else if (char === "," || char === "[" || char === "{") {
      if (char !== "," && ++depth > LIMITS.nesting) {
        throw fail(at, {
          zh: `嵌套超过了 ${LIMITS.nesting} 层的上限`,
          en: `nested deeper than the limit of ${LIMITS.nesting} levels`,
        });
      }
      if (++values > LIMITS.jsonValues) {
        throw fail(at, {
          zh: `一个文件里的值超过了 ${LIMITS.jsonValues} 个的上限`,
          en: `more values in one file than the limit of ${LIMITS.jsonValues}`,
        });
      }
    }
  }
  return keys;
}

function countKeys(value: unknown): number {
  if (typeof value !== "object" || value === null) return 0;
  let count = 0;
  if (Array.isArray(value)) for (const child of value) count += countKeys(child);
  else for (const key in value) count += 1 + countKeys(Reflect.get(value, key));
  return count;
}

function parseLoosely(text: string, fail: Fail): unknown {
  const top: unknown[] = [];
  const open: { values: unknown[]; keys: Set<string> }[] = [];
  const add = (value: unknown) => void (open.at(-1)?.values ?? top).push(value);
  const begin = () => void open.push({ values: [], keys: new Set() });
  visit(
    text,
    {
      onArrayBegin: begin,
      onObjectBegin: begin,
      onLiteralValue: add,
      onArrayEnd: () => add(open.pop()?.values),
      onObjectEnd() {
        const { keys = [], values = [] } = open.pop() ?? {};
        add(Object.fromEntries([...keys].map((key, index) => [key, values[index]])));
      },
      onObjectProperty(key, offset) {
        if (open.at(-1)?.keys.has(key)) {
          throw fail(offset, {
            zh: `字段 "${key}" 写了两次，请只保留一个`,
            en: `the field "${key}" is given twice; keep one`,
          });
        }
        open.at(-1)?.keys.add(key);
      },
      onError(code, offset, length) {
        throw fail(...syntaxCause(text, code, offset, length));
      },
    },
    { allowTrailingComma: true },
  );
  return top[0];
}
