import { applyDelta, type Delta } from "@casewright/engine/files";
import type { Project, Save } from "@casewright/schemas";
import { Hono } from "hono";
import { z } from "zod";
import { VERSION_REASONS } from "../../store/history";
import { sha256 } from "../../store/paths";
import { checkShape } from "../../store/read-file";
import { freeFolder } from "../../store/workspace";
import { type Backend, body, type InProject, query, sendBytes } from "../backend";

const Fields = z.record(z.string(), z.unknown());
const Draft = z.object({ scenario: Fields, walkthroughs: Fields }) as unknown as z.ZodType<Project>;
const Change = z.object({ revision: z.string(), delta: z.custom<Delta>() });
const Repair = z.object({ text: z.string(), replaces: z.string() });
const Kept = Change.extend({ reason: z.enum(VERSION_REASONS) });
const named = query("name");

/** Reading, saving, mending and the history of an open project. */
export const projectRoutes = ({ workspace }: Backend) =>
  new Hono<InProject>()
    .get("/info", (c) => c.json(c.var.project.info))
    .get("/state", query("known"), async (c) =>
      c.json(await c.var.project.state(c.req.valid("query").known)),
    )
    .post("/save", body(Change), async (c) => c.json(await c.var.project.save(c.req.valid("json"))))
    .post("/copy", body(z.object({ parent: z.string(), project: Draft })), async (c) => {
      const { parent, project } = c.req.valid("json");
      const path = await freeFolder(parent, project.scenario.title);
      await c.var.project.saveCopy(path, project);
      return c.json(await workspace.open(path));
    })
    .get("/raw", named, async (c) => {
      const bytes = await c.var.project.readRaw(c.req.valid("query").name);
      return sendBytes(bytes, { ETag: sha256(bytes) });
    })
    .put("/raw", named, body(Repair), async (c) => {
      const { text, replaces } = c.req.valid("json");
      await c.var.project.mend(c.req.valid("query").name, text, replaces);
      return c.json(null);
    })
    .get("/history", async (c) => c.json(await c.var.project.history.list()))
    .get("/version", named, async (c) =>
      c.json(await c.var.project.history.read(c.req.valid("query").name)),
    )
    .post("/history", body(Kept), async (c) => {
      const { revision, delta, reason } = c.req.valid("json");
      const base = c.var.project.loadedAt(revision);
      const stale = !base && revision !== "";
      if (!stale)
        await c.var.project.history.add(checkShape(applyDelta(base, delta), Draft), reason);
      return c.json({ stale });
    });

/** Its saves of play. */
export const slotRoutes = new Hono<InProject>()
  .get("/slots", async (c) => c.json(await c.var.project.slots.list()))
  .get("/slot", named, async (c) =>
    c.json(await c.var.project.slots.read(c.req.valid("query").name)),
  )
  .put("/slot", named, body(z.custom<Save>()), async (c) => {
    await c.var.project.slots.write(c.req.valid("query").name, c.req.valid("json"));
    return c.json(null);
  })
  .delete("/slot", named, async (c) => {
    await c.var.project.slots.remove(c.req.valid("query").name);
    return c.json(null);
  });
