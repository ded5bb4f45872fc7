import type { Scenario } from "@casewright/schemas";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

/** What the player's file holds besides the program. */
export interface Edition {
  scenario: Scenario;
  /** The path of each picture and sound, in the order in which the page has them. */
  assets: string[];
}

/** Compressed, which also keeps the story from a glance at the page's source. It is not encrypted. */
export const packEdition = (edition: Edition): Uint8Array =>
  deflateSync(strToU8(JSON.stringify(edition)));

export const unpackEdition = (bytes: Uint8Array): Edition =>
  JSON.parse(strFromU8(inflateSync(bytes)));
