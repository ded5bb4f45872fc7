/** A keeper's secret, repeated word for word where players read it. */

import { inBoth, type Path } from "@casewright/schemas";
import { recordName } from "../../prose";
import { isLookVerb, startsWith, valueAt } from "../../rules";
import { perRecord, textsIn } from "../walk/collect";
import type { Entry, Survey } from "./survey";

/** Anything shorter turns up by chance. */
const SHORTEST_SECRET = 3;

const fold = (text: string) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{P}]+/gu, "");

interface Trie {
  next: Map<string, Trie>;
  secret?: string;
}

/** Finds all the secrets in one pass over a text, and remembers the result for each record. */
function secretFinder(secrets: Iterable<string>) {
  const root: Trie = { next: new Map() };
  for (const secret of secrets) {
    let node = root;
    for (const unit of secret.split("")) {
      const next = node.next.get(unit) ?? { next: new Map() };
      node.next.set(unit, next);
      node = next;
    }
    node.secret = secret;
  }
  const firstIn = (text: string) => {
    for (let start = 0; start < text.length; start++) {
      for (
        let at = start, node = root.next.get(text.charAt(at));
        node;
        node = node.next.get(text.charAt(++at))
      ) {
        if (node.secret) return node.secret;
      }
    }
    return undefined;
  };
  return perRecord((table, record) =>
    textsIn(table, record).flatMap(({ path, text, audience }) => {
      const secret = audience === "player" && firstIn(fold(text));
      return secret ? [{ path, secret }] : [];
    }),
  );
}

/** Kept while the secrets stay the same, so that a check after an edit searches only what changed. */
let latest = { key: "", find: secretFinder([]) };

/** The parts of a record that belong to an outcome which reveals a fact. */
function revealingParts(survey: Survey, { record, found }: Entry): Path[] {
  return found.references.flatMap(({ id, access, path }) => {
    if (access !== "write" || survey.tableOf(id) !== "facts") return [];
    const [field, , part] = path;
    if (field !== "actions" || path.length !== 4 || (part !== "reveals" && part !== "then")) {
      return [path.slice(0, -1)];
    }
    const action = path.slice(0, 2);
    const looks = isLookVerb(String(valueAt(record, [...action, "verb"])));
    return [[...action, "text"], [...action, "then"], ...(looks ? [["description"]] : [])];
  });
}

export function checkSecrets(survey: Survey): void {
  const secrets = new Map<string, { text: string; owner: Entry }>();
  for (const owner of survey.entries) {
    for (const text of owner.found.secrets ?? []) {
      const folded = fold(text);
      if (folded.length >= SHORTEST_SECRET) secrets.set(folded, { text, owner });
    }
  }
  if (secrets.size === 0) return;
  const key = [...secrets.keys()].join("\n");
  if (key !== latest.key) latest = { key, find: secretFinder(secrets.keys()) };

  const { scenario } = survey;
  for (const entry of survey.entries) {
    const leaks = entry.table === "facts" ? [] : latest.find(entry.table, entry.record);
    const allowed = leaks.length > 0 ? revealingParts(survey, entry) : [];
    for (const { path, secret } of leaks) {
      const kept = secrets.get(secret);
      if (!kept || allowed.some((part) => startsWith(path, part))) continue;
      const { table, index } = kept.owner;
      const owner = inBoth((language) => recordName({ scenario, language }, table, index));
      survey.reporter(entry)("leaked-secret", path, { value: kept.text, owner });
    }
  }
}
