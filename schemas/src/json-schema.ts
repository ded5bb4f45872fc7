import { z } from "zod";
import { TABLES } from "./constants";
import { Save } from "./save";
import { Head, Layout, Manifest, recordSchemas, Scenario } from "./scenario";
import { Walkthrough } from "./walkthrough";

export const toJsonSchema = (schema: z.ZodType) => z.toJSONSchema(schema, { target: "draft-7" });

/** A JSON Schema for each kind of file, by name: `scenario` is the one-file form, `head` a folder's. */
export function jsonSchemas() {
  const files: [string, z.ZodType][] = [
    ["scenario", Scenario],
    ["head", Head],
    ...TABLES.map((table): [string, z.ZodType] => [table, z.array(recordSchemas[table])]),
    ["layout", Layout],
    ["walkthrough", Walkthrough],
    ["save", Save],
    ["manifest", Manifest],
  ];
  return Object.fromEntries(files.map(([name, schema]) => [name, toJsonSchema(schema)]));
}
