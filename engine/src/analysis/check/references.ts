/** Does each id name a record of a kind that its place allows? */
import {
  BUILT_IN_ENDINGS,
  BUILT_IN_IDS,
  HERE,
  ID_PATTERN,
  INVENTORY,
  inBoth,
  PLAYER,
  type Role,
  type TableName,
} from "@casewright/schemas";
import { valueAt } from "../../draft";
import { fillPlaceholders } from "../../format";
import { kindName, writtenName } from "../../prose";
import type { Report } from "../diagnostic";
import { didYouMean, either } from "../messages/message";
import { nameInId } from "../messages/names";
import { changeTo, type Remedy } from "../remedy";
import type { Reference } from "../walk/visitor";
import { type Entry, label, type Survey } from "./survey";

export interface Wanted {
  tables: readonly TableName[];
  words?: readonly string[];
}

const LOCATION: Wanted = { tables: ["locations"] };
const PLACES: readonly TableName[] = ["locations", "items", "npcs"];
const ANY_PLACE: Wanted = { tables: PLACES, words: [INVENTORY, HERE] };

type PlainRole = Exclude<
  Role,
  "mark" | "switch" | "take" | "name" | "layout" | "link" | "bookmark"
>;

export const WANTED: Record<PlainRole, Wanted> = {
  self_switch: { tables: ["events"] },
  variable: { tables: ["variables"] },
  placeholder: { tables: ["variables"], words: [PLAYER, "time"] },
  reveal: { tables: ["facts"] },
  start: LOCATION,
  exit: LOCATION,
  location: LOCATION,
  place: { tables: PLACES, words: [INVENTORY] },
  listed: { tables: ["items"] },
  speaker: { tables: ["npcs"], words: [PLAYER] },
  person: { tables: ["npcs"] },
  event: { tables: ["events"] },
  subject: { tables: ["items", "npcs"], words: [PLAYER] },
  destination: ANY_PLACE,
  call: { tables: ["procedures"] },
  ending: { tables: ["endings"], words: BUILT_IN_ENDINGS },
  investigator: { tables: ["investigators"] },
  target: { tables: [...PLACES, "events"] },
  region: { tables: ["regions"] },
  fighter: { tables: ["npcs"] },
  weapon: { tables: ["items"] },
};

function wantedFor(survey: Survey, role: PlainRole, { access, other }: Reference): Wanted {
  if (role === "place" && access === "read") return ANY_PLACE;
  const walks =
    role === "destination" && (other === PLAYER || survey.tableOf(other ?? "") === "npcs");
  return walks ? { ...LOCATION, words: [HERE] } : WANTED[role];
}

const kinds = (tables: readonly TableName[]) =>
  either(tables.map((table) => inBoth((language) => kindName(table, language).toLowerCase())));

export const isValidId = (id: string) => ID_PATTERN.test(id);

/** The id most like `typed` in those tables, or that of the record which has it for a name. */
export function guessId(survey: Survey, typed: string, tables: readonly string[]) {
  const ids = new Map<string, string>();
  const guess = survey.guess(typed, survey.byId, () => {
    for (const { id, table, record } of survey.entries) {
      if (id === undefined || !tables.includes(table)) continue;
      ids.set(id, id);
      if (writtenName(table, record) === typed) ids.set(typed, id);
    }
    return ids.keys();
  });
  return ids.get(typed) ?? guess;
}

export const createRemedy = (table: TableName, id: string): Remedy | false =>
  isValidId(id) &&
  !BUILT_IN_IDS.includes(id) && {
    kind: "create",
    table,
    id,
    name: nameInId(id),
  };

/** Takes the reference out of the list that it stands in, with its exit, command or step. */
export function removal({ path, role }: Reference): Remedy | false {
  const position = path.findLastIndex((key) => typeof key === "number");
  const isWhole = position >= path.length - 2 && role !== "placeholder" && role !== "speaker";
  return position > 0 && isWhole && { kind: "remove", path: path.slice(0, position + 1) };
}

/** Reports a reference that names nothing, or the wrong kind of thing. */
export function checkTarget(
  survey: Survey,
  { record }: Pick<Entry, "record">,
  reference: Reference,
  { tables, words = [] }: Wanted,
  report: Report,
): boolean {
  const { id, path, role, word } = reference;
  const found = survey.byId.get(id);
  if ((found && tables.includes(found.table as TableName)) || words.includes(id)) return true;
  // The check of shapes has spoken of these.
  if (role !== "mark" && !isValidId(id)) return false;
  const expected = kinds(tables);
  if (found || BUILT_IN_IDS.includes(id)) {
    const value = found ? label(found) : survey.named(id);
    report("wrong-kind", path, { value, expected });
    return false;
  }
  const guess = guessId(survey, id, tables);
  const written = String(valueAt(record, path));
  const mended = (to: string) =>
    role === "placeholder"
      ? fillPlaceholders(written, (name) => (name === id ? `{{${to}}}` : undefined))
      : role === "mark"
        ? `${to}:${word}`
        : to;
  const [table] = tables;
  const named = guess === undefined ? undefined : survey.named(guess);
  report(
    "missing-reference",
    path,
    {
      value: { ...survey.named(id), written: role === "mark" ? written : id },
      expected,
      guess: didYouMean(named),
    },
    guess !== undefined && changeTo(mended(guess), named),
    table && tables.length === 1 && createRemedy(table, id),
    removal(reference),
  );
  return false;
}

export function checkReference(
  survey: Survey,
  entry: Pick<Entry, "record">,
  reference: Reference,
  role: PlainRole,
  report: Report,
): boolean {
  const { id, access, other, path } = reference;
  if (role === "placeholder" && access === "mention") return true;
  if (role === "subject" && access === "write" && id === PLAYER && other === null) {
    report("wrong-kind", [...path.slice(0, -1), "to"], {
      value: survey.named(null),
      expected: kinds(["locations"]),
    });
  }
  if (role === "placeholder" && id === "time" && survey.scenario.clock === undefined) {
    report("no-clock", path, {});
  }
  const person = role === "fighter" && survey.byId.get(id);
  if (person && person.table === "npcs" && !person.found.fights)
    report("no-hp", path, { value: label(person) });
  return checkTarget(survey, entry, reference, wantedFor(survey, role, reference), report);
}
