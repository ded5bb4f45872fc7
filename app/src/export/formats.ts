import { printJson } from "@casewright/engine/files";
import type { Language } from "@casewright/schemas";
import { packBundle } from "../store/bundle";
import { oneFile } from "../store/project-layout";
import type { ProjectContents } from "../store/read-project";
import { BOOK_FORMATS } from "./book";

export const AUDIENCES = ["keeper", "player"] as const;

export interface ExportOptions {
  audience: (typeof AUDIENCES)[number];
  language: Language;
}

type Output = Uint8Array | string;

export interface FileFormat {
  extension: string;
  /** What is made to be played is not made from a scenario with errors. */
  refusesErrors: boolean;
  make(contents: ProjectContents, options: ExportOptions): Output | Promise<Output>;
}

/** The formats that are one file. A project folder is the only other. */
export const FILE_FORMATS = {
  bundle: { extension: ".scenario.zip", refusesErrors: true, make: packBundle },
  json: {
    extension: ".json",
    refusesErrors: false,
    make: ({ scenario }) => printJson(oneFile(scenario)),
  },
  ...BOOK_FORMATS,
} satisfies Record<string, FileFormat>;

export type FileFormatName = keyof typeof FILE_FORMATS;
export const FILE_FORMAT_NAMES = Object.keys(FILE_FORMATS) as FileFormatName[];
