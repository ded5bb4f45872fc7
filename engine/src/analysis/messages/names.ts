/** What messages call records, marks and fields. */
import { inBoth, type Path, type Scenario } from "@casewright/schemas";
import { findRecord } from "../../draft";
import { describeCondition, fieldName, mention, plainText } from "../../prose";
import type { Named } from "./message";

/** Such as `actions[2].need[0]`. */
export const pathText = (path: Path) =>
  path
    .map((key, position) => (typeof key === "number" ? `[${key}]` : position ? `.${key}` : key))
    .join("");

/** The editor makes ids from names, so what follows the prefix is the best name for a lost record. */
export const nameInId = (id: string) => id.slice(id.indexOf(".") + 1) || id;

export function namedRecord(scenario: Scenario, id: string | null): Named {
  const isLost = id !== null && id !== "inv.pc" && !findRecord(scenario, id);
  const names = inBoth((language) => plainText(mention({ scenario, language }, id)));
  return {
    ...(isLost && names.zh === id ? inBoth(() => nameInId(id)) : names),
    written: String(id),
  };
}

export const namedMark = (scenario: Scenario, mark: string): Named => ({
  ...inBoth((language) => plainText(describeCondition({ scenario, language }, mark))),
  written: mark,
});

/** The field at the end of a path, or the list whose entry is there. */
export function namedField(path: Path): Named {
  const tail = path.slice(typeof path.at(-1) === "number" ? -2 : -1);
  const written = pathText(tail);
  return { ...inBoth((language) => fieldName(tail[0], language) ?? written), written };
}
