/** The scene as the keeper sees it: what the players are shown, and beside it all that they are not. */
import {
  type Action,
  type Address,
  type Condition,
  type Effect,
  type Item,
  type Keeper,
  tagCondition,
} from "@casewright/schemas";
import { moveVerdicts, type Standing } from "../debug";
import { recordAt, valueAt } from "../draft";
import {
  conditionHolds,
  currentRoom,
  type Game,
  holds,
  inReach,
  type OfferView,
  oddsOf,
  offersOf,
  presentEvents,
  render,
  renderWording,
  rollNow,
  type State,
  standing as standingMembers,
} from "../play";
import {
  HELD,
  isThing,
  type Move,
  type Roll,
  type Room,
  type ScenePage,
  type Thing,
} from "../program";
import { outcomeEffects } from "../prose";
import { checkLine } from "./bot";

/** An exit, an action or a page, whether or not it can be tried now. */
export interface Try {
  move: Move;
  label: string;
  standing: Standing;
  /** As the players would be offered it, but that a secret check is shown too. */
  offer: Omit<OfferView, "label">;
  /** The dice bot's command for its check. */
  botLine?: string;
  /** It leads where the party has not been. */
  isNew: boolean;
  /** The parts of its `need` that do not hold. */
  lacks: Condition[];
  /** What the players are told while it is blocked. */
  refusal?: string;
  /** The action as written, if it has a check. */
  check?: Action;
  then: Effect[];
  else: Effect[];
  push: Effect[];
  keeper?: Keeper;
}

/** A location, person, item or event. */
export interface Presence {
  id: string;
  kind: "location" | "npc" | "item" | "event";
  name: string;
  /** Its description as it reads now, with those of a person's events. */
  description?: string;
  image?: string;
  /** The players do not see it at all, or not its description until they look. */
  veiled?: "hidden" | "unexamined";
  /** What would bring it into reach. */
  lacks: Condition[];
  /** The id of the item or person that has it. */
  holder?: string;
  isFoe?: boolean;
  keeper: Keeper[];
  tries: Try[];
}

export function unmet(state: State, conditions: readonly (Condition | undefined)[]): Condition[] {
  return conditions.flatMap((condition) => {
    if (condition === undefined || conditionHolds(state, condition)) return [];
    const tagged = tagCondition(condition);
    return tagged?.kind === "all" ? unmet(state, tagged.value.all) : [condition];
  });
}

export const writtenAt = ({ program }: Pick<State, "program">, at: Address) =>
  valueAt(recordAt(program.scenario, at), at.path);

/** A game, with what it offers its players, which is worked out once for all that is looked at. */
export interface Looking {
  game: Game;
  offers: Map<Move, OfferView>;
}

export const lookingAt = (game: Game): Looking => ({ game, offers: offersOf(game.state) });

function offerFor(
  { game: { state }, offers }: Looking,
  move: Move,
): Pick<Try, "offer" | "botLine"> {
  const { check, command } = move;
  const offered = offers.get(move);
  const able = offered?.blocked === undefined ? offered?.members : undefined;
  const rollers = standingMembers(state)
    .filter(({ record }) => able?.some(({ id }) => id === record.id) ?? true)
    .flatMap(({ record: { id, name }, index }) =>
      check ? { id, name, roll: rollNow(state, check.rolls[index] as Roll) } : [],
    )
    .sort((a, b) => b.roll.skillValue - a.roll.skillValue);
  const [best] = rollers;
  if (!check || !best) return { offer: offered ?? { command } };
  const { skill, secret } = best.roll;
  const botLine = checkLine({ ...oddsOf(state, best.roll), skill, secret });
  if (state.program.members.length === 1) return { offer: { command, skill }, botLine };
  const members = rollers.map(({ id, name, roll }) => ({
    id,
    name,
    skill: roll.skill,
    value: roll.skillValue,
  }));
  const by = check.by === "actor" ? undefined : check.by;
  return { offer: { command: { ...command, who: best.id }, skill, by, members }, botLine };
}

function tryOf(looking: Looking, move: Move, judged: Standing, unmet: Condition[]): Try {
  const { state, program } = looking.game;
  const offered = looking.offers.get(move);
  // Another member than the actor may be able to.
  const isOpen = offered !== undefined && offered.blocked === undefined;
  const [standing, lacks] = isOpen ? (["allowed", []] as [Standing, Condition[]]) : [judged, unmet];
  const to = move.command.do === "go" ? program.rooms.get(move.command.to) : undefined;
  const found = move.kind === "attack" ? undefined : writtenAt(state, move.at);
  const written = (typeof found === "object" ? found : {}) as Action;
  const isAction = move.command.do === "act" && move.kind === "action";
  return {
    move,
    label: [render(state, move.label), offered?.weapon ?? []].flat().join(" "),
    standing,
    lacks,
    ...offerFor(looking, move),
    isNew: to !== undefined && state.get(to.visited) === 0,
    refusal: offered?.blocked,
    check: written.skill === undefined ? undefined : written,
    then: isAction ? outcomeEffects(written, ownerId(move)) : (written.then ?? []),
    else: written.else ?? [],
    push: written.push ?? [],
    keeper: move.kind === "event" ? undefined : written.keeper,
  };
}

const ownerId = ({ command }: Move) => (command.do === "act" ? command.target : "");

function triesOf(looking: Looking, owner: Room | Thing): Try[] {
  const { game } = looking;
  const verdicts = moveVerdicts(game, owner);
  return owner.moves.flatMap((move, position) => {
    const { standing = "hidden", conditions = [] } = verdicts[position] ?? {};
    const needs = conditions.map(({ explanation }) => explanation.condition);
    const isTaken = standing === "spent" && move.at.path[0] === "takeable";
    return isTaken ? [] : tryOf(looking, move, standing, unmet(game.state, needs));
  });
}

function pageTries(looking: Looking, { move }: ScenePage): Try[] {
  const { game } = looking;
  if (!move) return [];
  return [tryOf(looking, move, holds(game.state, move.scope) ? "on_hold" : "out_of_reach", [])];
}

const activePage = (state: State, pages: ScenePage[]) =>
  pages.find(({ active }) => holds(state, active));

export function locationPresence(looking: Looking, room: Room): Presence {
  const { game } = looking;
  const { id, title, image, keeper } = room.record;
  return {
    id,
    kind: "location",
    name: render(game.state, title),
    description: renderWording(game.state, room.description) || undefined,
    image,
    lacks: [],
    keeper: keeper ? [keeper] : [],
    tries: triesOf(looking, room),
  };
}

export function thingPresence(looking: Looking, thing: Thing): Presence {
  const { state, program } = looking.game;
  const { id, name, image, keeper } = thing.record;
  const fighter = program.fighters.get(id);
  const attacks = fighter?.moves.filter((move) => looking.offers.has(move)) ?? [];
  const events = thing.events.map(({ record, pages }) => ({
    record,
    page: activePage(state, pages),
  }));
  const pages = events.flatMap(({ page }) => page ?? []);
  const outer = program.places[state.get(thing.slot)];
  const holder = isThing(outer) ? outer : undefined;
  const lid = holder?.kind === "item" ? `${holder.record.id}:open` : undefined;
  const texts = [thing, ...pages].map(({ description }) => renderWording(state, description));
  return {
    id,
    kind: thing.kind,
    name: render(state, name),
    description: texts.filter(Boolean).join("\n") || undefined,
    image: pages.findLast(({ record }) => record.image)?.record.image ?? image,
    veiled: !inReach(state, thing) ? "hidden" : thing.needsLook ? "unexamined" : undefined,
    lacks: unmet(state, [(thing.record as Item).when, lid]),
    holder: holder?.record.id,
    keeper: [
      keeper,
      ...events.flatMap(({ record, page }) => [record.keeper, page?.record.keeper]),
    ].filter((block) => block !== undefined),
    isFoe: fighter && holds(state, fighter.isFoe),
    tries: [
      ...attacks.map((move) => tryOf(looking, move, "allowed", [])),
      ...pages.flatMap((page) => pageTries(looking, page)),
      ...triesOf(looking, thing),
    ],
  };
}

/** All that is at a place, each thing followed by what it holds, seen or not. */
export function thingsWithin(state: State, place: number): Thing[] {
  const found: Thing[] = [];
  const waiting = state.thingsAt(place).toReversed();
  for (let thing = waiting.pop(); thing; thing = waiting.pop()) {
    found.push(thing);
    waiting.push(...state.thingsAt(thing.place).toReversed());
  }
  return found;
}

export interface KeeperScene {
  location: Presence;
  around: Presence[];
  carried: Presence[];
}

export function keeperScene(game: Game): KeeperScene {
  const { state } = game;
  const looking = lookingAt(game);
  const room = currentRoom(state);
  const at = (place: number) =>
    thingsWithin(state, place).map((thing) => thingPresence(looking, thing));
  const events = presentEvents(state).flatMap(({ scene: { record }, page }): Presence[] => {
    const description = renderWording(state, page.description) || undefined;
    const keeper = [record.keeper, page.record.keeper].filter((block) => block !== undefined);
    const tries = pageTries(looking, page);
    const isIdle = !description && tries.length + keeper.length === 0;
    if (record.npc !== undefined || isIdle) return [];
    const { id, name } = record;
    const { image } = page.record;
    return [
      {
        id,
        kind: "event",
        name: render(state, name),
        description,
        image,
        lacks: [],
        keeper,
        tries,
      },
    ];
  });
  const things = at(room.place);
  return {
    location: locationPresence(looking, room),
    around: [
      ...things.filter(({ kind }) => kind === "npc"),
      ...events,
      ...things.filter(({ kind }) => kind !== "npc"),
    ],
    carried: at(HELD),
  };
}
