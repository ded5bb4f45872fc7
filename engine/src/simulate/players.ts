/** A model of a table of players. It is given views and nothing else, so it cannot know what it was not shown. */
import type { Command } from "@casewright/schemas";
import {
  ACCEPT,
  type FightView,
  type Glance,
  type MemberView,
  type OfferView,
  PUSH,
  type QuestionOption,
} from "../play";
import { skillValue } from "../rules";
import {
  interestInDeed,
  interestInExit,
  interestInPlace,
  MOST_INTEREST,
  type Mood,
} from "./interest";
import { type Deed, Memory, type Place } from "./memory";
import { isBackingOff, isParting, meaningOf } from "./reading";

/** A command, an answer, or the wish to answer an `ask` from what they have learnt. */
export type Decision = { command: Command } | { answer: string } | { recall: true };

/** What is this many exits away is wanted half as much. */
const NEAR = 2;
/** Interest is multiplied by up to this, by lot, so that tables differ in what they take first. */
const WHIM = 1.6;
/** The chance, for the boldest table, that it takes a grave step as soon as it comes to it. */
const DARING = 0.5;
const MOST_FRUITLESS_BLOWS = 10;

const isWounded = ({ hp, maxHp }: Pick<MemberView, "hp" | "maxHp">) => hp * 2 < maxHp;

export class Players {
  readonly #memory = new Memory();
  /** From 0 to 1. Tables differ in how readily they push a roll, stand and fight, or take a grave step. */
  readonly #boldness: number;
  /** The exits still to take, last first. */
  #route: Deed[] = [];
  #routeNews = 0;

  /** `lot` gives a number from 0 up to 1. */
  constructor(private readonly lot: () => number) {
    this.#boldness = lot();
  }

  /** Undefined once they give up. Each view must hold the log since the last. */
  decide(view: Glance): Decision | undefined {
    const memory = this.#memory;
    memory.observe(view);
    const { question } = view;
    if (question?.kind === "ask") return { recall: true };
    if (question?.kind === "push") return { answer: this.#pushes(view) ? PUSH : ACCEPT };
    if (question) return { answer: this.#choose(question.options) };
    if (memory.idle > 60 + 8 * memory.places.size) return undefined;

    const next = (view.fight && this.#fight(view, view.fight)) ?? this.#explore(view);
    if (!next) return undefined;
    if ("offer" in next) memory.begin(next);
    else memory.idle++;
    return { command: "offer" in next ? this.#send(view, next) : next.command };
  }

  /** They had no answer to an `ask`, and will come back to it once they know more. */
  wereStumped(): void {
    if (this.#memory.doing) this.#memory.doing.last.stumped = true;
  }

  #any<Option>(options: Option[]): Option | undefined {
    return options[Math.floor(this.lot() * options.length)];
  }

  /** The offer names the best member for a check. Anything else falls to whoever is fit for it. */
  #send({ party }: Glance, { offer, meaning }: Deed): Command {
    const { command, members = [], skill } = offer;
    if (members.length < 2 || command.do === "go") return command;
    const patient =
      meaning === "healing" &&
      party.find((each) => isWounded(each) && members.some(({ id }) => id === each.id));
    if (patient) return { ...command, who: patient.id };
    if (skill !== undefined) return command;
    const fit = members.filter(({ id }) =>
      party.some((each) => each.id === id && !isWounded(each)),
    );
    return Object.assign({}, command, { who: this.#any(fit.length > 0 ? fit : members)?.id });
  }

  #pushes({ investigator }: Glance): boolean {
    const isShaken = isWounded(investigator) || investigator.san < 20;
    return this.lot() < (0.3 + 0.5 * this.#boldness) / (isShaken ? 4 : 1);
  }

  #choose(options: QuestionOption[]): string {
    const { doing } = this.#memory;
    const taken = doing?.options ?? new Map<string, number>();
    let open = options.filter(({ blocked }) => blocked === undefined);
    for (const { label } of open) taken.set(label, taken.get(label) ?? 0);

    const isWary = ({ label }: QuestionOption) =>
      ["quitting", "violent"].includes(meaningOf(label));
    const steps = open.filter(({ label }) => !isBackingOff(label));
    const safe =
      steps.length < open.length
        ? open.filter((option) => !steps.includes(option))
        : open.filter((option) => !isWary(option));
    if (safe.length > 0 && safe.length < open.length) {
      // To come back after thinking better of it is to have decided, and so is to begin what sounds grave.
      const isDecided =
        doing && (doing.meaning !== "plain" || safe.every(({ label }) => taken.get(label)));
      const dares =
        isDecided || this.lot() < DARING * this.#boldness * (steps.every(isWary) ? 0.2 : 1);
      if (doing && !dares) doing.last.balked = true;
      open = dares ? open.filter((option) => !safe.includes(option)) : safe;
    }
    const weariness = ({ label }: QuestionOption) =>
      (taken.get(label) as number) + (isParting(label) ? 0.5 : 0);
    const least = Math.min(...open.map(weariness));
    const { label, answer } = this.#any(
      open.filter((option) => weariness(option) === least),
    ) as QuestionOption;
    if (!isParting(label)) taken.set(label, Math.floor(least) + 1);
    if (doing && open.some((option) => weariness(option) === 0)) doing.last.hasMore = true;
    return answer;
  }

  #fight(view: Glance, { foes }: FightView): Deed | OfferView | undefined {
    const memory = this.#memory;
    const { party, investigator } = view;
    const health =
      party.reduce((sum, { hp, maxHp, out }) => sum + (out ? 0 : hp / maxHp), 0) / party.length;
    const isWinning = foes.every(({ wounds }) => wounds === "heavy");
    const isLosing = health < 0.6 - 0.3 * this.#boldness - (isWinning ? 0.15 : 0);
    const isHopeless = memory.idle > MOST_FRUITLESS_BLOWS * party.length;

    const tricks = memory.deeds.filter(
      ({ subject, tries }) => tries === 0 && foes.some(({ id }) => id === subject),
    );
    if (tricks.length > 0 && (isLosing || this.lot() > this.#boldness)) return this.#any(tricks);
    if ((isLosing || isHopeless) && memory.exits.length > 0) {
      memory.here.isFeared = true;
      this.#route = [];
      return memory.exits.find(({ to }) => to === memory.cameFrom) ?? this.#any(memory.exits);
    }
    if (isHopeless && memory.deeds.length > 0) return undefined;
    const worst = ["heavy", "light", "none"]
      .map((level) => foes.find(({ wounds }) => wounds === level))
      .find(Boolean);
    const promise = ({ skill = "", weapon }: OfferView) =>
      skillValue(investigator, skill) * (weapon ? 2 : 1);
    return worst?.attacks.toSorted((a, b) => promise(b) - promise(a))[0];
  }

  #explore({ party, time = "12:00" }: Glance): Deed | undefined {
    const memory = this.#memory;
    const mood: Mood = {
      isHurt: party.some(isWounded),
      isNight: time >= "23:00" || time < "05:00",
    };
    let [best, most]: [Deed | undefined, number] = [undefined, 0];
    const weigh = (deed: Deed, interest: number) => {
      const wanted = interest * (1 + (WHIM - 1) * this.lot());
      if (wanted > most) [best, most] = [deed, wanted];
    };
    for (const deed of memory.deeds) weigh(deed, interestInDeed(memory, deed, mood));

    // On the way somewhere they stop only for what is new, and think again only once they know more.
    const onward = this.#route.pop();
    const isOnCourse = onward && memory.exits.includes(onward) && this.#routeNews === memory.news;
    if (isOnCourse && most < MOST_INTEREST / 2) return onward;
    for (const exit of memory.exits) weigh(exit, interestInExit(exit));
    this.#route = this.#bestRoute(mood, most);
    this.#routeNews = memory.news;
    return this.#route.pop() ?? best;
  }

  /** The way, over the map as they know it, to the place that they want more than `least`. Last exit first. */
  #bestRoute(mood: Mood, least: number): Deed[] {
    const memory = this.#memory;
    const ways = new Map<Place, { exit?: Deed; from?: Place; distance: number }>([
      [memory.here, { distance: 0 }],
    ]);
    let [goal, most] = [memory.here, least];
    // The map grows as it is walked.
    for (const [place, { distance }] of ways) {
      const nearness = NEAR / (NEAR + distance);
      if ((mood.isHurt ? MOST_INTEREST : MOST_INTEREST / 2) * WHIM * nearness <= most) break;
      if (distance > 0) {
        const wanted =
          interestInPlace(memory, place, mood) * nearness * (1 + (WHIM - 1) * this.lot());
        if (wanted > most) [goal, most] = [place, wanted];
        if (place.isFeared && mood.isHurt) continue;
      }
      for (const exit of distance === 0 ? memory.exits : place.exits) {
        // They take no way that sounds like giving up merely because they have not been there.
        if (exit.to && !ways.has(exit.to) && (exit.meaning !== "quitting" || exit.tries > 0))
          ways.set(exit.to, { exit, from: place, distance: distance + 1 });
      }
    }
    const route: Deed[] = [];
    for (let way = ways.get(goal); way?.exit; way = ways.get(way.from as Place))
      route.push(way.exit);
    return route;
  }
}
