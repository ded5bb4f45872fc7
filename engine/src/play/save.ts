import type { Save, SavedState, Slot } from "@casewright/schemas";
import {
  ACTOR,
  BEAT_STATUSES,
  castOf,
  ENDING,
  HELD,
  LOCATION,
  type Member,
  type Program,
  placeId,
  RANKED_OUTCOMES,
  type SlotInfo,
  type SlotKind,
} from "../program";
import { isGuest } from "../sheet";
import type { Game } from "./game";
import type { State } from "./state";

type Cell = SlotInfo & { value: number; stamp: number };

const SINCE_2 = ["mp", "skills", "npc_hp", "had_turn", "sighted"];

export function saveGame(game: Game): Save {
  const { program, pending } = game;
  const state = savedState(program, committedCells(game.state));
  const cast = castOf(program);
  const guests = program.members.map(({ record }) => record).filter(isGuest);
  return {
    scenario: program.scenario.title,
    scenario_id: program.scenario.id,
    // A game that has nothing of format 2 can still be loaded by a release that knows only format 1.
    format: cast.party || SINCE_2.some((field) => field in state) ? 2 : 1,
    ...cast,
    ...(guests.length > 0 && { guests }),
    turn: game.turn,
    state,
    events: game.log.slice(0, pending?.logLength),
    dice: game.dice,
    // A save has no place for a ruling, so one that is still open is left out.
    ...(pending &&
      pending.command.do !== "rule" && {
        pending: {
          command: pending.command,
          answers: pending.answers,
          ...(pending.feints && { feints: pending.feints }),
          ...(pending.forced.some((roll) => roll !== null) && { forced: [...pending.forced] }),
        },
      }),
  };
}

/** The slots as they stood before any commit that is still open. */
function committedCells({ program, values, stamps, journal }: State): Cell[] {
  const cells = program.slots.info.map((info, slot) => ({
    ...info,
    value: values[slot] as number,
    stamp: stamps[slot] as number,
  }));
  for (let at = journal.length - 3; at >= 0; at -= 3) {
    Object.assign(cells[journal[at] as number] as Cell, {
      value: journal[at + 1],
      stamp: journal[at + 2],
    });
  }
  return cells;
}

function savedState(program: Program, cells: Cell[]): SavedState {
  const valueAt = (slot: number) => (cells[slot] as Cell).value;
  const ofKind = (kind: SlotKind) => cells.filter((cell) => cell.kind === kind);
  const changed = (kind: SlotKind) =>
    ofKind(kind).filter(({ value, initial }) => value !== initial);
  const inOrderGained = (kind: SlotKind, value = 1) =>
    ofKind(kind)
      .filter((cell) => cell.value === value)
      .sort((a, b) => a.stamp - b.stamp)
      .map(({ id }) => id);
  const byId = <Value>(some: Cell[], value: (cell: Cell) => Value) =>
    Object.fromEntries(some.map((cell) => [cell.id, value(cell)]));
  const wordsOf = (kind: SlotKind) => {
    const words = new Map(changed(kind).map(({ id }) => [id, [] as string[]]));
    for (const { id, word, value } of ofKind(kind)) if (value === 1) words.get(id)?.push(word);
    return Object.fromEntries(words);
  };
  const place = ({ value }: Cell) => placeId(program, value);
  const isItem = ({ id }: Cell) => program.things.get(id)?.kind === "item";
  const isClock = ({ id }: Cell) => id === program.scenario.clock;
  const ifAny = <Value extends object>(field: keyof SavedState, value: Value) =>
    Object.keys(value).length > 0 && { [field]: value };
  const skills = changed("skill");
  const ofMember = ({ record, hp, san, mp }: Member) => ({
    hp: valueAt(hp),
    san: valueAt(san),
    ...(valueAt(mp) !== program.slots.at(mp).initial && { mp: valueAt(mp) }),
    ...ifAny(
      "skills",
      Object.fromEntries(
        skills.flatMap(({ id, word, value }) => (id === record.id ? [[word, value]] : [])),
      ),
    ),
  });
  const { members } = program;
  const ending = program.endings[valueAt(ENDING) - 1];

  return {
    pc_location: placeId(program, valueAt(LOCATION)) ?? undefined,
    ...ofMember(members[0] as Member),
    ...(members.length > 1 && {
      members: Object.fromEntries(members.map((member) => [member.record.id, ofMember(member)])),
      actor: members[valueAt(ACTOR)]?.record.id,
    }),
    ...ifAny(
      "npc_hp",
      byId(changed("npc_hp"), ({ value }) => value),
    ),
    ...ifAny(
      "had_turn",
      changed("turn").map(({ id }) => id),
    ),
    ...ifAny(
      "sighted",
      changed("sighted").map(({ id }) => id),
    ),
    inventory: inOrderGained("place", HELD),
    flags: inOrderGained("switch"),
    known_facts: inOrderGained("fact"),
    clock: byId(ofKind("variable").filter(isClock), ({ value }) => value),
    item_at: byId(changed("place").filter(isItem), place),
    npc_at: byId(
      ofKind("place").filter((cell) => !isItem(cell)),
      place,
    ),
    flags_off: changed("switch")
      .filter(({ value }) => value === 0)
      .map(({ id }) => id),
    variables: byId(
      ofKind("variable").filter((cell) => !isClock(cell)),
      ({ value }) => value,
    ),
    self_switches: changed("self_switch").map(({ id, word }) => ({
      event: id,
      slot: word as Slot,
      on: true,
    })),
    states: wordsOf("state"),
    visited: inOrderGained("visited"),
    beats: byId(changed("beat"), ({ value }) => BEAT_STATUSES[value] ?? "locked"),
    last_checks: byId(changed("check"), ({ value }) => RANKED_OUTCOMES[value] ?? "failure"),
    tried: wordsOf("tried"),
    fired_rules: inOrderGained("fired"),
    begun_pages: inOrderGained("begun"),
    noted_pages: byId(
      changed("noted"),
      ({ id, value }) => program.scenes.get(id)?.pages[value - 1]?.key ?? "",
    ),
    ...(ending && { ending: ending.id }),
  };
}
