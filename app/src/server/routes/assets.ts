import { Hono } from "hono";
import parseRange from "range-parser";
import { addAsset, listAssets, readAsset } from "../../store/assets";
import { mediaType } from "../../store/media-type";
import { type Backend, bytesOf, projectOf, queryOf } from "../backend";

/** A sound cannot be wound or looped, nor in Electron always played, unless it is served in parts. */
function sendRange(bytes: Uint8Array, type = "application/octet-stream", wanted = ""): Response {
  const send = (body: Uint8Array, status: number, range?: string) =>
    new Response(body, {
      status,
      headers: {
        "Content-Type": type,
        "Content-Length": `${body.length}`,
        "Accept-Ranges": "bytes",
        ...(range && { "Content-Range": `bytes ${range}/${bytes.length}` }),
      },
    });
  const ranges = parseRange(bytes.length, wanted);
  if (ranges === -1) return send(new Uint8Array(), 416, "*");
  if (ranges === -2 || !ranges[0] || ranges.length > 1) return send(bytes, 200);
  const { start, end } = ranges[0];
  return send(bytes.subarray(start, end + 1), 206, `${start}-${end}`);
}

export function assetRoutes(backend: Backend) {
  return new Hono()
    .basePath("/projects/:id")
    .get("/assets", async (c) => c.json(await listAssets(projectOf(backend, c).place.root)))
    .get("/asset", async (c) => {
      const name = queryOf(c, "name");
      const bytes = await readAsset(projectOf(backend, c).place.root, name);
      return sendRange(bytes, mediaType(name), c.req.header("Range"));
    })
    .post("/asset", async (c) =>
      c.json(
        await addAsset(projectOf(backend, c).place.root, queryOf(c, "name"), await bytesOf(c)),
      ),
    );
}
