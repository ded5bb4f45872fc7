import { readdirSync, readFileSync } from "node:fs";
import { freeze } from "immer";

/** The party sample, in its one-file form. */
const folder = new URL("../../sample-projects/the-fourth-sleep/", import.meta.url);
const files = readdirSync(folder)
  .filter((name) => name.endsWith(".json"))
  .map((name) => [name.slice(0, -5), JSON.parse(readFileSync(new URL(name, folder), "utf8"))]);
const { scenario: head, ...tables } = Object.fromEntries(files);

export const partySample = freeze({ ...head, ...tables }, true);
