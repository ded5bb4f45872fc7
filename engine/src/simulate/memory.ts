/** All that a table knows: what its views have shown it, and what came of what it tried. */
import { addTo } from "../collections";
import type { ExitView, Glance, OfferView, PlayerEntry, ThingView } from "../play";
import { type Meaning, meaningOf } from "./reading";

/** An action or an exit that has been on offer. */
export interface Deed {
  /** As it was last seen. */
  offer: OfferView;
  meaning: Meaning;
  /** The id of the person, thing or location that it is done to. */
  subject: string;
  /** It is a person's event. */
  isTalk: boolean;
  tries: number;
  /** It has been shown as blocked, which marks it as something that matters. */
  wasLocked: boolean;
  /** The table's `news` when it was last tried. */
  triedAt: number;
  /** How that went. */
  last: Upshot;
  /** Where it has been tried, if it goes about with the party. */
  triedIn?: Set<Place>;
  /** The options that it has led to, by label, and how often each was taken. */
  options: Map<string, number>;
  /** Where an exit has led, or says that it leads. */
  to?: Place;
}

export interface Upshot {
  failed?: boolean;
  fruitful?: boolean;
  harmed?: boolean;
  healed?: boolean;
  /** It offered options that they have yet to take. */
  hasMore?: boolean;
  /** It asked something that they could not answer. */
  stumped?: boolean;
  /** It came to a grave step, and they thought better of it. */
  balked?: boolean;
}

export interface Place {
  name: string;
  visited: boolean;
  /** What could be done there, when they last looked. */
  deeds: Deed[];
  /** Its exits, and the actions that have led elsewhere. */
  exits: Deed[];
  seenAt: number;
  /** Something there was blocked. */
  hasLock: boolean;
  hasPeople: boolean;
  /** It, or something in it, has been spoken of since they last looked. */
  isTalkedOf: boolean;
  /** They ran from a fight there. */
  isFeared: boolean;
}

/** Talk is searched for so many of the latest names, and a new name in so many of the latest texts. */
const RECALL = 200;

export class Memory {
  /** Grows with each thing learnt or gained. What was seen before it grew may have changed. */
  news = 0;
  /** Commands since anything was new. */
  idle = 0;
  here!: Place;
  cameFrom: Place | undefined;
  /** What can be done now, with things carried too. */
  deeds: Deed[] = [];
  exits: Deed[] = [];
  /** What they are in the middle of. */
  doing: Deed | undefined;
  readonly places = new Map<string, Place>();
  readonly #deeds = new Map<string, Map<string, Deed[]>>();
  readonly #named = new Map<string, Place>();
  readonly #recentNames: string[] = [];
  readonly #heard: string[] = [];
  readonly #owned = new Set<string>();

  begin(deed: Deed): void {
    deed.tries++;
    deed.last = {};
    deed.triedIn?.add(this.here);
    this.doing = deed;
    this.idle++;
  }

  /** The view must hold the log entries since the one before it. */
  observe(view: Glance): void {
    const before = this.here;
    if (!before && view.intro) this.#hear(view.intro);
    for (const entry of view.log) this.#take(entry);
    if (view.question) return;

    this.here = this.#place(view.location.id, view.location.name);
    const { doing, here } = this;
    if (here !== before) this.cameFrom = before;
    if (doing && !doing.to && here !== before && !doing.triedIn) before.exits.push(doing);
    if (doing && (doing.to || here !== before)) doing.to = here;
    if (!here.visited) this.#discover(0);
    this.#look(view);
    if (doing?.meaning === "waiting" || doing?.meaning === "sleeping")
      this.news += doing.tries === 1 ? 3 : 1;
    if (doing) doing.triedAt = this.news;
    here.visited = true;
    here.seenAt = this.news;
    here.isTalkedOf = false;
    this.doing = undefined;
  }

  #discover(weight: number): void {
    this.news += weight;
    this.idle = 0;
  }

  #take(entry: PlayerEntry): void {
    const upshot = this.doing?.last ?? {};
    if (entry.type === "say") this.#hear(entry.text);
    else if (entry.type === "check" || entry.type === "contest") upshot.failed = !entry.ok;
    else if (entry.type === "resource" && entry.to < entry.from) upshot.harmed = true;
    else if (entry.type === "resource" && entry.resource === "hp") upshot.healed = true;
    else if (entry.type === "blow" && entry.damage) this.idle = 0;
    else if (entry.type === "clue") {
      upshot.fruitful = true;
      this.#discover(1);
      if (entry.text) this.#hear(entry.text);
    } else if (entry.type === "gained" && !this.#owned.has(entry.item)) {
      this.#owned.add(entry.item);
      this.#discover(2);
    }
  }

  #hear(text: string): void {
    if (this.#heard.includes(text)) return;
    if (this.#heard.push(text) > RECALL) this.#heard.shift();
    for (const name of this.#recentNames)
      if (text.includes(name)) (this.#named.get(name) as Place).isTalkedOf = true;
  }

  #name(name: string, place: Place): void {
    if (name.length < 2) return;
    if (!this.#named.has(name) && this.#recentNames.push(name) > RECALL) this.#recentNames.shift();
    this.#named.set(name, place);
  }

  #place(id: string, name: string): Place {
    const known = this.places.get(id);
    if (known) return known;
    const place: Place = {
      name,
      visited: false,
      deeds: [],
      exits: [],
      seenAt: 0,
      hasLock: false,
      hasPeople: false,
      isTalkedOf: this.#heard.some((text) => text.includes(name)),
      isFeared: false,
    };
    this.places.set(id, place);
    this.#name(name, place);
    return place;
  }

  /** Deeds are told apart by what the view says of them: the subject, the label and the way. */
  #deed(subject: string, offer: OfferView): Deed {
    const { command, label } = offer;
    const siblings = this.#deeds.get(subject) ?? new Map<string, Deed[]>();
    const key = command.do === "go" ? command.to : "";
    let deed = siblings.get(key)?.find((other) => other.offer.label === label);
    if (!deed) {
      const meaning = meaningOf(label);
      deed = {
        offer,
        meaning,
        subject,
        isTalk: false,
        tries: 0,
        wasLocked: false,
        triedAt: 0,
        last: {},
        options: new Map(),
      };
      addTo(siblings, key, deed);
      this.#deeds.set(subject, siblings);
      if (this.doing && this.here.visited && !this.doing.to) {
        this.doing.last.fruitful = true;
        this.#discover(1);
      }
    }
    deed.offer = offer;
    return deed;
  }

  #look(view: Glance): void {
    const { here } = this;
    let hasLock = false;
    const isOpen = ({ blocked }: OfferView) => {
      hasLock ||= blocked !== undefined;
      return blocked === undefined;
    };
    const deedsOf = (things: ThingView[]) => {
      const deeds: Deed[] = [];
      for (const thing of things)
        for (const offer of thing.actions) {
          const deed = this.#deed(thing.id, offer);
          if (isOpen(offer)) deeds.push(deed);
          else deed.wasLocked = true;
          deed.isTalk = "person" in thing && thing.person !== undefined;
        }
      return deeds;
    };
    const around = [...view.people, ...view.events, ...view.items];
    const fixed = deedsOf([view.location, ...around]);
    this.exits = view.exits.filter(isOpen).map((exit) => this.#exit(view.location.id, exit));
    for (const deed of fixed) if (deed.to) this.exits.push(deed);
    // A scene that holds them hides the rest, which is still there.
    if (!view.held) {
      here.deeds = fixed;
      here.exits = this.exits;
      here.hasLock = hasLock;
      here.hasPeople = view.people.length > 0;
    }
    for (const { name } of around) this.#name(name, here);
    const carried = deedsOf(view.inventory);
    for (const deed of carried) deed.triedIn ??= new Set();
    this.deeds = fixed.concat(carried);
  }

  #exit(from: string, exit: ExitView): Deed {
    const deed = this.#deed(from, exit);
    if (exit.command.do === "go") deed.to ??= this.#place(exit.command.to, exit.to ?? "");
    return deed;
  }
}
