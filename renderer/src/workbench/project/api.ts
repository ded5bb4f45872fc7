import { Fault, type FaultData } from "@casewright/engine/files";
import { hc, type InferRequestType, type InferResponseType } from "hono/client";
// biome-ignore lint/style/noRestrictedImports: only the types of the routes, so no code of the back end comes along
import type { EditorApi, ProjectApi } from "../../../../app/src/server/api";

/** The back end did not answer. */
export class Unreachable extends Fault {
  constructor() {
    super({
      zh: "与 Casewright 后台的连接已断开（启动它的窗口可能被关闭了）",
      en: "the connection to Casewright's back end is lost (the window that started it may have been closed)",
    });
  }
}

/** Browsers allow 64 kB to outlive a page, and a character takes up to three bytes. */
const KEEPALIVE_CHARACTERS = 20_000;

const bytesOf = (file: Blob) =>
  file.arrayBuffer().catch(() => {
    throw new Fault({
      zh: "读不了这个文件。如果它是项目文件夹，请用“打开项目”",
      en: "this file cannot be read; if it is a project folder, use Open project",
    });
  });

/** Throws a `Fault` if the call fails. With `keepalive` it goes on if the page is closed, provided that it is small. */
async function send(address: RequestInfo | URL, { body, keepalive, ...init }: RequestInit = {}) {
  // Electron's private scheme is surest with plain bytes, and its page never closes before a save.
  const response = await fetch(address, {
    ...init,
    body: body instanceof Blob ? await bytesOf(body) : body,
    keepalive:
      keepalive && location.protocol === "http:" && `${body}`.length < KEEPALIVE_CHARACTERS,
  }).catch((error: unknown) => {
    throw init.signal?.aborted ? error : new Unreachable();
  });
  if (response.headers.has("Casewright-Fault")) {
    const { cause, ...place } = (await response.json()) as FaultData;
    throw new Fault(cause, place);
  }
  if (!response.ok) throw new Unreachable();
  return response;
}

const options = { fetch: send, headers: { "Casewright-Client": "editor" } };

// The addresses are relative, since the page's own holds the token.
export const api = hc<EditorApi>("api", options);
export const apiOf = (project = "") => hc<ProjectApi>(`api/projects/${project}`, options);

export const json = async <Reply>(call: Promise<{ json(): Promise<Reply> }>) => (await call).json();

type Calls = ReturnType<typeof apiOf>;
export type StartInfo = InferResponseType<typeof api.start.$get>;
export type ProjectInfo = InferResponseType<Calls["info"]["$get"]>;
export type DiskState = InferResponseType<Calls["state"]["$get"]>;
export type Unreadable = Extract<DiskState, { fault: object }>;
export type SaveRequest = InferRequestType<Calls["save"]["$post"]>["json"];
export type SaveResult = InferResponseType<Calls["save"]["$post"]>;
export type Version = InferResponseType<Calls["history"]["$get"]>[number];
export type Asset = InferResponseType<Calls["assets"]["$get"]>[number];
export type PickKind = InferRequestType<typeof api.pick.$post>["json"]["kind"];
export type FileFormat = InferRequestType<Calls["export"]["file"]["$post"]>["json"]["to"];
