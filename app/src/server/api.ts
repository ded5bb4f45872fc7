/** The routes. Hono's client derives the editor's calls from these two types, so no contract is written twice. */
import { Hono } from "hono";
import type { Backend, InProject } from "./backend";
import { assetRoutes } from "./routes/assets";
import { exportRoutes } from "./routes/export";
import { keeperRoutes } from "./routes/keeper";
import { projectRoutes, slotRoutes } from "./routes/project";
import { settingsRoutes } from "./routes/settings";
import { startRoutes } from "./routes/start";

export const editorApi = (backend: Backend) =>
  new Hono()
    .route("/", startRoutes(backend))
    .route("/settings", settingsRoutes(backend))
    .route("/keeper", keeperRoutes(backend));

/** Only a project that the user has opened can be reached. */
export const projectApi = (backend: Backend) =>
  new Hono<InProject>()
    .use(async (c, next) => {
      c.set("project", backend.workspace.get(c.req.param("id") ?? ""));
      await next();
    })
    .route("/", projectRoutes(backend))
    .route("/", slotRoutes)
    .route("/", assetRoutes)
    .route("/export", exportRoutes(backend));

export type EditorApi = ReturnType<typeof editorApi>;
export type ProjectApi = ReturnType<typeof projectApi>;
