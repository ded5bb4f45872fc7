import { Hono } from "hono";
import parseRange from "range-parser";
import { addAsset, listAssets, readAsset } from "../../store/assets";
import { mediaType } from "../../store/media-type";
import { bytesOf, type InProject, query, sendBytes } from "../backend";

/** A sound cannot be wound or looped, nor in Electron always played, unless it is served in parts. */
function sendRange(bytes: Uint8Array, type = "application/octet-stream", wanted = ""): Response {
  const send = (body: Uint8Array, status: number, range?: string) => {
    const headers = {
      "Content-Type": type,
      "Content-Length": `${body.length}`,
      "Accept-Ranges": "bytes",
    };
    const part = range && { "Content-Range": `bytes ${range}/${bytes.length}` };
    return sendBytes(body, { ...headers, ...part }, status);
  };
  const ranges = parseRange(bytes.length, wanted);
  if (ranges === -1) return send(new Uint8Array(), 416, "*");
  if (ranges === -2 || !ranges[0] || ranges.length > 1) return send(bytes, 200);
  const { start, end } = ranges[0];
  return send(bytes.subarray(start, end + 1), 206, `${start}-${end}`);
}

export const assetRoutes = new Hono<InProject>()
  .get("/assets", async (c) => c.json(await listAssets(c.var.project.place.root)))
  .get("/asset", query("name"), async (c) => {
    const { name } = c.req.valid("query");
    const bytes = await readAsset(c.var.project.place.root, name);
    return sendRange(bytes, mediaType(name), c.req.header("Range"));
  })
  .post("/asset", query("name"), async (c) =>
    c.json(await addAsset(c.var.project.place.root, c.req.valid("query").name, await bytesOf(c))),
  );
