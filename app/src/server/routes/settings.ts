import { join } from "node:path";
import { Hono } from "hono";
import { z } from "zod";
import { UserFile } from "../../store/user-file";
import { type Backend, body } from "../backend";

const Settings = z.record(z.string(), z.unknown());

export function settingsRoutes({ host }: Backend) {
  const settings = new UserFile(join(host.userDataFolder, "settings.json"), Settings, {});
  return new Hono()
    .get("/", async (c) => {
      const all = await settings.read();
      host.onSettings?.(all);
      return c.json(all);
    })
    .patch("/", body(Settings), async (c) => {
      const changed = c.req.valid("json");
      host.onSettings?.(changed);
      await settings.update((old) => ({ ...old, ...changed }));
      return c.json(null);
    });
}
