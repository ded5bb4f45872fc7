import { fieldName } from "@casewright/engine/prose";
import { Head, type Language, recordSchemas, TABLES } from "@casewright/schemas";
import { z } from "zod";
import type { Monaco } from "../../parts/json-editor/monaco/load";
import { modelPath } from "./buffer";

/** The schemas describe fields in English; in Chinese a field is given its name instead. */
function jsonSchema(schema: z.ZodType, language: Language) {
  return z.toJSONSchema(schema, {
    target: "draft-7",
    override({ jsonSchema: node }) {
      if (language === "en") return;
      delete node.description;
      for (const [key, field] of Object.entries(node.properties ?? {})) {
        if (typeof field === "object") field.title = fieldName(key, language);
      }
    },
  });
}

export function registerSchemas({ jsonDefaults }: Monaco, language: Language) {
  const entries: [string, z.ZodType][] = [
    [modelPath({ table: "head" }), Head],
    ...TABLES.flatMap((table): [string, z.ZodType][] => [
      [modelPath({ table, index: 0 }), recordSchemas[table]],
      [modelPath({ table }), z.array(recordSchemas[table])],
    ]),
  ];
  const schemas = entries.map(([path, schema]) => ({
    uri: `${path}.schema`,
    fileMatch: [path],
    schema: jsonSchema(schema, language),
  }));
  jsonDefaults.setDiagnosticsOptions({ validate: false, schemas });
}
