import { join } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import { UserFile } from "../../store/user-file";
import { type Backend, bodyOf, projectOf, queryOf } from "../backend";

const Settings = z.record(z.string(), z.unknown());

/** What belongs to the user rather than to a project: settings, and saves of play. */
export function userDataRoutes(backend: Backend) {
  const settings = new UserFile(join(backend.host.userDataFolder, "settings.json"), Settings, {});
  return new Hono()
    .get("/settings", async (c) => {
      const all = await settings.read();
      backend.host.onSettings?.(all);
      return c.json(all);
    })
    .patch("/settings", async (c) => {
      const changed = await bodyOf(c, Settings);
      backend.host.onSettings?.(changed);
      await settings.update((old) => ({ ...old, ...changed }));
      return c.json(null);
    })
    .get("/projects/:id/slots", async (c) => c.json(await projectOf(backend, c).slots.list()))
    .get("/projects/:id/slot", async (c) =>
      c.json(await projectOf(backend, c).slots.read(queryOf(c, "name"))),
    )
    .put("/projects/:id/slot", async (c) => {
      await projectOf(backend, c).slots.write(queryOf(c, "name"), await c.req.json());
      return c.json(null);
    })
    .delete("/projects/:id/slot", async (c) => {
      await projectOf(backend, c).slots.remove(queryOf(c, "name"));
      return c.json(null);
    });
}
