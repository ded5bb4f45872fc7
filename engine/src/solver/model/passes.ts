/** What must hold wherever the party stands, because every way there asks for it and nothing undoes it. */
import { entry } from "../../collections";
import { LOCATION, type Op, PLAYERS_PLACE, type Test } from "../../program";
import { partsOf, type Survey } from "./survey";

/** Whether nothing can undo it, once it holds. */
export function lasts(survey: Survey, test: Test): boolean {
  if (test.op === "count") return test.of.every((part) => lasts(survey, part));
  if (test.op !== "range") return false;
  const { slot, low, high } = test;
  const { min, max } = survey.program.slots.at(slot);
  const keeps = (op: Op) => {
    const value = op.op === "set" ? op.value : op.op === "move" ? op.to : PLAYERS_PLACE;
    return value !== PLAYERS_PLACE && value >= low && value <= high;
  };
  const drift = survey.drift(slot);
  return (
    survey.writersOf(slot).every(keeps) ||
    (drift === 1 && high >= max) ||
    (drift === -1 && low <= min)
  );
}

/** By location. One that no exit or effect leads to is left out. */
export function passesOf(survey: Survey): Map<number, Test[]> {
  const { moves, slots } = survey.program;
  const tests = new Map<string, Test>();
  const ways = new Map<number, { to: number; asks: string[] }[]>();
  const walked = new Set<Op>();
  for (const { kind, scope, need, body } of moves) {
    const op = kind === "exit" ? body.find((each) => each.op === "travel") : undefined;
    if (op?.op !== "travel") continue;
    walked.add(op);
    const lasting = partsOf(need).filter((part) => lasts(survey, part));
    for (const part of lasting) tests.set(JSON.stringify(part), part);
    const asks = lasting.map((part) => JSON.stringify(part));
    for (const room of survey.homesOf(scope)) entry(ways, room, () => []).push({ to: op.to, asks });
  }
  const jumps = survey
    .writersOf(LOCATION)
    .flatMap((op) => (op.op === "travel" && !walked.has(op) ? op.to : []));
  const waiting = [slots.at(LOCATION).initial, ...jumps];
  const known = new Map(waiting.map((room): [number, string[]] => [room, []]));
  for (let room = waiting.pop(); room !== undefined; room = waiting.pop()) {
    for (const { to, asks } of ways.get(room) ?? []) {
      const brought = new Set([...(known.get(room) ?? []), ...asks]);
      const before = known.get(to);
      const after = before?.filter((key) => brought.has(key)) ?? [...brought];
      if (after.length === before?.length) continue;
      known.set(to, after);
      waiting.push(to);
    }
  }
  return new Map(
    [...known].map(([room, keys]) => [room, keys.map((key) => tests.get(key) as Test)]),
  );
}
