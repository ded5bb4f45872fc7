import { LIMITS, type Path } from "@casewright/schemas";
import { parseMark, placeholdersIn } from "../../rules";
import type { Audience, Reference, Role, Visitor } from "./visitor";

type Detail = Pick<Reference, "word" | "on" | "other">;

/** A value with its path. It reports to the visitor only what has the right type, so drafts are safe. */
export class Cursor {
  constructor(
    readonly visitor: Visitor,
    readonly value: unknown,
    readonly path: Path = [],
  ) {}

  at(key: string | number): Cursor {
    const { visitor, value, path } = this;
    if (value === undefined) return this;
    const inner =
      typeof value === "object" && value !== null && path.length < LIMITS.nesting
        ? (value as Record<string, unknown>)[key]
        : undefined;
    return new Cursor(visitor, inner, inner === undefined ? path : [...path, key]);
  }

  each(visit: (entry: Cursor) => void): void {
    if (!Array.isArray(this.value)) return;
    for (let position = 0; position < this.value.length; position++) visit(this.at(position));
  }

  get string(): string | undefined {
    return typeof this.value === "string" ? this.value : undefined;
  }

  id(role: Role, access: Reference["access"] = "mention", detail?: Detail): void {
    const { string: id, path } = this;
    if (id !== undefined) this.visitor.reference?.({ id, path, role, access, ...detail });
  }

  mark(access: "read" | "write", on: boolean): void {
    const { string: mark, path } = this;
    if (mark === undefined) return;
    this.visitor.reference?.({ path, role: "mark", access, on, ...parseMark(mark) });
  }

  text(audience: Audience): void {
    const { string: text, path } = this;
    if (text === undefined) return;
    this.visitor.text?.({ path, text, audience });
    this.placeholders(audience === "player" ? "read" : "mention");
  }

  placeholders(access: "read" | "mention" = "mention"): void {
    const { string: text, path } = this;
    if (!text?.includes("{{")) return;
    for (const id of new Set(placeholdersIn(text))) {
      this.visitor.reference?.({ id, path, role: "placeholder", access });
    }
  }

  asset(): void {
    if (this.string) this.visitor.asset?.(this.string, this.path);
  }

  skill(use: "rolled" | "result" | "value"): void {
    if (this.string) this.visitor.skill?.(this.string, this.path, use);
  }
}
