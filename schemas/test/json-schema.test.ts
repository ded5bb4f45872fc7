import { readdirSync, readFileSync } from "node:fs";
import { jsonSchemas, TABLES } from "@casewright/schemas";
import { expect, test } from "vitest";

const folder = new URL("../../docs/schema/", import.meta.url);

test("docs/schema is current (if not: npm run schemas)", () => {
  const committed = readdirSync(folder).map((file) => [
    file.replace(".schema.json", ""),
    JSON.parse(readFileSync(new URL(file, folder), "utf8")),
  ]);
  expect(Object.fromEntries(committed)).toEqual(jsonSchemas());
});

test("the scenario's schema has every table, and allows unknown fields", () => {
  const { properties, required, additionalProperties } = jsonSchemas().scenario;
  expect(Object.keys(properties)).toEqual(expect.arrayContaining([...TABLES, "layout"]));
  expect(required).toEqual(["format", "id", "title", "start"]);
  expect(additionalProperties).not.toBe(false);
});
