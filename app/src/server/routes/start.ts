import { dirname, isAbsolute } from "node:path";
import { LANGUAGES } from "@casewright/schemas";
import { Hono } from "hono";
import { z } from "zod";
import { withAssets } from "../../store/contents";
import { listFolder } from "../../store/list-folder";
import { pathInside } from "../../store/paths";
import { readProject } from "../../store/read-project";
import { listSamples } from "../../store/samples";
import { type Backend, body, bytesOf, query, sendBytes } from "../backend";
import { PICK_KINDS } from "../host";

const NewProject = z.object({ title: z.string(), language: z.enum(LANGUAGES), parent: z.string() });
const Pick = z.object({ kind: z.enum(PICK_KINDS), startIn: z.string() });

/** The ways to a project, and what only the host can do. */
export function startRoutes(backend: Backend) {
  const { host, workspace } = backend;
  const { samplesFolder, projectsFolder } = host;
  return new Hono()
    .get("/start", (c) =>
      c.json({
        host: host.name,
        nativePicker: Boolean(host.pickPath),
        projectsFolder,
        given: backend.given,
      }),
    )
    .get("/recent", async (c) => c.json(await workspace.known.recent()))
    .delete("/recent", query("path"), async (c) => {
      await workspace.known.unlist(c.req.valid("query").path);
      return c.json(null);
    })
    .get("/samples", async (c) => c.json(await listSamples(samplesFolder)))
    .post("/samples", body(z.object({ name: z.string() })), async (c) => {
      const path = await pathInside(samplesFolder, c.req.valid("json").name);
      return c.json(await workspace.add(await readProject(path)));
    })
    .post("/open", body(z.object({ path: z.string() })), async (c) =>
      c.json(await workspace.open(c.req.valid("json").path)),
    )
    .post("/create", body(NewProject), async (c) => {
      const { title, language, parent } = c.req.valid("json");
      return c.json(await workspace.create(title, language, parent));
    })
    .post("/import", query("name"), async (c) =>
      c.json(await workspace.import(await bytesOf(c), c.req.valid("query").name)),
    )
    .post("/draft", query("name"), async (c) => {
      const { name } = c.req.valid("query");
      // The desktop app knows a dropped file's path, and so where its pictures are.
      const folder = isAbsolute(name) ? dirname(name) : undefined;
      const draft = { bytes: await bytesOf(c), file: name, folder };
      const { project, files } = await backend.jobs.run("readDraft", draft, c.req.raw.signal);
      return c.json(await workspace.add(withAssets(project, files)));
    })
    .get("/folders", query("path"), async (c) =>
      c.json(await listFolder(c.req.valid("query").path, projectsFolder)),
    )
    .post("/pick", body(Pick), async (c) => {
      const { kind, startIn } = c.req.valid("json");
      return c.json({ path: await host.pickPath?.(kind, startIn) });
    })
    .post("/pdf", async (c) =>
      host.printToPdf ? sendBytes(await host.printToPdf(await c.req.text())) : c.notFound(),
    );
}
