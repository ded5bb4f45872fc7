import { type Audience, LIMITS, type Path } from "@casewright/schemas";
import { parseMark, placeholdersIn } from "../../format";
import type { Reference, Role, Visitor } from "./visitor";

type Detail = Pick<Reference, "word" | "on" | "other">;

/** A value with its path. It reports to the visitor only what has the right type, so drafts are safe. */
export class Cursor {
  constructor(
    readonly visitor: Visitor,
    readonly value: unknown,
    private readonly parent?: Cursor,
    private readonly key: string | number = "",
    private readonly depth = 0,
  ) {}

  get path(): Path {
    const path = new Array<string | number>(this.depth);
    for (let step: Cursor = this; step.parent; step = step.parent) path[step.depth - 1] = step.key;
    return path;
  }

  at(key: string | number): Cursor {
    const { visitor, value, depth } = this;
    if (typeof value !== "object" || value === null || depth >= LIMITS.nesting) return ABSENT;
    const inner = (value as Record<string, unknown>)[key];
    return inner === undefined ? ABSENT : new Cursor(visitor, inner, this, key, depth + 1);
  }

  each(visit: (entry: Cursor) => void): void {
    if (!Array.isArray(this.value)) return;
    for (let position = 0; position < this.value.length; position++) visit(this.at(position));
  }

  get string(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  id(role: Role, access: Reference["access"] = "mention", detail: Detail = {}): void {
    const id = this.string;
    if (id === undefined) return;
    const { word, on, other } = detail;
    this.visitor.reference?.({ id, word, path: this.path, role, access, on, other });
  }

  mark(access: "read" | "write", on: boolean): void {
    if (this.string === undefined) return;
    const { id, word } = parseMark(this.string);
    this.visitor.reference?.({
      id,
      word,
      path: this.path,
      role: "mark",
      access,
      on,
      other: undefined,
    });
  }

  text(audience: Audience): void {
    const text = this.string;
    if (text === undefined) return;
    this.visitor.text?.({ path: this.path, text, audience });
    this.placeholders(audience === "player" ? "read" : "mention");
  }

  placeholders(access: "read" | "mention" = "mention"): void {
    const text = this.string;
    if (!text?.includes("{{")) return;
    for (const id of new Set(placeholdersIn(text))) {
      this.visitor.reference?.({ id, path: this.path, role: "placeholder", access });
    }
  }

  asset(): void {
    if (this.string) this.visitor.asset?.(this.string, this.path);
  }

  skill(use: "rolled" | "result" | "value"): void {
    if (this.string) this.visitor.skill?.(this.string, this.path, use);
  }
}

/** Most fields are left out, and they share this. */
const ABSENT = new Cursor({}, undefined);
