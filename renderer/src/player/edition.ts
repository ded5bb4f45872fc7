/** The scenario and the assets that the page carries. */

import { assetFile, languageOf } from "@casewright/engine/format";
import { unpackEdition } from "@casewright/engine/publish";
import { translatorOf } from "@casewright/schemas";
import { MESSAGES } from "./messages";

const packed = atob(document.getElementById("edition")?.textContent ?? "");
const edition = unpackEdition(Uint8Array.from(packed, (byte) => byte.charCodeAt(0)));

export const { scenario } = edition;
export const language = languageOf(scenario);
export const t = translatorOf(MESSAGES, () => language);

const addresses = new Map(
  [...document.querySelectorAll("[data-asset]")].map((holder, position) => [
    edition.assets[position],
    holder.textContent,
  ]),
);

export const assetUrl = (path: string) => addresses.get(assetFile(path)) ?? undefined;
