import { getLanguage } from "../i18n";
import { download, flushSave, pickPath, projectApi, projectRequest } from "../project";

/** Downloads the project in one of the back end's file formats. Returns the file's name. */
export async function exportFile(
  to: string,
  audience: "keeper" | "player" = "keeper",
): Promise<string> {
  await flushSave();
  const response = await projectRequest("export/file", {
    body: { to, audience, language: getLanguage() },
  });
  const name =
    new URLSearchParams(response.headers.get("Casewright-File-Name") ?? "").get("name") ?? to;
  download(name, await response.blob());
  return name;
}

/** Asks where, and writes a project folder there. Returns its path, unless cancelled. */
export async function exportFolder(): Promise<string | undefined> {
  await flushSave();
  const parent = await pickPath("folder");
  return parent && projectApi<string>("export/folder", { body: { parent } });
}
