import { Fault, printJson } from "@casewright/engine/files";
import { withTrueFormat } from "@casewright/engine/format";
import type { PurposeName } from "@casewright/engine/publish";
import type { Audience } from "@casewright/schemas";
import { packBundle } from "../store/bundle";
import type { ProjectContents } from "../store/contents";
import { oneFile } from "../store/project-layout";
import { BOOK_FORMATS } from "./book";
import type { ExportOptions, FileFormat } from "./file-format";
import { withoutMetadata } from "./metadata";
import { playerPage, screenPage } from "./player";

/** The formats that are one file. A project folder is the only other. */
export const FILE_FORMATS = {
  html: {
    extension: ".html",
    purposes: { keeper: "game", player: "game", investigator: "game" },
    refusesErrors: true,
    make: playerPage,
  },
  screen: {
    extension: ".html",
    purposes: { keeper: "screen" },
    refusesErrors: true,
    make: screenPage,
  },
  bundle: {
    extension: ".scenario.zip",
    purposes: { keeper: "bundle" },
    refusesErrors: true,
    make: packBundle,
  },
  json: {
    extension: ".json",
    purposes: { keeper: "json" },
    refusesErrors: false,
    make: ({ scenario }) => printJson(oneFile(withTrueFormat(scenario))),
  },
  ...BOOK_FORMATS,
} satisfies Record<string, FileFormat>;

export type FileFormatName = keyof typeof FILE_FORMATS;
export const FILE_FORMAT_NAMES = Object.keys(FILE_FORMATS) as FileFormatName[];

/** Every format is made through this, so that none can publish an asset's metadata. */
export async function makeFile(
  format: FileFormat,
  contents: ProjectContents,
  options: ExportOptions,
) {
  // Whoever gets a bundle may edit its drawings, and needs their layers.
  const keepsDrawings = format.purposes.keeper === "bundle";
  const readAsset = async (name: string) => {
    const bytes = await contents.readAsset(name);
    return withoutMetadata(bytes, { keepsDrawings });
  };
  const { investigator } = options;
  const ids =
    investigator === undefined ? [] : (contents.scenario.investigators ?? []).map(({ id }) => id);
  if (investigator !== undefined && !ids.includes(investigator)) {
    throw new Fault({
      zh: `没有调查员“${investigator}”。可选：${ids.join("、")}`,
      en: `there is no investigator "${investigator}". There are: ${ids.join(", ")}`,
    });
  }
  return format.make({ ...contents, readAsset }, options);
}

/** Refuses to make for players a form that holds the keeper's secrets. */
export function purposeOf(
  to: FileFormatName | "folder",
  audience: Audience,
  investigator?: string,
): PurposeName {
  const purposes: FileFormat["purposes"] =
    to === "folder" ? { keeper: "folder" } : FILE_FORMATS[to].purposes;
  const purpose = purposes[investigator === undefined ? audience : "investigator"];
  if (purpose) return purpose;
  if (purposes.player) {
    throw new Fault({
      zh: `${to} 对每位玩家都一样，不用指定调查员`,
      en: `${to} is the same for every player, so name no investigator`,
    });
  }
  throw new Fault({
    zh: `${to} 含有守秘人的全部秘密，没有给玩家的版本。给玩家的游戏请用 --to html`,
    en: `${to} holds all of the keeper's secrets, and has no version for players. Their game is --to html`,
  });
}

/** For a format that `refusesErrors`. */
export const errorsInTheWay = (count: number) => ({
  zh: `剧本有 ${count} 处错误，改正后才能这样导出`,
  en: `the scenario cannot be exported this way until its errors are mended (${count})`,
});
