import { Hono } from "hono";
import { type Backend, sendBytes } from "../backend";

export const printRoutes = ({ host }: Backend) =>
  new Hono().post("/pdf", async (c) =>
    host.printToPdf ? sendBytes(await host.printToPdf(await c.req.text())) : c.notFound(),
  );
