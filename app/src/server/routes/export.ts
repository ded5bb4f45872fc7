import { checkScenario, isError } from "@casewright/engine/analysis";
import { Fault, toFileName } from "@casewright/engine/files";
import { languageOf } from "@casewright/engine/format";
import { nameOf } from "@casewright/engine/prose";
import { PURPOSES } from "@casewright/engine/publish";
import { AUDIENCES } from "@casewright/schemas";
import { Hono } from "hono";
import { z } from "zod";
import type { FileFormat } from "../../export/file-format";
import {
  errorsInTheWay,
  FILE_FORMAT_NAMES,
  FILE_FORMATS,
  makeFile,
  purposeOf,
} from "../../export/formats";
import { freeFolder } from "../../store/workspace";
import { writeProjectFolder } from "../../store/write-folder";
import { type Backend, body, type InProject, sendBytes } from "../backend";

const FileRequest = z
  .object({
    to: z.enum(FILE_FORMAT_NAMES),
    audience: z.enum(AUDIENCES),
    investigator: z.string().optional(),
  })
  .refine(({ audience, investigator }) => audience === "player" || investigator === undefined);

/** Exports what is on disk, so the editor saves first. */
export function exportRoutes(backend: Backend) {
  return new Hono<InProject>()
    .post("/file", body(FileRequest), async (c) => {
      const { to, audience, investigator } = c.req.valid("json");
      const format: FileFormat = FILE_FORMATS[to];
      const purpose = purposeOf(to, audience, investigator);
      const contents = await c.var.project.contents();
      const errors =
        format.refusesErrors || audience === "player"
          ? checkScenario(contents.scenario).filter(isError)
          : [];
      if (errors.length > 0) throw new Fault(errorsInTheWay(errors.length));
      const { distFolder } = backend.host;
      const made = await makeFile(format, contents, { audience, investigator, distFolder });
      // A keeper's file must not be mistaken for the players' of the same format.
      const hasVersions = to === "screen" || new Set(Object.values(format.purposes)).size > 1;
      const version = hasVersions
        ? ` - ${PURPOSES[purpose].title[languageOf(contents.scenario)]}`
        : "";
      const reader = investigator
        ? ` - ${toFileName(nameOf(contents.scenario, investigator))}`
        : "";
      const name = toFileName(`${contents.scenario.title}`) + version + reader + format.extension;
      return sendBytes(made, { "Casewright-File-Name": `${new URLSearchParams({ name })}` });
    })
    .post("/folder", body(z.object({ parent: z.string() })), async (c) => {
      const { parent } = c.req.valid("json");
      const contents = await c.var.project.contents();
      const path = await freeFolder(parent, contents.scenario.title);
      await writeProjectFolder(path, contents);
      return c.json(path);
    });
}
