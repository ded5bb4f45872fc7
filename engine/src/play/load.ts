import {
  type Language,
  type Localized,
  RESOURCES,
  SAVE_FORMAT,
  type Save,
  type SavedState,
  type Scenario,
} from "@casewright/schemas";
import { migrateSave, newerFormat } from "../format";
import {
  ACTOR,
  BEAT_STATUSES,
  type Cast,
  ENDING,
  endingNumber,
  HELD,
  isThing,
  LOCATION,
  memberNamed,
  NOWHERE,
  type Program,
  partyIn,
  RANKED_OUTCOMES,
  type SlotKind,
} from "../program";
import { skillKey } from "../rules";
import { appointActor } from "./commit";
import { isWithin } from "./evaluate";
import { Game } from "./game";
import type { Entry } from "./log";
import type { State } from "./state";

const LOSSES = {
  location: { zh: "地点", en: "location" },
  thing: { zh: "道具或人物", en: "item or person" },
  fact: { zh: "线索", en: "fact" },
  switch: { zh: "开关", en: "switch" },
  variable: { zh: "变量", en: "variable" },
  self_switch: { zh: "独立开关", en: "self switch" },
  state: { zh: "状态", en: "state" },
  beat: { zh: "情节", en: "beat" },
  tried: { zh: "行动", en: "action" },
  fired: { zh: "规则", en: "rule" },
  begun: { zh: "事件页", en: "page" },
  ending: { zh: "结局", en: "ending" },
  investigator: { zh: "调查员", en: "investigator" },
  command: { zh: "未完成的行动", en: "unfinished command" },
} satisfies Record<string, Localized>;

/** Something that the save names and the scenario no longer has. */
export interface Loss {
  kind: keyof typeof LOSSES;
  id: string;
}

export const lossText = ({ kind, id }: Loss, language: Language) =>
  ({
    zh: `存档里的${LOSSES[kind].zh}“${id}”已不在剧本中，已略过。`,
    en: `The ${LOSSES[kind].en} "${id}" in the save is no longer in the scenario, and was left out.`,
  })[language];

/** Why a save cannot be loaded into a scenario at all. An author may have changed its id or its title, but not both. */
export function saveRefusal(save: Save, { id, title }: Scenario): Localized | undefined {
  const tooNew = newerFormat(save.format, SAVE_FORMAT);
  if (tooNew) return tooNew;
  if (save.scenario_id === id || save.scenario === title) return undefined;
  return {
    zh: `这是《${save.scenario}》的存档，不是《${title}》的。`,
    en: `The save belongs to "${save.scenario}", not to "${title}".`,
  };
}

/** The save's investigator if the scenario still has that one; otherwise the first will do. */
export const investigatorOf = (save: Pick<Save, "investigator">, { investigators }: Scenario) =>
  investigators?.find(({ id }) => id === save.investigator)?.id;

/** Those of the save's members whom the scenario still has. With none, its usual party will do. */
export const savedParty = (save: Cast, { investigators = [] }: Scenario) =>
  partyIn(save)?.filter((member) => investigators.some(({ id }) => id === member));

/** Compile the program for the `savedParty`. The seed serves a save that has no dice. */
export function loadGame(program: Program, stored: Save, seed = 0): { game: Game; losses: Loss[] } {
  const save = migrateSave(stored, program.scenario);
  const game = new Game(program, seed);
  const losses: Loss[] = [];
  for (const id of partyIn(save) ?? [])
    if (!program.records.has(id)) losses.push({ kind: "investigator", id });
  loadPlaces(game.state, save.state, losses);
  loadValues(game.state, save.state, losses);
  appointActor(game.state);
  game.state.journal.length = 0;
  game.turn = save.turn;
  game.dice = save.dice ?? game.dice;
  for (const entry of save.events) game.log.push(entry as Entry);

  if (save.pending) {
    const { command, answers, forced = [], feints } = save.pending;
    if (!game.play(command, { answers, forced: [...forced], feints }).ok) {
      losses.push({ kind: "command", id: Object.values(command).slice(1).join(" ") });
    }
  }
  const distinct = new Map(losses.map((loss) => [`${loss.kind} ${loss.id}`, loss]));
  return { game, losses: [...distinct.values()] };
}

function loadPlaces(state: State, saved: SavedState, losses: Loss[]): void {
  const { rooms, things, places } = state.program;
  const room = (id: string) => {
    if (!rooms.has(id)) losses.push({ kind: "location", id });
    return rooms.get(id);
  };
  const visited = (saved.visited ?? []).flatMap((id) => room(id) ?? []);
  setInOrder(
    state,
    visited.map((each) => each.visited),
  );
  const current = saved.pc_location === undefined ? undefined : room(saved.pc_location);
  if (current) {
    state.set(LOCATION, current.place);
    state.set(current.visited, 1);
  }

  const wanted = new Map(Object.entries({ ...saved.item_at, ...saved.npc_at }));
  for (const id of saved.inventory ?? []) {
    wanted.delete(id);
    wanted.set(id, "inv.pc");
  }
  const moves = [...wanted].flatMap(([id, at]) => {
    const thing = things.get(id);
    const to = at === null ? NOWHERE : at === "inv.pc" ? HELD : (things.get(at) ?? room(at))?.place;
    if (!thing) losses.push({ kind: "thing", id });
    const fits = thing?.kind === "item" || (to !== HELD && !isThing(places[to ?? NOWHERE]));
    return thing && to !== undefined && fits ? [{ thing, to }] : [];
  });
  // Lifted out first, so that two containers can trade places.
  for (const { thing } of moves) state.set(thing.slot, NOWHERE);
  for (const { thing, to } of moves) if (!isWithin(state, to, thing)) state.set(thing.slot, to);
}

/** Turns slots on so that their stamps keep the order given, even for those that start on. */
function setInOrder(state: State, slots: number[]): void {
  for (const slot of slots) {
    state.set(slot, 0);
    state.set(slot, 1);
  }
}

function loadValues(state: State, saved: SavedState, losses: Loss[]): void {
  const { program } = state;
  const { slots } = program;
  const put = (slot: number | undefined, value: number | undefined) => {
    if (slot !== undefined && value !== undefined) state.set(slot, slots.clamp(slot, value));
  };
  const find = (kind: SlotKind & Loss["kind"], id: string, word = "") => {
    const slot = slots.find(kind, id, word);
    if (slot === undefined) losses.push({ kind, id: word ? `${id}:${word}` : id });
    return slot;
  };
  const turnOn = (kind: SlotKind & Loss["kind"], ids: string[] = []) =>
    setInOrder(
      state,
      ids.flatMap((id) => find(kind, id) ?? []),
    );

  for (const member of program.members) {
    const { id } = member.record;
    const own = saved.members ? saved.members[id] : member.index === 0 ? saved : undefined;
    for (const resource of RESOURCES) put(member[resource], own?.[resource]);
    for (const [skill, value] of Object.entries(own?.skills ?? {}))
      put(slots.find("skill", id, skillKey(skill)), value);
  }
  put(ACTOR, memberNamed(program, saved.actor ?? "")?.index);
  for (const [id, value] of Object.entries(saved.npc_hp ?? {}))
    put(slots.find("npc_hp", id), value);
  for (const id of saved.had_turn ?? []) put(slots.find("turn", id), 1);
  for (const id of saved.sighted ?? []) put(slots.find("sighted", id), 1);
  const states = new Map(Object.entries(saved.states ?? {}));
  slots.info.forEach(({ kind, id }, slot) => {
    if (kind === "state" && states.has(id)) state.set(slot, 0);
  });
  for (const id of saved.flags_off ?? []) put(slots.find("switch", id), 0);
  turnOn("switch", saved.flags);
  turnOn("fact", saved.known_facts);
  turnOn("fired", saved.fired_rules);
  turnOn("begun", saved.begun_pages);

  for (const [id, words] of states) for (const word of words) put(find("state", id, word), 1);
  for (const [id, actions] of Object.entries(saved.tried ?? {})) {
    for (const action of actions) put(find("tried", id, action), 1);
  }
  for (const [id, value] of Object.entries({ ...saved.variables, ...saved.clock })) {
    put(find("variable", id), value);
  }
  for (const { event, slot, on } of saved.self_switches ?? [])
    if (on) put(find("self_switch", event, slot), 1);
  for (const [id, status] of Object.entries(saved.beats ?? {})) {
    put(find("beat", id), BEAT_STATUSES.indexOf(status));
  }
  for (const [skill, outcome] of Object.entries(saved.last_checks ?? {})) {
    put(slots.find("check", skillKey(skill)), RANKED_OUTCOMES.indexOf(outcome));
  }
  for (const [id, key] of Object.entries(saved.noted_pages ?? {})) {
    const position = program.scenes.get(id)?.pages.findIndex((page) => page.key === key) ?? -1;
    put(slots.find("noted", id), position + 1);
  }
  if (saved.ending !== undefined) {
    put(ENDING, endingNumber(program, saved.ending));
    if (state.get(ENDING) === 0) losses.push({ kind: "ending", id: saved.ending });
  }
}
