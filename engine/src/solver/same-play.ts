import type { Scenario } from "@casewright/schemas";
import { entry } from "../collections";
import { compile, type PartyIds, type Program } from "../program";

/**
 * Fields of the compiled program that only reach the eye, or lead back to the author's records.
 * Any other field counts, so one that is added later can at worst make a verdict stale too soon.
 */
const WORDING = new Set(["record", "description", "telling", "refusal", "needsLook"]);

/** Only for the two last compared: the editor's undo steps keep hundreds of scenarios alive. */
const programs = new Map<Scenario, Map<string, Program>>();

function compiled(scenario: Scenario, party: string[]): Program {
  const known = programs.get(scenario) ?? new Map<string, Program>();
  programs.set(scenario, known);
  return entry(known, party.join(" "), () => compile(scenario, party));
}

/** All of a program that a verdict rests on. */
const playOf = ({
  slots,
  moves,
  reactions,
  closing,
  rooms,
  things,
  scenes,
  endings,
  scenario,
}: Program) => ({
  slots: slots.info,
  moves,
  reactions,
  closing,
  places: [...rooms, ...things],
  scenes: [...scenes],
  endings: endings.map(({ id, win }) => [id, win]),
  clock: scenario.clock,
});

/**
 * Whether a party's verdict on one scenario holds for the other, addresses and
 * walkthroughs included. Both must be free of errors.
 */
export function playsTheSame(a: Scenario, b: Scenario, members: PartyIds): boolean {
  if (a === b) return true;
  const party = [members].flat();
  const has = ({ investigators = [] }: Scenario) =>
    party.every((member) => investigators.some(({ id }) => id === member));
  if (!has(a) || !has(b)) return false;
  for (const known of programs.keys()) if (known !== a && known !== b) programs.delete(known);
  // Lists are shared and may lead back to themselves, so each pair is looked into once.
  const partners = new Map<object, object>();
  const pairs: [unknown, unknown][] = [[playOf(compiled(a, party)), playOf(compiled(b, party))]];
  for (let pair = pairs.pop(); pair; pair = pairs.pop()) {
    const [left, right] = pair;
    if (left === right) continue;
    if (typeof left !== "object" || typeof right !== "object" || !left || !right) return false;
    if (partners.get(left) === right) continue;
    partners.set(left, right);
    for (const key of Object.keys({ ...left, ...right })) {
      // A roll's target is a name to show; a command's is an id.
      const isShown = WORDING.has(key) || (key === "target" && !("do" in left));
      if (!isShown) pairs.push([Reflect.get(left, key), Reflect.get(right, key)]);
    }
  }
  return true;
}
