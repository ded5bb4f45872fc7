/** Every way in which play can bring something about, with what stands in its way. */
import {
  type Address,
  type Check,
  type Condition,
  INVENTORY,
  KEYS,
  type Location,
  type Npc,
  type Path,
  PLAYER,
  type Scenario,
} from "@casewright/schemas";
import { everyRecord, type Reference, referencesIn } from "../analysis";
import { addTo, RECORDS_PER_STEP, type Steps } from "../collections";
import { fieldsOf, findRecord, isObject, listOf, recordAt, valueAt } from "../draft";
import { parseMark } from "../format";

/** A mark, such as `key:held`. A variable or an ending is its bare id, and a call is `ID:called`. */
export type Goal = string;

export interface Roll {
  check: Check;
  /** False if it is failure that leads on. */
  passes: boolean;
}

export interface Obstacles {
  conditions: Condition[];
  rolls: Roll[];
}

/** The goal that a reference asks for or brings about. */
export function goalOf({ id, word, role, other }: Reference): Goal {
  if (role === "subject") {
    if (id === PLAYER) return `${other}:here`;
    return other === INVENTORY ? `${id}:held` : `${id}:here`;
  }
  if (role === "exit" || word === "visited") return `${id}:here`;
  if (role === "fighter") return `${id}:down`;
  if (role === "call") return `${id}:called`;
  return word === undefined ? id : `${id}:${word}`;
}

/** A state that is given to the actor can be any member's, so the members' states are one goal. */
export function goalFor(scenario: Scenario, goal: Goal): Goal {
  const { id, word } = parseMark(goal);
  return word && findRecord(scenario, id)?.table === "investigators" ? `${PLAYER}:${word}` : goal;
}

/** The goal of taking a mark away. */
export const lackOf = (goal: Goal): Goal => `no ${goal}`;

/** The address of each effect, exit and call, by the goal that it brings about. */
export function* deedsByGoal(scenario: Scenario): Steps<Map<Goal, Address[]>> {
  const deeds = new Map<Goal, Address[]>();
  for (const { table, index, record } of everyRecord(scenario)) {
    if (index % RECORDS_PER_STEP === 0) yield;
    const { id, travel, hp } = fieldsOf(record as Location & Npc);
    if (table === "locations" && travel)
      addTo(deeds, `${id}:here`, { table, index, path: ["travel"] });
    if (table === "npcs" && hp) addTo(deeds, `${id}:down`, { table, index, path: ["hp"] });
    for (const reference of referencesIn(table, record)) {
      const { role, access, on, other, path } = reference;
      const gains = access === "write" && on !== false && other !== null;
      if (gains || role === "exit" || role === "call") {
        addTo(deeds, goalFor(scenario, goalOf(reference)), { table, index, path });
      } else if (access === "write" && on === false) {
        addTo(deeds, lackOf(goalFor(scenario, goalOf(reference))), { table, index, path });
      }
    }
  }
  return deeds;
}

/** The conditions and rolls between the top of a record and a deed in it. */
export function obstaclesTo(scenario: Scenario, at: Address): Obstacles {
  const found: Obstacles = { conditions: [], rolls: [] };
  let holder: unknown = recordAt(scenario, at);
  const { id, travel } = fieldsOf(holder as Location);
  if (at.path[0] === "travel")
    return { ...found, conditions: typeof travel === "boolean" || !travel ? [] : [travel] };
  if (at.path[0] === "hp") return { conditions: [`${id}:hostile`], rolls: [FIGHT] };
  for (const key of at.path) {
    if (isObject(holder)) passInto(holder, key, found);
    holder = valueAt(holder, [key]);
  }
  return found;
}

const SANITY: Check = { skill: "SAN" };
/** Blows are rolls, whatever the weapon. */
export const FIGHT: Roll = { check: { skill: "斗殴" }, passes: true };

function passInto(holder: Record<string, unknown>, key: Path[number], found: Obstacles): void {
  const guards = [...KEYS.guards, ...(key === "then" ? KEYS.thenGuards : [])];
  found.conditions.push(...guards.flatMap((guard) => (holder[guard] ?? []) as Condition));
  if (key === "else" && holder.if !== undefined)
    found.conditions.push({ not: holder.if as Condition });

  const check = key === "shock" ? SANITY : holder.skill === undefined ? holder.check : holder;
  // A list of `on` asks for that degree of the roll that was just passed into.
  const roll = found.rolls.at(-1);
  if (roll && roll.check.on === holder) {
    const difficulty = key === "hard" ? "hard" : key === "fumble" ? undefined : "extreme";
    found.rolls.splice(-1, 1, { check: { ...roll.check, difficulty }, passes: key !== "fumble" });
  } else if (isObject(check) && key !== "check") {
    found.rolls.push({
      check: check as unknown as Check,
      passes: !KEYS.failures.includes(String(key)),
    });
  }
}

/** What some conditions read. An ending's `when` is the plainest place for the walk to find them. */
export const readsOf = (conditions: Condition[]) =>
  referencesIn("endings", { when: { all: conditions } }).filter(({ role }) => role !== "place");

/** The facts that finish a beat with no `done`: it waits for them, and so cannot be their source. */
export function awaitedFacts(beat: unknown): string[] {
  if (!isObject(beat) || beat.done !== undefined) return [];
  return listOf(beat.done_then as unknown[]).filter((effect) => typeof effect === "string");
}

/** What comes whether a check passes or fails does not hang on it. */
export function mergeOutcomes<Source extends Obstacles & { at: Address }>(
  sources: Source[],
): Source[] {
  const merged = [...sources];
  for (const source of sources) {
    const roll = source.rolls.at(-1);
    if (!roll?.passes) continue;
    const twin = merged.findIndex(({ at, rolls, conditions }) => {
      const other = rolls.at(-1);
      const alike = other?.check === roll.check && conditions.length === source.conditions.length;
      // What only a pushed roll gives is no consolation for a plain failure.
      return alike && !other.passes && !at.path.includes("push");
    });
    if (twin < 0) continue;
    merged[merged.indexOf(source)] = { ...source, rolls: source.rolls.slice(0, -1) };
    merged.splice(twin, 1);
  }
  return merged;
}
