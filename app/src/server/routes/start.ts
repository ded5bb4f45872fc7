import type { StartInfo } from "@casewright/engine/files";
import { LANGUAGES } from "@casewright/schemas";
import { Hono } from "hono";
import { z } from "zod";
import { listFolder } from "../../store/list-folder";
import { pathInside } from "../../store/paths";
import { readProject } from "../../store/read-project";
import { listSamples } from "../../store/samples";
import { type Backend, bodyOf, bytesOf, queryOf } from "../backend";

const Language = z.enum(LANGUAGES);

/** The ways to a project: the start screen and the folder picker. */
export function startRoutes(backend: Backend) {
  const { host, workspace } = backend;
  const samples = host.samplesFolder;
  return new Hono()
    .get("/start", (c) => {
      const { name, pickPath, projectsFolder } = host;
      return c.json<StartInfo>({
        host: name,
        nativePicker: Boolean(pickPath),
        projectsFolder,
        given: backend.given,
      });
    })
    .get("/recent", async (c) => c.json(await workspace.known.recent()))
    .delete("/recent", async (c) => {
      await workspace.known.unlist(queryOf(c, "path"));
      return c.json(null);
    })
    .get("/samples", async (c) => c.json(await listSamples(samples)))
    .post("/samples", async (c) => {
      const { name } = await bodyOf(c, z.object({ name: z.string() }));
      return c.json(await workspace.add(await readProject(await pathInside(samples, name))));
    })
    .post("/open", async (c) => {
      const { path } = await bodyOf(c, z.object({ path: z.string() }));
      return c.json(await workspace.open(path));
    })
    .post("/create", async (c) => {
      const { title, language, parent } = await bodyOf(
        c,
        z.object({ title: z.string(), language: Language, parent: z.string() }),
      );
      return c.json(await workspace.create(title, language, parent));
    })
    .post("/import", async (c) =>
      c.json(await workspace.import(await bytesOf(c), queryOf(c, "name"))),
    )
    .get("/folders", async (c) => c.json(await listFolder(queryOf(c, "path"), host.projectsFolder)))
    .post("/pick", async (c) => {
      const { kind, startIn } = await bodyOf(
        c,
        z.object({ kind: z.enum(["folder", "project"]), startIn: z.string() }),
      );
      return c.json({ path: await host.pickPath?.(kind, startIn) });
    });
}
