import { z } from "zod";
import { Save } from "./save";
import { Manifest, Scenario } from "./scenario";
import { Walkthrough } from "./walkthrough";

const FILES = { scenario: Scenario, walkthrough: Walkthrough, save: Save, manifest: Manifest };

/** A JSON Schema for each kind of file. A folder's other files are the `properties` of `scenario`. */
export const jsonSchemas = () =>
  Object.fromEntries(
    Object.entries(FILES).map(([name, schema]) => [
      name,
      z.toJSONSchema(schema, { target: "draft-7" }),
    ]),
  );
