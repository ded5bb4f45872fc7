import { INVENTORY, PLAYER } from "@casewright/schemas";
import { memberNamed } from "../program";
import { nameOfPlace } from "./commands";
import { actorOf, render } from "./evaluate";
import type { Game } from "./game";
import type { BlowEntry, CheckEntry, ContestEntry, Entry, Happening, SanityEntry } from "./log";

type Same<Type extends Happening["type"]> = Extract<Happening, { type: Type }>;

type Seen =
  | { type: "move"; to: string; via?: string }
  | { type: "act"; target: string; verb: string; who?: string }
  | Same<"say" | "show" | "answer" | "resource" | "skill" | "standing" | "state" | "sight">
  | (ContestEntry & { rolls: CheckEntry[]; against?: CheckEntry })
  | (BlowEntry & { rolls: CheckEntry[] })
  | CheckEntry
  | SanityEntry
  | { type: "dice"; dice: string; total: number }
  | { type: "clue"; name: string; text?: string; image?: string; handout?: boolean }
  | { type: "gained" | "lost"; item: string }
  | { type: "ending"; title: string; text?: string; win: boolean };

/** A log entry as a player may see it, with names in place of ids. */
export type PlayerEntry = { id: number; turn: number } & Seen;

type Story = Pick<Game, "program" | "state" | "log">;

/** The entries after the one with the id `since` that the player may see. */
export function playerLog(game: Story, since = 0): PlayerEntry[] {
  const from = game.log.findLastIndex(({ id }) => id <= since) + 1;
  const entries: PlayerEntry[] = [];
  game.log.slice(from).forEach((entry, position) => {
    const seen = seenOf(game, entry, from + position);
    if (seen) entries.push(Object.assign({ id: entry.id, turn: entry.turn ?? 0 }, seen));
  });
  return entries;
}

/** The rolls that the contest or blow at that position of the log sums up. */
export function rollsBefore(log: readonly Entry[], position: number): CheckEntry[] {
  const rolls: CheckEntry[] = [];
  for (let entry = log[--position]; entry; entry = log[--position]) {
    if (entry.type === "check" && entry.part) rolls.unshift(entry);
    else if (entry.type !== "dice" || rolls.length > 0) break;
  }
  return rolls;
}

function seenOf({ program, state, log }: Story, entry: Entry, position: number): Seen | undefined {
  const text = (written: string | undefined) => written && render(state, written);
  const name = (id: string) => {
    const event = program.scenes.get(id)?.record;
    const place = program.rooms.get(id) ?? program.things.get(event?.npc ?? id);
    const member = id === PLAYER ? actorOf(state) : memberNamed(program, id);
    if (member) return member.record.name;
    return render(state, place ? nameOfPlace(place) : (event?.name ?? "?"));
  };
  const who = "who" in entry && entry.who ? { who: name(entry.who) } : undefined;
  switch (entry.type) {
    case "move":
      return { type: "move", to: name(entry.to), via: text(entry.via) };
    case "act":
      return { type: "act", target: name(entry.target), verb: text(entry.verb) ?? "", ...who };
    case "say":
      return {
        type: "say",
        text: entry.text,
        who: entry.who && name(entry.who),
        image: entry.image,
      };
    case "check":
      return entry.secret || entry.part ? undefined : entry;
    case "contest": {
      const rolls = rollsBefore(log, position);
      const against = rolls.at(-1)?.part === "opponent" && { against: rolls.pop() };
      return entry.secret ? undefined : { ...entry, rolls, ...against };
    }
    case "blow": {
      const sides = { attacker: name(entry.attacker), defender: name(entry.defender) };
      return { ...entry, ...sides, rolls: rollsBefore(log, position) };
    }
    case "answer":
      return entry.secret ? undefined : entry;
    case "dice":
      return entry.private ? undefined : entry;
    case "show":
      return entry;
    case "sanity":
    case "skill":
    case "sight":
      return { ...entry, ...who };
    case "resource":
    case "state":
      // Players know how they are themselves, but no one else's numbers or states.
      return !entry.who || memberNamed(program, entry.who) ? { ...entry, ...who } : undefined;
    case "standing":
      return entry.unseen ? undefined : { ...entry, ...who };
    case "fact": {
      const found = program.records.get(entry.fact);
      const fact = found?.table === "facts" ? program.scenario.facts?.[found.index] : undefined;
      if (!fact || !entry.known) return undefined;
      return {
        type: "clue",
        name: render(state, fact.name),
        text: text(fact.text),
        image: fact.image,
        handout: fact.handout,
      };
    }
    case "place":
      // What is hidden in the player's own pockets is not announced.
      if (entry.unseen) return undefined;
      if (entry.to === INVENTORY) return { type: "gained", item: name(entry.who) };
      return entry.from === INVENTORY ? { type: "lost", item: name(entry.who) } : undefined;
    case "ending": {
      const ending = program.endings.find(({ id }) => id === entry.ending);
      return (
        ending && {
          type: "ending",
          title: render(state, ending.title),
          text: text(ending.text),
          win: ending.win ?? false,
        }
      );
    }
    default:
      return undefined;
  }
}
