import type { PurposeName } from "@casewright/engine/publish";
import type { Audience } from "@casewright/schemas";
import type { ProjectContents } from "../store/contents";

export interface ExportOptions {
  audience: Audience;
  /** The one investigator whose player it is for. The audience is then `player`. */
  investigator?: string;
  /** Holds the built `player/` and `screen/`. */
  distFolder: string;
}

type Output = Uint8Array | string;

export interface FileFormat {
  extension: string;
  /** What it is to each audience. One that holds secrets is nothing to a player. */
  purposes: { keeper: PurposeName; player?: PurposeName; investigator?: PurposeName };
  /** What is made to be played is not made from a scenario with errors. */
  refusesErrors: boolean;
  make(contents: ProjectContents, options: ExportOptions): Output | Promise<Output>;
}
