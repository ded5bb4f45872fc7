import type { Audience } from "@casewright/schemas";
import { zipSync } from "fflate";
import { download } from "../../ui/download";
import {
  api,
  type FileFormat,
  flushSave,
  isDesktop,
  json,
  pickPath,
  projectApi,
} from "../../workbench";
import { printPage, readyToPrint } from "./print-page";
import { useRunning } from "./running";
import { svgToPng } from "./svg-to-png";

export async function requestFile(
  order: { to: FileFormat; audience: Audience; investigator?: string; job?: string },
  signal?: AbortSignal,
  routes = projectApi().export,
) {
  await flushSave();
  const response = await routes.file.$post({ json: order }, { init: { signal } });
  const name =
    new URLSearchParams(response.headers.get("Casewright-File-Name") ?? "").get("name") ?? order.to;
  return { name, data: await response.blob() };
}

/** As a part of the export that is under way. */
function makeFile(to: FileFormat, audience: Audience, investigator?: string) {
  const { job } = useRunning.getState();
  return requestFile({ to, audience, investigator, job: job?.id }, job?.stop.signal, job?.api);
}

/** Downloads the project in one of the back end's file formats. Returns the file's name. */
export async function exportFile(
  to: FileFormat,
  audience: Audience,
  investigator?: string,
): Promise<string> {
  const { name, data } = await makeFile(to, audience, investigator);
  download(name, data);
  return name;
}

/** Downloads a ZIP that holds a file for each investigator's player. */
export async function exportForEach(to: FileFormat, investigators: string[]): Promise<string> {
  const files: Record<string, Uint8Array> = {};
  let archive = "";
  for (const [position, investigator] of investigators.entries()) {
    const { name, data } = await makeFile(to, "player", investigator);
    files[name in files ? `${position + 1} ${name}` : name] = new Uint8Array(
      await data.arrayBuffer(),
    );
    archive = `${name.slice(0, name.lastIndexOf(" - "))}.zip`;
  }
  download(archive, new Blob([zipSync(files)]));
  return archive;
}

export async function exportMapPng(audience: Audience): Promise<string> {
  const svg = await makeFile("svg", audience);
  const name = svg.name.replace(/svg$/, "png");
  download(name, await svgToPng(await svg.data.text()));
  return name;
}

/** The desktop app writes the PDF. A browser opens its print dialog, which can. */
export async function printBook(
  audience: Audience,
  investigator?: string,
): Promise<string | undefined> {
  const { name, data } = await makeFile("print", audience, investigator);
  const stem = name.replace(/\.html$/, "");
  const view = await readyToPrint(await data.text());
  useRunning.getState().job?.stop.signal.throwIfAborted();
  if (!isDesktop()) return void printPage(view, stem);
  const body = `<!doctype html>${view.document.documentElement.outerHTML}`;
  download(`${stem}.pdf`, await (await api.pdf.$post({}, { init: { body } })).blob());
  return `${stem}.pdf`;
}

/** Asks where, and writes a project folder there. Returns its path, unless cancelled. */
export async function exportFolder(): Promise<string | undefined> {
  await flushSave();
  const parent = await pickPath("folder");
  return parent && json(projectApi().export.folder.$post({ json: { parent } }));
}
