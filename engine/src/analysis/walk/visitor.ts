import type {
  Audience,
  Check,
  Effect,
  Holding,
  Path,
  Role,
  TaggedCondition,
  TaggedEffect,
} from "@casewright/schemas";

export interface Reference {
  id: string;
  /** The part of a mark after the colon, or a self switch's letter. */
  word?: string;
  path: Path;
  role: Role;
  /** A mention neither tests nor changes the state of a game. */
  access: "read" | "write" | "mention";
  /** For a flag: what a write makes it, or what a read needs it to be. */
  on?: boolean;
  /** For a move or an `at` condition: the other end, that is, the place of a subject or the reverse. */
  other?: string | null;
}

export interface TextField {
  path: Path;
  text: string;
  audience: Audience;
}

export interface Visitor {
  reference?(reference: Reference): void;
  text?(field: TextField): void;
  asset?(name: string, path: Path): void;
  skill?(name: string, path: Path, use: NonNullable<Holding["skill"]>): void;
  dice?(text: string, path: Path): void;
  check?(check: Partial<Check>, path: Path): void;
  condition?(condition: TaggedCondition, path: Path): void;
  effect?(effect: TaggedEffect, path: Path): void;
  list?(effects: readonly Effect[], path: Path): void;
}
