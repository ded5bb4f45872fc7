import type { ProjectInfo } from "@casewright/engine/files";
import type { Context } from "hono";
import type { z } from "zod";
import { checkShape } from "../store/read-file";
import { Workspace } from "../store/workspace";
import type { Host } from "./host";

/** What every route is given. */
export interface Backend {
  host: Host;
  workspace: Workspace;
  /** The project named at launch, which the editor opens straight away. */
  given?: ProjectInfo;
}

export const createBackend = (host: Host): Backend => ({
  host,
  workspace: new Workspace(host.userDataFolder, host.projectsFolder),
});

/** The open project that a route's `:id` names. */
export const projectOf = ({ workspace }: Backend, c: Context) =>
  workspace.get(c.req.param("id") ?? "");

export const bodyOf = async <T>(c: Context, schema: z.ZodType<T>): Promise<T> =>
  checkShape(await c.req.json(), schema);

export const queryOf = (c: Context, name: string): string => c.req.query(name) ?? "";

export const bytesOf = async (c: Context): Promise<Buffer> =>
  Buffer.from(await c.req.arrayBuffer());

export const sendBytes = (data: Uint8Array | string, type = "application/octet-stream") =>
  new Response(data, { headers: { "Content-Type": type } });
