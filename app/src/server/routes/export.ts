import { AUDIENCES } from "@casewright/schemas";
import { Hono } from "hono";
import { z } from "zod";
import { FILE_FORMAT_NAMES } from "../../export/formats";
import { freeFolder } from "../../store/workspace";
import { exportFolder } from "../../store/write-folder";
import { type Backend, body, type InProject, query, sendBytes } from "../backend";

const FileRequest = z
  .object({
    to: z.enum(FILE_FORMAT_NAMES),
    audience: z.enum(AUDIENCES),
    investigator: z.string().optional(),
    job: z.string().optional(),
  })
  .refine(({ audience, investigator }) => audience === "player" || investigator === undefined);

/** Exports what is on disk, so the editor saves first. */
export function exportRoutes(backend: Backend) {
  return new Hono<InProject>()
    .post("/file", body(FileRequest), async (c) => {
      const { to, audience, investigator, job } = c.req.valid("json");
      const { scenario, walkthroughs, assets } = await c.var.project.contents();
      const order = {
        to,
        options: { audience, investigator, distFolder: backend.host.distFolder },
        project: { scenario, walkthroughs },
        root: c.var.project.place.root,
        assets,
      };
      const { name, data } = await backend.jobs.run("exportFile", order, c.req.raw.signal, job);
      return sendBytes(data, { "Casewright-File-Name": `${new URLSearchParams({ name })}` });
    })
    .get("/job", query("job"), (c) =>
      c.json(backend.jobs.progressOf(c.req.valid("query").job) ?? null),
    )
    .delete("/job", query("job"), (c) => {
      backend.jobs.cancel(c.req.valid("query").job);
      return c.json(null);
    })
    .post("/folder", body(z.object({ parent: z.string() })), async (c) => {
      const { parent } = c.req.valid("json");
      const contents = await c.var.project.contents();
      const path = await freeFolder(parent, contents.scenario.title);
      await exportFolder(path, contents);
      return c.json(path);
    });
}
