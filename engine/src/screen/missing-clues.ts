import type { Address, Condition, Scenario } from "@casewright/schemas";
import { OVER, verdictsOn } from "../debug";
import { startsWith } from "../draft";
import { type Game, holds, type State } from "../play";
import { HELD, isThing, LOCATION, placeId, type Thing } from "../program";
import { type Clue, clueTable, type Roll } from "../story";
import { unmet } from "./scene";

/** A way in which a clue can still be come by. */
export interface Lead {
  /** The action, exit, page, rule or beat. */
  at: Address;
  /** The id of the location where it is now; null if off the stage, undefined if it needs no place. */
  location: string | null | undefined;
  isHere: boolean;
  rolls: Roll[];
  lacks: Condition[];
}

export interface MissingClue {
  id: string;
  /** With none, only a ruling can give it now. */
  leads: Lead[];
}

const tables = new WeakMap<Scenario, Clue[]>();

/** The number of the location where a thing is, through whatever holds it. What is carried is where the party is. */
function outermostPlace(state: State, thing: Thing): number {
  let place = state.get(thing.slot);
  for (let outer = state.program.places[place]; isThing(outer); ) {
    place = state.get(outer.slot);
    outer = state.program.places[place];
  }
  return place === HELD ? state.get(LOCATION) : place;
}

/** As a lead's `location`, for any record. */
export function whereNow(state: State, { table, index }: Pick<Address, "table" | "index">) {
  const { scenario, things, scenes } = state.program;
  const placeOf = (id: string | undefined) => {
    const thing = things.get(id ?? "");
    return thing && placeId(state.program, outermostPlace(state, thing));
  };
  if (table === "locations") return scenario.locations?.[index]?.id;
  if (table === "items" || table === "npcs") return placeOf(scenario[table]?.[index]?.id);
  const page = table === "pages" ? scenario.pages?.[index] : undefined;
  const scene = scenes.get(page?.event ?? "");
  if (!page || !scene) return undefined;
  const { npc, at } = scene.record;
  if (npc === undefined) return page.at ?? at;
  const isActive = scene.pages.some((each) => each.record === page && holds(state, each.active));
  return (isActive ? undefined : page.at) ?? placeOf(npc);
}

/** The clues that are not known yet: first those that can be found here, last those with no lead left. */
export function missingClues(game: Game): MissingClue[] {
  const { program, state } = game;
  const { scenario } = program;
  if (!tables.has(scenario)) tables.set(scenario, clueTable(scenario));
  const here = placeId(program, state.get(LOCATION));

  const leadsOf = ({ sources }: Clue) => {
    const leads = sources.flatMap(({ at, conditions, rolls }): Lead[] => {
      const verdict = verdictsOn(game, at).findLast(
        ({ at: own }) =>
          own.table === at.table && own.index === at.index && startsWith(at.path, own.path),
      );
      if (verdict && OVER.includes(verdict.standing)) return [];
      const location = whereNow(state, at);
      const lacks = unmet(state, conditions);
      return [{ at: verdict?.at ?? at, location, isHere: location === here, rolls, lacks }];
    });
    const distinct = new Map(leads.toReversed().map((lead) => [JSON.stringify(lead.at), lead]));
    return [...distinct.values()].reverse().sort((a, b) => distance(a) - distance(b));
  };
  const distance = (lead: Lead | undefined) =>
    lead ? Number(!lead.isHere) + 2 * Number(lead.lacks.length > 0 || lead.location === null) : 4;

  return (tables.get(scenario) ?? [])
    .filter(({ id }) => state.get(program.slots.find("fact", id) ?? -1) === 0)
    .map((clue) => ({ id: clue.id, leads: leadsOf(clue) }))
    .sort((a, b) => distance(a.leads[0]) - distance(b.leads[0]));
}
