import * as schemas from "@casewright/schemas";
import { expect, test } from "vitest";
import records from "./fixtures/records.json";

const byName = new Map(Object.entries(schemas));

test.each(Object.entries(records))("a %s parses with nothing added or lost", (name, record) => {
  expect(byName.get(name).parse(record)).toStrictEqual(record);
});

test("a model's request for a check cannot carry a roll or a result", () => {
  const request = { ...records.CheckRequest, roll: 1 };
  expect(schemas.CheckRequest.safeParse(request).success).toBe(false);
});
