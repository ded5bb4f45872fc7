/** What a player may see, built up from allowed fields. Ids stand only as handles for commands. */
import type { Command, Fact } from "@casewright/schemas";
import { FIRST_FACT, HELD, isThing, type Move, type Thing } from "../program";
import { movesInScope, presentEvents } from "./commands";
import {
  actorOf,
  clockTime,
  currentRoom,
  holds,
  reachableAt,
  render,
  renderWording,
} from "./evaluate";
import type { Game } from "./game";
import { type PlayerEntry, playerLog } from "./player-log";
import type { Question } from "./question";
import type { State } from "./state";

export interface OfferView {
  command: Command;
  /** An exit's `via`, or a verb. */
  label: string;
  /** The skill that it rolls in the open. */
  skill?: string;
  /** Why it cannot be done now. */
  blocked?: string;
}

export interface ExitView extends OfferView {
  /** The title of the location that it leads to, unless that lies unseen behind a blocked way. */
  to?: string;
  visited: boolean;
}

export interface ThingView {
  id: string;
  name: string;
  description?: string;
  image?: string;
  /** The name of the open container that it lies in. */
  inside?: string;
  actions: OfferView[];
}

export interface EventView extends ThingView {
  /** The id of the person whom it belongs to. */
  person?: string;
}

export interface ClueView {
  id: string;
  name: string;
  text?: string;
  image?: string;
  /** It is a page that the players hold. */
  handout?: boolean;
}

export interface View {
  title: string;
  intro?: string;
  turn: number;
  time?: string;
  investigator: {
    name: string;
    hp: number;
    maxHp: number;
    san: number;
    skills: Record<string, number>;
  };
  location: ThingView & { sound?: string };
  exits: ExitView[];
  items: ThingView[];
  people: ThingView[];
  events: EventView[];
  inventory: ThingView[];
  clues: ClueView[];
  /** A fight or scene leaves only its own commands. */
  held: boolean;
  question?: Question;
  ending?: { id: string; title: string; text?: string; win: boolean };
  log: PlayerEntry[];
}

/** `since` leaves out the log entries up to that id. */
export function viewOf(game: Game, since = 0): View {
  const { state, program, ending, question } = game;
  const { scenario } = program;
  const { record: investigator, hp, san } = actorOf(state);
  const text = (written: string | undefined) => (written ? render(state, written) : undefined);
  const inScope = new Set(question ? [] : movesInScope(state));
  const offers = (moves: Move[]) =>
    moves.flatMap((move) => (inScope.has(move) ? offerOf(state, move) : []));
  const thingView = (thing: Thing): ThingView => {
    const container = program.places[state.get(thing.slot)];
    return {
      id: thing.record.id,
      name: render(state, thing.record.name),
      description: thing.needsLook
        ? undefined
        : renderWording(state, thing.description) || undefined,
      image: thing.needsLook && thing.kind === "item" ? undefined : thing.record.image,
      inside: isThing(container) ? text(container.record.name) : undefined,
      actions: offers(thing.moves),
    };
  };
  const room = currentRoom(state);
  const around = reachableAt(state, room.place);

  return {
    title: scenario.title,
    intro: text(scenario.intro),
    turn: game.turn,
    time: scenario.clock !== undefined && scenario.clock_start ? clockTime(state) : undefined,
    investigator: {
      name: investigator.name,
      hp: state.get(hp),
      maxHp: investigator.hp,
      san: state.get(san),
      skills: investigator.skills ?? {},
    },
    location: {
      id: room.record.id,
      name: render(state, room.record.title),
      description: renderWording(state, room.description) || undefined,
      image: room.record.image,
      sound: room.record.sound,
      actions: offers(room.moves.filter(({ kind }) => kind === "action")),
    },
    exits: offers(room.moves).flatMap((offer) => {
      const to = offer.command.do === "go" ? program.rooms.get(offer.command.to) : undefined;
      if (!to) return [];
      const visited = state.get(to.visited) === 1;
      const known = visited || offer.blocked === undefined;
      return [{ ...offer, ...(known && { to: render(state, to.record.title) }), visited }];
    }),
    items: around.filter(({ kind }) => kind === "item").map(thingView),
    people: around.filter(({ kind }) => kind === "npc").map(thingView),
    events: presentEvents(state).flatMap(({ scene, page }): EventView[] => {
      const { id, name, npc } = scene.record;
      const description = renderWording(state, page.description) || undefined;
      const { image } = page.record;
      if (!description && !image && !page.move) return [];
      const actions = offers(page.move ? [page.move] : []);
      // An event that only sets the scene keeps its name, which is the author's, to itself.
      const shown = program.things.get(npc ?? "")?.record.name ?? (page.move ? name : "");
      return [{ id, name: render(state, shown), description, image, person: npc, actions }];
    }),
    inventory: reachableAt(state, HELD).map(thingView),
    clues: knownFacts(state).map(({ id, name, text: written, image, handout }) => {
      return { id, name: render(state, name), text: text(written), image, handout };
    }),
    held: [...inScope].some(({ hold }) => hold),
    question,
    ending: ending && {
      id: ending.id,
      title: render(state, ending.title),
      text: text(ending.text),
      win: ending.win ?? false,
    },
    log: playerLog(game, since),
  };
}

function offerOf(state: State, { command, label, need, refusal, roll }: Move): OfferView[] {
  const offer = {
    command,
    label: render(state, label),
    ...(roll && !roll.secret && { skill: roll.skill }),
  };
  if (holds(state, need)) return [offer];
  return refusal ? [{ ...offer, blocked: render(state, refusal) }] : [];
}

/** In the order in which they were learnt. */
function knownFacts({ program, values, stamps }: State): Fact[] {
  const stamp = (position: number) => stamps[FIRST_FACT + position] as number;
  const facts = program.scenario.facts ?? [];
  const known: number[] = [];
  for (let position = 0; position < facts.length; position++) {
    if (values[FIRST_FACT + position] === 1) known.push(position);
  }
  return known.sort((a, b) => stamp(a) - stamp(b)).map((position) => facts[position] as Fact);
}
