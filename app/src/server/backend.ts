import type { Context, Env } from "hono";
import { createMiddleware } from "hono/factory";
import { validator } from "hono/validator";
import type { z } from "zod";
import type { OpenProject, ProjectInfo } from "../store/open-project";
import { checkShape } from "../store/read-file";
import { Workspace } from "../store/workspace";
import type { Host } from "./host";
import { Jobs } from "./jobs";

/** What every route is given. */
export interface Backend {
  host: Host;
  workspace: Workspace;
  jobs: Jobs;
  /** The project named at launch, which the editor opens straight away. */
  given?: ProjectInfo;
}

export const createBackend = (host: Host): Backend => ({
  host,
  workspace: new Workspace(host.userDataFolder, host.projectsFolder),
  jobs: new Jobs(host.workerFile),
});

/** What the routes under `projects/:id` are given. */
export type InProject = { Variables: { project: OpenProject } };

/** Checks a request's body. The editor's client takes the type from here. */
export const body = <Shape>(schema: z.ZodType<Shape>) =>
  createMiddleware<Env, string, { in: { json: Shape }; out: { json: Shape } }>(async (c, next) => {
    c.req.addValidatedData("json", checkShape(await c.req.json(), schema) as object);
    await next();
  });

/** Takes one text from a request's query. */
export const query = <Name extends string>(name: Name) =>
  validator("query", (given) => ({ [name]: `${given[name] ?? ""}` }) as Record<Name, string>);

export const bytesOf = async (c: Context): Promise<Buffer> =>
  Buffer.from(await c.req.arrayBuffer());

export const sendBytes = (
  data: Uint8Array | string,
  headers: Record<string, string> = {},
  status = 200,
) =>
  new Response(data as Uint8Array<ArrayBuffer> | string, {
    status,
    headers: { "Content-Type": "application/octet-stream", ...headers },
  });
