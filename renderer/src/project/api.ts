import { Fault, type FaultData } from "@casewright/engine/files";

/** The back end did not answer. */
export class Unreachable extends Fault {
  constructor() {
    super({
      zh: "与 Casewright 后台的连接已断开（启动它的窗口可能被关闭了）",
      en: "the connection to Casewright's back end is lost (the window that started it may have been closed)",
    });
  }
}

interface RequestOptions {
  method?: "GET" | "POST" | "PUT" | "PATCH" | "DELETE";
  query?: Record<string, string>;
  /** Sent as JSON, unless it is a `Blob`. */
  body?: unknown;
  signal?: AbortSignal;
  /** Goes on if the page is closed, provided that it is small. */
  outlivesPage?: boolean;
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

/** Calls `api/PATH` and throws a `Fault` if it fails. The address is relative: the page's own holds the token. */
export async function request(path: string, options: RequestOptions = {}): Promise<Response> {
  const { body, query, signal, method = body === undefined ? "GET" : "POST" } = options;
  // Electron's private scheme is surest with plain bytes, and its page never closes before a save.
  const payload = body instanceof Blob ? await bytesOf(body) : JSON.stringify(body);
  const mayOutlive = options.outlivesPage && location.protocol === "http:";
  const response = await fetch(`api/${path}${query ? `?${new URLSearchParams(query)}` : ""}`, {
    method,
    signal,
    headers: { "Casewright-Client": "editor" },
    body: payload,
    keepalive: mayOutlive && `${payload}`.length < KEEPALIVE_CHARACTERS,
  }).catch((error: unknown) => {
    throw signal?.aborted ? error : new Unreachable();
  });
  if (response.headers.has("Casewright-Fault")) {
    const { cause, ...place } = (await response.json()) as FaultData;
    throw new Fault(cause, place);
  }
  if (!response.ok) throw new Unreachable();
  return response;
}

export async function api<Result = void>(path: string, options?: RequestOptions): Promise<Result> {
  return (await request(path, options)).json();
}
