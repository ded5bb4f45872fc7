import { Hono } from "hono";
import { getMimeType, mimes } from "hono/utils/mime";
import { addAsset, listAssets, readAsset, removeAsset } from "../../store/assets";
import { type Backend, bytesOf, projectOf, queryOf, sendBytes } from "../backend";

const TYPES = {
  ...mimes,
  wav: "audio/wav",
  ogg: "audio/ogg",
  m4a: "audio/mp4",
  flac: "audio/flac",
};

/** Only pictures and sounds are served as what they are, so no asset can be loaded as a script or a page. */
function mediaType(name: string): string | undefined {
  const type = getMimeType(name.toLowerCase(), TYPES);
  return type && /^(image|audio|video)\//.test(type) ? type : undefined;
}

export function assetRoutes(backend: Backend) {
  return new Hono()
    .basePath("/projects/:id")
    .get("/assets", async (c) => c.json(await listAssets(projectOf(backend, c).place.root)))
    .get("/asset", async (c) => {
      const name = queryOf(c, "name");
      return sendBytes(await readAsset(projectOf(backend, c).place.root, name), mediaType(name));
    })
    .post("/asset", async (c) =>
      c.json(
        await addAsset(projectOf(backend, c).place.root, queryOf(c, "name"), await bytesOf(c)),
      ),
    )
    .delete("/asset", async (c) => {
      await removeAsset(projectOf(backend, c).place.root, queryOf(c, "name"));
      return c.json(null);
    });
}
