import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

const read = (path) => readFileSync(new URL(`fixtures/${path}`, import.meta.url), "utf8");
const json = (path) => JSON.parse(read(path));

export const ledger = {
  scenario: json("ledger/scenario.json"),
  walkthrough: json("ledger/walkthrough.json"),
  save: json("ledger/save.json"),
};

/** Random scenarios, each with a walkthrough that passes and the solver's right verdicts. */
export const generated = read("generated.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** The same in format 2. */
export const generatedForParties = gunzipSync(
  readFileSync(new URL("fixtures/generated-2.jsonl.gz", import.meta.url)),
)
  .toString()
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** A party module of real size. */
export const saltWell = {
  scenario: json("salt-well/scenario.json"),
  walkthroughs: json("salt-well/walkthroughs.json"),
};

export const puzzles = Object.entries(json("solver/answers.json")).map(([name, answers]) => ({
  name,
  scenario: json(`solver/${name}.json`),
  answers,
}));
