import { Hono } from "hono";
import { addAsset, listAssets, readAsset } from "../../store/assets";
import { mediaType } from "../../store/media-type";
import { type Backend, bytesOf, projectOf, queryOf, sendBytes } from "../backend";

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
    );
}
