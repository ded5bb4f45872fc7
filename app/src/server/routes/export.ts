import { Fault, toFileName } from "@casewright/engine/files";
import { LANGUAGES } from "@casewright/schemas";
import { Hono } from "hono";
import { z } from "zod";
import { AUDIENCES, FILE_FORMAT_NAMES, FILE_FORMATS, type FileFormat } from "../../export/formats";
import { obstacles, refusalText } from "../../export/obstacles";
import { freeFolder } from "../../store/workspace";
import { writeProjectFolder } from "../../store/write-folder";
import { type Backend, bodyOf, projectOf, sendBytes } from "../backend";

const FileRequest = z.object({
  to: z.enum(FILE_FORMAT_NAMES),
  audience: z.enum(AUDIENCES),
  language: z.enum(LANGUAGES),
});

/** Exports what is on disk, so the editor saves first. */
export function exportRoutes(backend: Backend) {
  return new Hono()
    .basePath("/projects/:id/export")
    .post("/file", async (c) => {
      const { to, ...options } = await bodyOf(c, FileRequest);
      const format: FileFormat = FILE_FORMATS[to];
      const contents = await projectOf(backend, c).contents();
      const errors = obstacles(contents, format);
      if (errors.length > 0) throw new Fault(refusalText(errors.length));
      const response = sendBytes(await format.make(contents, options));
      const name = toFileName(`${contents.scenario.title}`) + format.extension;
      response.headers.set("Casewright-File-Name", new URLSearchParams({ name }).toString());
      return response;
    })
    .post("/folder", async (c) => {
      const { parent } = await bodyOf(c, z.object({ parent: z.string() }));
      const contents = await projectOf(backend, c).contents();
      const path = await freeFolder(parent, contents.scenario.title);
      await writeProjectFolder(path, contents);
      return c.json(path);
    });
}
