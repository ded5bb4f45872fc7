/** What a player may see, built up from allowed fields. Ids stand only as handles for commands. */
import type { Fact } from "@casewright/schemas";
import {
  FIRST_FACT,
  HELD,
  isThing,
  known,
  type Member,
  type Move,
  memberNamed,
  type Thing,
} from "../program";
import { skillKey } from "../rules";
import { presentEvents } from "./commands";
import { actorOf, clockTime, currentRoom, reachableAt, render, renderWording } from "./evaluate";
import type { Game } from "./game";
import { type OfferView, offersOf } from "./offers";
import { asActor, foesHere, forEachActor, plightOf, turnOrder } from "./party";
import { type PlayerEntry, playerLog } from "./player-log";
import type { Question } from "./question";
import type { State } from "./state";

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

export interface MemberView {
  id: string;
  name: string;
  hp: number;
  maxHp: number;
  san: number;
  mp: number;
  maxMp: number;
  /** The sheet's, as play has changed them. */
  skills: Record<string, number>;
  states: string[];
  background?: string;
  out?: "down" | "mad";
  acting: boolean;
}

export interface FightView {
  /** Quickest first. */
  order: { id: string; name: string; foe: boolean; hadTurn: boolean; due: boolean }[];
  /** Players see how hurt a foe looks, and not its HP. */
  foes: { id: string; name: string; wounds: "none" | "light" | "heavy"; attacks: OfferView[] }[];
}

export interface View {
  title: string;
  intro?: string;
  turn: number;
  time?: string;
  /** The actor. */
  investigator: Pick<MemberView, "name" | "hp" | "maxHp" | "san" | "skills">;
  party: MemberView[];
  fight?: FightView;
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
  const { state } = game;
  const clues = knownFacts(state).map(({ id, name, text, image, handout }) => {
    return {
      id,
      name: render(state, name),
      text: text ? render(state, text) : undefined,
      image,
      handout,
    };
  });
  return Object.assign(glanceOf(game, since), { clues });
}

/** The view without the notebook, for whoever keeps their own from the log. */
export type Glance = Omit<View, "clues">;

export function glanceOf(game: Game, since: number): Glance {
  const { state, program, ending, question } = game;
  const { scenario } = program;
  const party = program.members.map((member) => memberView(state, member));
  const { name: actor, hp, maxHp, san, skills } = party[actorOf(state).index] as MemberView;
  const text = (written: string | undefined) => (written ? render(state, written) : undefined);
  const offered = question ? new Map<Move, OfferView>() : offersOf(state);
  const offers = (moves: Move[]) =>
    moves.map((move) => offered.get(move)).filter((offer) => offer !== undefined);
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
  // What shows itself to any member who may act is there for the whole table.
  const seenByAny = <Seen>(look: () => Seen[]) => {
    const lists = question || ending ? [look()] : forEachActor(state, look);
    return lists.length === 1 ? (lists[0] as Seen[]) : [...new Set(lists.flat())];
  };
  const around = seenByAny(() => reachableAt(state, room.place));
  const pages = seenByAny(() => presentEvents(state).map(({ page }) => page));
  const exits: ExitView[] = [];
  for (const offer of offers(room.moves) as ExitView[]) {
    const to = offer.command.do === "go" ? program.rooms.get(offer.command.to) : undefined;
    if (!to) continue;
    offer.visited = state.get(to.visited) === 1;
    if (offer.visited || offer.blocked === undefined) offer.to = render(state, to.record.title);
    exits.push(offer);
  }

  return {
    title: scenario.title,
    intro: text(scenario.intro),
    turn: game.turn,
    time: scenario.clock !== undefined && scenario.clock_start ? clockTime(state) : undefined,
    investigator: { name: actor, hp, maxHp, san, skills },
    party,
    fight: ending ? undefined : fightView(state, offers),
    location: {
      id: room.record.id,
      name: render(state, room.record.title),
      description: renderWording(state, room.description) || undefined,
      image: room.record.image,
      sound: room.record.sound,
      actions: offers(room.moves.filter(({ kind }) => kind === "action")),
    },
    exits,
    items: around.filter(({ kind }) => kind === "item").map(thingView),
    people: around.filter(({ kind }) => kind === "npc").map(thingView),
    events: pages.flatMap((page): EventView[] => {
      const { id, name, npc } = known(program.scenes.get(page.record.event), page.key).record;
      const description = renderWording(state, page.description) || undefined;
      const { image } = page.record;
      if (!description && !image && !page.move) return [];
      const actions = offers(page.move ? [page.move] : []);
      // An event that only sets the scene keeps its name, which is the author's, to itself.
      const shown = program.things.get(npc ?? "")?.record.name ?? (page.move ? name : "");
      return [{ id, name: render(state, shown), description, image, person: npc, actions }];
    }),
    inventory: seenByAny(() => reachableAt(state, HELD)).map(thingView),
    held: offered.keys().next().value?.hold ?? false,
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

function memberView(state: State, member: Member): MemberView {
  const { id, name, hp: maxHp, background } = member.record;
  const { slots } = state.program;
  let { skills = {} } = member.record;
  const states: string[] = [];
  for (const slot of slots.ownedBy(id)) {
    const { kind, word, initial } = slots.at(slot);
    if (state.get(slot) === initial) continue;
    if (kind === "state") states.push(word);
    if (kind !== "skill") continue;
    const written = Object.keys(skills).find((skill) => skillKey(skill) === word);
    skills = { ...skills, [written ?? word]: state.get(slot) };
  }
  return {
    id,
    name,
    hp: state.get(member.hp),
    maxHp,
    san: state.get(member.san),
    mp: state.get(member.mp),
    maxMp: slots.at(member.mp).max,
    skills,
    states,
    background: background?.includes("{{")
      ? asActor(state, member, () => render(state, background))
      : background,
    out: plightOf(state, member),
    acting: member === actorOf(state),
  };
}

/** What only that member's own player is told. No view has it. */
export function handoutOf({ program, state }: Game, id: string): string | undefined {
  const member = memberNamed(program, id);
  const handout = member?.record.handout;
  return member && handout ? asActor(state, member, () => render(state, handout)) : undefined;
}

function fightView(state: State, offers: (moves: Move[]) => OfferView[]): FightView | undefined {
  if (foesHere(state).length === 0) return undefined;
  const { slots } = state.program;
  const order = turnOrder(state).map(({ record: { id, name }, foe }) => {
    const hadTurn = state.get(slots.find("turn", id) as number) === 1;
    return { id, name: render(state, name), foe, hadTurn, due: id === actorOf(state).record.id };
  });
  const foes = foesHere(state).map(({ record: { id, name }, hp, moves }) => {
    const left = state.get(hp) / slots.at(hp).max;
    const wounds = left === 1 ? "none" : left > 0.5 ? "light" : "heavy";
    return { id, name: render(state, name), wounds, attacks: offers(moves) } as const;
  });
  return { order, foes };
}

/** In the order in which they were learnt. */
function knownFacts({ program, values, stamps }: State): Fact[] {
  const stamp = (position: number) => stamps[FIRST_FACT + position] as number;
  const facts = program.scenario.facts ?? [];
  const learnt: number[] = [];
  for (let position = 0; position < facts.length; position++) {
    if (values[FIRST_FACT + position] === 1) learnt.push(position);
  }
  return learnt.sort((a, b) => stamp(a) - stamp(b)).map((position) => facts[position] as Fact);
}
