import { type Delta, VERSION_REASONS } from "@casewright/engine/files";
import type { Project } from "@casewright/schemas";
import { Hono } from "hono";
import { z } from "zod";
import { sha256 } from "../../store/paths";
import { freeFolder } from "../../store/workspace";
import { type Backend, bodyOf, projectOf, queryOf, sendBytes } from "../backend";

const Fields = z.record(z.string(), z.unknown());
const Draft = z.object({ scenario: Fields, walkthroughs: Fields }) as unknown as z.ZodType<Project>;

/** Reading, saving, mending and the history of an open project. */
export function projectRoutes(backend: Backend) {
  const { workspace } = backend;
  return new Hono()
    .basePath("/projects/:id")
    .get("/info", (c) => c.json(projectOf(backend, c).info))
    .get("/state", async (c) => c.json(await projectOf(backend, c).state(c.req.query("known"))))
    .post("/save", async (c) => {
      const request = await bodyOf(c, z.object({ revision: z.string(), delta: z.custom<Delta>() }));
      return c.json(await projectOf(backend, c).save(request));
    })
    .post("/copy", async (c) => {
      const { parent, project } = await bodyOf(c, z.object({ parent: z.string(), project: Draft }));
      const path = await freeFolder(parent, project.scenario.title);
      await projectOf(backend, c).saveCopy(path, project);
      return c.json(await workspace.open(path));
    })
    .get("/raw", async (c) => {
      const bytes = await projectOf(backend, c).readRaw(queryOf(c, "name"));
      const response = sendBytes(bytes);
      response.headers.set("ETag", sha256(bytes));
      return response;
    })
    .put("/raw", async (c) => {
      const { text, replaces } = await bodyOf(
        c,
        z.object({ text: z.string(), replaces: z.string() }),
      );
      await projectOf(backend, c).mend(queryOf(c, "name"), text, replaces);
      return c.json(null);
    })
    .get("/history", async (c) => c.json(await projectOf(backend, c).history.list()))
    .get("/version", async (c) =>
      c.json(await projectOf(backend, c).history.read(queryOf(c, "name"))),
    )
    .post("/history", async (c) => {
      const { project, reason } = await bodyOf(
        c,
        z.object({ project: Draft, reason: z.enum(VERSION_REASONS) }),
      );
      await projectOf(backend, c).history.add(project, reason);
      return c.json(null);
    });
}
