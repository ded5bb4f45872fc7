/** An exit goes one way. Authors think of a door, so these keep an exit and its way back in step. */
import { type Address, type Exit, type Project, type Scenario, within } from "@casewright/schemas";
import { fieldsOf, findRecord, listOf, recordAt, valueAt } from "../draft";
import { pathOf, removeAt, setAt } from "./paths";
import { setTexts } from "./reword";
import { snapshot } from "./snapshot";

const exitAt = (scenario: Scenario, at: Address) =>
  fieldsOf(valueAt(snapshot(scenario), pathOf(at).slice(1)) as Exit);

/** What bars an exit, if anything does. */
function lockOf({ need, refusal }: Partial<Exit>): Partial<Exit> | undefined {
  return listOf(need).length > 0 ? { need, ...(refusal !== undefined && { refusal }) } : undefined;
}

/** The exit that leads back: the one of the same name, or else one that no other exit has by name. */
export function wayBack(scenario: Scenario, at: Address): Address | undefined {
  const { to, via } = exitAt(scenario, at);
  const here = findRecord(scenario, recordAt(scenario, at)?.id ?? "");
  const far = findRecord(scenario, to ?? "");
  if (here?.table !== "locations" || far?.table !== "locations" || far.index === here.index) {
    return undefined;
  }
  const names = listOf(here.record.exits).flatMap((exit) => (exit?.to === to ? exit.via : []));
  const find = (fits: (name: string) => boolean) =>
    listOf(far.record.exits).findIndex((exit) => exit?.to === here.record.id && fits(exit.via));
  const position = [find((name) => name === via), find((name) => !names.includes(name))].find(
    (found) => found >= 0,
  );
  return position === undefined
    ? undefined
    : { table: "locations", index: far.index, path: ["exits", position] };
}

/** Makes a one-way exit two-way, unless it is. The way back has its name, lock and time, or is `like`. */
export function addWayBack(draft: Project, at: Address, like?: Partial<Exit>): void {
  const now = snapshot(draft.scenario);
  const exit = exitAt(now, at);
  const far = findRecord(now, exit.to ?? "");
  if (far?.table !== "locations" || far.index === at.index || wayBack(now, at)) return;
  const to = recordAt(now, at)?.id;
  const { via, time } = exit;
  const back = like
    ? { ...like, to }
    : { to, via, ...lockOf(exit), ...(time !== undefined && { time }) };
  setAt(draft.scenario, ["locations", far.index, "exits"], [...listOf(far.record.exits), back]);
}

export function removeExit(draft: Project, at: Address): void {
  removeAt(draft, pathOf(at));
  const location = draft.scenario.locations?.[at.index];
  if (location?.exits?.length === 0) delete location.exits;
}

/** Makes a two-way exit one-way. If only the direction that goes was locked, the other takes the lock. */
export function keepOneWay(draft: Project, kept: Address, dropped: Address): void {
  const exit = exitAt(draft.scenario, kept);
  const lock = lockOf(exit) ?? lockOf(exitAt(draft.scenario, dropped));
  setAt(draft, pathOf(kept), { ...exit, ...lock });
  removeExit(draft, dropped);
}

/** Renames the way back too, if it has the same name. */
export function renameExit(draft: Project, at: Address, text: string): void {
  const now = snapshot(draft.scenario);
  const back = wayBack(now, at);
  const both = back && exitAt(now, back).via === exitAt(now, at).via ? [at, back] : [at];
  setTexts(
    draft,
    both.map((each) => ({ at: within(each, "via"), text })),
  );
}

/** Leads an exit elsewhere. Its way back, if it has one, then starts from there. */
export function redirectExit(draft: Project, at: Address, to: string): void {
  const back = wayBack(snapshot(draft.scenario), at);
  const like = back && exitAt(draft.scenario, back);
  if (to === exitAt(draft.scenario, at).to) return;
  if (back) removeExit(draft, back);
  setAt(draft, pathOf(within(at, "to")), to);
  if (like) addWayBack(draft, at, like);
}
