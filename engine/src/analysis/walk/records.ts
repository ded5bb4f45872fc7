/** The one walk. It follows the schemas, so it knows every place where an id, a text, an asset or a skill can stand. */
import {
  formOf,
  Head,
  LIMITS,
  type Part,
  partOf,
  recordSchemas,
  type TableName,
  tagCondition,
  tagEffect,
  Walkthrough,
} from "@casewright/schemas";
import { isObject, listOf, valueAt } from "../../draft";
import { linksIn, parseMark, placeholdersIn } from "../../format";
import type { Reference, Visitor } from "./visitor";

/** Where a value stands. A condition is `unwanted` under an odd number of `not`s. */
type Setting = "record" | "effect" | "condition" | "unwanted";
type Owner = Record<string, unknown>;

/** It reports only what has the right type, so drafts are safe. */
class Walk {
  readonly #path: (string | number)[] = [];
  readonly #wantsStrings: boolean;

  constructor(private readonly visitor: Visitor) {
    const { reference, text, asset, skill, dice } = visitor;
    this.#wantsStrings = !!(reference ?? text ?? asset ?? skill ?? dice);
  }

  value(value: unknown, declared: Part, owner: Owner, outer: Setting): void {
    const part = formOf(declared, value);
    if (!part) return;
    const setting = declared.logic ? this.#enter(value, declared.logic, outer) : outer;
    if (typeof value === "string") this.#string(value, part, owner, setting);
    else if (this.#path.length >= LIMITS.nesting) return;
    else if (Array.isArray(value)) {
      if (!part.entry) return;
      if (part.entry.logic === "effect") this.visitor.list?.(value, [...this.#path]);
      for (let position = 0; position < value.length; position++) {
        this.#descend(position, value[position], part.entry, owner, setting);
      }
    } else if (part.fields && isObject(value)) {
      for (const [key, field] of part.fields) {
        if (!(field.hasLogic || field.skill || this.#wantsStrings)) continue;
        const inner = value[key];
        if (inner === undefined) continue;
        if (field.skill === "rolled") this.visitor.check?.(value, [...this.#path]);
        const negated = setting === "unwanted" ? "condition" : "unwanted";
        this.#descend(key, inner, field, value, key === "not" ? negated : setting);
      }
    }
  }

  #descend(key: string | number, value: unknown, part: Part, owner: Owner, setting: Setting) {
    if (!part.hasLogic && !this.#wantsStrings) return;
    this.#path.push(key);
    this.value(value, part, owner, setting);
    this.#path.pop();
  }

  #enter(value: unknown, logic: "condition" | "effect", outer: Setting): Setting {
    const { condition, effect } = this.visitor;
    const [asEffect, asCondition] =
      logic === "effect"
        ? [effect && tagEffect(value)]
        : [undefined, condition && tagCondition(value)];
    if (asEffect) effect?.(asEffect, [...this.#path]);
    if (asCondition) condition?.(asCondition, [...this.#path]);
    return outer === "unwanted" ? outer : logic;
  }

  #string(text: string, part: Part, owner: Owner, setting: Setting): void {
    const { visitor } = this;
    const path = [...this.#path];
    if (part.role) visitor.reference?.(referenceAt(path, text, part, owner, setting));
    if (part.text) visitor.text?.({ path, text, audience: part.text });
    if (part.asset && text) visitor.asset?.(text, path);
    if (part.skill && text) visitor.skill?.(text, path, part.skill);
    if (part.dice) visitor.dice?.(text, path);
    for (const { id, asset } of part.prose ? linksIn(text) : []) {
      if (id) visitor.reference?.({ id, path, role: "link", access: "mention" });
      if (asset) visitor.asset?.(asset, path);
    }
    if (!(part.text || part.quotes) || !text.includes("{{")) return;
    const access = part.text === "player" ? "read" : "mention";
    for (const id of new Set(placeholdersIn(text))) {
      visitor.reference?.({ id, path, role: "placeholder", access });
    }
  }
}

function referenceAt(
  path: Reference["path"],
  text: string,
  part: Part,
  owner: Owner,
  setting: Setting,
): Reference {
  const { role = "name", access = "mention" } = part;
  const beside = (key: string | undefined) => {
    const value = key && owner[key];
    return typeof value === "string" || value === null ? value : undefined;
  };
  const { id, word } =
    role === "mark" ? parseMark(text) : { id: text, word: beside(part.word) ?? undefined };
  const written = part.on ?? (access === "use" ? owner.on !== false : undefined);
  const on = written === undefined ? undefined : written === (setting !== "unwanted");
  const use = setting === "effect" ? "write" : "read";
  return {
    id,
    word,
    path,
    role,
    access: access === "use" ? use : access,
    on,
    other: beside(part.other),
  };
}

/** An action's `take`, or else an item's `takeable`, stands for the mark `OWNER:held`. */
function reportTakes({ id, actions, takeable }: Owner, visitor: Visitor): void {
  if (typeof id !== "string") return;
  const paths = listOf(actions as Owner[]).flatMap((action, position) =>
    action?.take === true ? [["actions", position, "take"]] : [],
  );
  for (const path of paths.length === 0 && takeable === true ? [["takeable"]] : paths) {
    visitor.reference?.({ id, word: "held", path, role: "take", access: "write", on: true });
  }
}

/** For the head, `record` is the scenario, and its tables and layout are left out. */
export function walkRecord(table: TableName | "head", record: unknown, visitor: Visitor): void {
  const part = partOf(table === "head" ? Head : recordSchemas[table]);
  new Walk(visitor).value(record, part, {}, "record");
  const hasActions = table === "items" || table === "locations" || table === "npcs";
  if (hasActions && visitor.reference && isObject(record)) reportTakes(record, visitor);
}

/** Paths start at the scenario. */
export function walkLayout(scenario: unknown, visitor: Visitor): void {
  const path = ["layout", "locations"];
  const positions = valueAt(scenario, path);
  for (const id of isObject(positions) ? Object.keys(positions) : []) {
    visitor.reference?.({ id, path: [...path, id], role: "layout", access: "mention" });
  }
}

export const walkWalkthrough = (walkthrough: unknown, visitor: Visitor) =>
  new Walk(visitor).value(walkthrough, partOf(Walkthrough), {}, "record");
