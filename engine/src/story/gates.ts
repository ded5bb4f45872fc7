/** What stands between the start and each location: the story records behind its last locked door. */
import type { Address, Scenario } from "@casewright/schemas";
import { addTo } from "../collections";
import { rowsOf } from "../draft";
import { parseMark } from "../format";
import { obstaclesTo } from "./deeds";
import type { Tracer } from "./trace";

interface Entrance {
  at: Address;
  to: string;
}

/** The `storyKey` of each record behind a location's door, with the location that the door opens into. */
type Gate = Map<string, string>;

/** For each location that can be got to. Locations with open doors between them share one gate. */
export function locationGates(scenario: Scenario, tracer: Tracer): Map<string, Gate> {
  const { deeds, trace, hostOf, locationOf } = tracer;
  const leaving = new Map<string | undefined, Entrance[]>();
  const locations = new Set(rowsOf(scenario, "locations").map((location) => location?.id));
  const regions = new Map(
    rowsOf(scenario, "locations").map((row) => [
      row?.id,
      row?.travel === undefined ? "" : row.region,
    ]),
  );
  for (const [goal, addresses] of deeds) {
    const { id: to, word } = parseMark(goal);
    if (word !== "here" || !locations.has(to)) continue;
    for (const at of addresses) {
      addTo(leaving, at.path[0] === "travel" ? hostOf(at) : locationOf(hostOf(at)), { at, to });
    }
  }

  const gates = new Map<string, Gate>();
  const ages = new Map<Gate, number>();
  const barred: { entrance: Entrance; age: number }[] = [];
  const flood = (first: string, gate: Gate) => {
    const age = ages.size;
    ages.set(gate, age);
    gates.set(first, gate);
    const inside = [first];
    for (const location of inside) {
      // Each region's travel is followed once, from the first of its locations that is reached.
      const region = regions.get(location) ?? "";
      const travel = leaving.get(region) ?? [];
      leaving.delete(region);
      for (const entrance of [...(leaving.get(location) ?? []), ...travel]) {
        const { at, to } = entrance;
        const isWay = at.path.at(-1) === "to" || at.path[0] === "travel";
        const open = isWay && obstaclesTo(scenario, at).conditions.length === 0;
        if (!open) barred.push({ entrance, age });
        else if (!gates.has(to)) {
          gates.set(to, gate);
          inside.push(to);
        }
      }
    }
  };
  const tryBarred = () => {
    // The list grows as each way in opens up more.
    for (const { entrance, age } of barred) {
      const known = gates.get(entrance.to);
      // A way back to where the player has been is not how they got there.
      if (known && (ages.get(known) ?? 0) <= age) continue;
      const { supports, locations: passed } = trace({ deeds: [entrance.at] });
      const needed = [...supports.keys()].map((key) => [key, entrance.to] as const);
      const keys =
        needed.length > 0 ? needed : [...passed].flatMap((id) => [...(gates.get(id) ?? [])]);
      if (known) for (const [key, via] of keys) known.set(key, via);
      else flood(entrance.to, new Map(keys));
    }
    barred.length = 0;
  };

  flood(scenario.start, new Map());
  tryBarred();
  // A move from anywhere counts only for locations that no door leads to.
  for (const entrance of leaving.get(undefined) ?? [])
    barred.push({ entrance, age: ages.size - 1 });
  tryBarred();
  return gates;
}
