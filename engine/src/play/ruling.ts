/** Players do what no one wrote down. A ruling is the keeper's answer: one commit, which settles as any other. */
import type { Address, Command, Effect } from "@casewright/schemas";
import { compileEffects, known, type Move, type SlotKind, setOp } from "../program";
import { holds } from "./evaluate";
import type { State } from "./state";

export interface Ruling {
  do: "rule";
  /** The member whom its effects mean. */
  who?: string;
  /** A number to set, past what any effect could. */
  set?: { kind: SlotKind; id: string; word: string; value: number };
  then?: Effect[];
  /** An exit or action that goes ahead, though it is blocked or spent. */
  allow?: Command;
}

const NOWHERE_WRITTEN: Address = { table: "head", index: 0, path: [] };

/** Throws `UnknownReference` if it names what the scenario lacks. */
export function moveOfRuling(state: State, ruling: Ruling): Pick<Move, "timing" | "body"> {
  const { program } = state;
  const { set, allow } = ruling;
  if (allow) {
    const wanted = JSON.stringify(allow);
    const isMeant = ({ command, scope }: Move) =>
      JSON.stringify(command) === wanted && holds(state, scope);
    return known(program.moves.find(isMeant), wanted);
  }
  const body = compileEffects(program, ruling, "then", NOWHERE_WRITTEN);
  if (!set) return { timing: [], body };
  const slot = known(program.slots.find(set.kind, set.id, set.word), set.id);
  return { timing: [], body: [setOp(NOWHERE_WRITTEN, slot, set.value), ...body] };
}
