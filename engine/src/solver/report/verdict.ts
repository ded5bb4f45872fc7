import type { Address, Condition, Walkthrough } from "@casewright/schemas";

/** Something in the way: the record or field, and the parts of its condition that cannot hold. */
export interface Obstacle {
  at: Address;
  missing: Condition[];
}

/** A lock that never opens, and not merely because another does not. */
export interface Cause extends Obstacle {
  /** The other locks that stay shut with it, nearest first. */
  locks: Obstacle[];
  /** The endings and content, by name, that lie behind it. */
  behind: string[];
}

export interface Finding {
  /** Null if it was not settled within the budget. */
  found: boolean | null;
  walkthrough?: Walkthrough;
}

/** The walkthrough's last step is the point of no return. */
export interface DeadEnd extends Finding {
  /** What stands between that position and an ending or a win, where that could be traced. */
  obstacles?: Obstacle[];
  /** Items and facts among the obstacles that the player had not yet got when taking the last step. */
  left_behind?: string[];
  /** The skill of a check that failed in the last step. */
  failed_skill?: string;
}

export interface Doom extends DeadEnd {
  /** Whether the last step is shown to spring a trap, or only to leave too little time, HP or SAN. A trap is reported first. */
  cause?: "trap" | "time";
  /** With the cause `time`: whether it is proved that no step springs a trap. */
  trap_free?: boolean;
}

/** An exit, action or page that can spring a trap. The walkthrough ends with that step. */
export interface Trap extends Omit<DeadEnd, "found"> {
  kind: "stuck" | "doomed";
  at: Address;
  walkthrough: Walkthrough;
}

/** A question that play can reach, and whose answer no clue gives. */
export interface Riddle {
  prompt: string;
  at: Address;
}

export interface Luckless extends Finding {
  /** Checks of which the win needs at least one. */
  hangs_on?: Address[];
}

/** Null means not settled within the budget; anything else is certain. */
export interface Verdict {
  investigator: string;
  endings: Record<string, { reachable: boolean | null; walkthrough?: Walkthrough }>;
  /** Ids of locations, facts and beats, and pages as `EVENT#2`. */
  unreachable: string[];
  unsettled: string[];
  stuck: DeadEnd;
  doomed: Doom;
  traps: Trap[];
  /** Whether it is proved that `traps` leaves none out. */
  all_traps: boolean;
  /** The prompts of `riddles`. Everything here takes the players to know their answers. */
  assumes: string[];
  riddles: Riddle[];
  luckless: Luckless;
  win_chance: { low: number; high: number };
  complete: boolean;
  /** Why each unreachable ending or piece of content is so, where that could be traced. */
  obstacles: Record<string, Obstacle[]>;
  /** The same, led by the cause: each name stands under one at most. */
  causes: Cause[];
  /** If not complete: the variables and records with the most values to tell apart, worst first. */
  hard: string[];
}

export type Stage = "bounds" | "endings" | "content" | "proofs" | "positions" | "traps" | "chance";
