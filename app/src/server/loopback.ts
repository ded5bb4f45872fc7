import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";

type Fetch = (request: Request) => Response | Promise<Response>;

/**
 * Serves `handle` on 127.0.0.1, under a path that is a secret of this launch. A path is used rather
 * than a cookie, since a cookie would also go to every other port of this machine.
 */
export async function listenOnLoopback(handle: Fetch, port: number) {
  const prefix = Buffer.from(`/${randomBytes(16).toString("hex")}/`);
  const hosts = new Set<string>();

  const fetch: Fetch = (request) => {
    const url = new URL(request.url);
    const host = request.headers.get("host") ?? "";
    const origin = request.headers.get("origin");
    const offered = Buffer.from(url.pathname.slice(0, prefix.length));
    const allowed =
      hosts.has(host) &&
      (origin === null || origin === `http://${host}`) &&
      offered.length === prefix.length &&
      timingSafeEqual(offered, prefix);
    if (!allowed) {
      const advice =
        "请打开 casewright 启动时显示的完整地址。\nOpen the whole address that casewright printed.\n";
      return new Response(advice, { status: 403 });
    }
    url.pathname = url.pathname.slice(prefix.length - 1);
    return handle(new Request(url, request));
  };

  const server = createAdaptorServer({ fetch, overrideGlobalObjects: true });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const bound = (server.address() as AddressInfo).port;
  hosts.add(`127.0.0.1:${bound}`).add(`localhost:${bound}`);
  return { server, address: `http://127.0.0.1:${bound}${prefix}` };
}
