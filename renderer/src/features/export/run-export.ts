import type { Audience } from "@casewright/schemas";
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
import { printPage } from "./print-page";
import { svgToPng } from "./svg-to-png";

async function make(to: FileFormat, audience: Audience) {
  await flushSave();
  const response = await projectApi().export.file.$post({ json: { to, audience } });
  const name =
    new URLSearchParams(response.headers.get("Casewright-File-Name") ?? "").get("name") ?? to;
  return { name, data: await response.blob() };
}

/** Downloads the project in one of the back end's file formats. Returns the file's name. */
export async function exportFile(to: FileFormat, audience: Audience): Promise<string> {
  const { name, data } = await make(to, audience);
  download(name, data);
  return name;
}

export async function exportMapPng(audience: Audience): Promise<string> {
  const svg = await make("svg", audience);
  const name = svg.name.replace(/svg$/, "png");
  download(name, await svgToPng(await svg.data.text()));
  return name;
}

/** The desktop app writes the PDF. A browser opens its print dialog, which can. */
export async function printBook(audience: Audience): Promise<string | undefined> {
  const { name, data } = await make("print", audience);
  const stem = name.replace(/\.html$/, "");
  if (!isDesktop()) return void (await printPage(await data.text(), stem));
  download(`${stem}.pdf`, await (await api.pdf.$post({}, { init: { body: data } })).blob());
  return `${stem}.pdf`;
}

/** Asks where, and writes a project folder there. Returns its path, unless cancelled. */
export async function exportFolder(): Promise<string | undefined> {
  await flushSave();
  const parent = await pickPath("folder");
  return parent && json(projectApi().export.folder.$post({ json: { parent } }));
}
