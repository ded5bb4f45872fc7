/** The plain solver: every position, every roll, no reduction. It shares only the interpreter. */
import {
  actorsOf,
  allowedMoves,
  appointActor,
  asActor,
  commit,
  holds,
  presentEvents,
  State,
} from "@casewright/engine/play";
import { ACTOR, ENDING, pageName } from "@casewright/engine/program";
import { isOk, outcomeChances, sumChances } from "@casewright/engine/rules";

class Fork {
  constructor(
    readonly op,
    readonly ways,
  ) {}
}

/**
 * Plays the move, by that member, with these decisions made, and throws a Fork at the first that is not. With a
 * `model`, the clock stands still, and each op goes as it did there if it can.
 */
function attempt(state, { move, who }, decisions, model) {
  const clock = clockOf(state.program);
  const step = { move, who, decisions, luck: [], asked: [] };
  let made = 0;
  const decide = (op, ways) => {
    if (made < decisions.length) return decisions[made++].way;
    const earlier = decisions.filter((decision) => decision.op === op).length;
    const before = model?.filter((decision) => decision.op === op)[earlier]?.way;
    const same = ways().filter(({ name }) => name === before?.name);
    throw new Fork(op, same.length > 0 ? same : ways());
  };
  const table = {
    percentile(odds, op, check) {
      const ways = () => outcomeChances(odds).map((way) => ({ ...way, name: way.outcome }));
      const { roll, outcome } = decide(op, ways);
      if (check?.member !== undefined && isOk(outcome)) step.luck.push(op);
      return roll;
    },
    sum: (dice, op) =>
      decide(op, () =>
        sumChances(dice).map((chance, above) => ({ chance, name: dice.count + above })),
      ).name,
    answer(op) {
      if (op.op === "ask") step.asked.push(op);
      return decide(op, () => answersTo(state, op).map((name) => ({ name }))).name;
    },
    changed(slot, from) {
      if (model && slot === clock) state.set(slot, from);
    },
  };
  if (who) state.set(ACTOR, who.index);
  commit(state, table, move);
  return step;
}

const clockOf = ({ slots, scenario }) => slots.find("variable", scenario.clock);

function answersTo(state, op) {
  if (op.op === "check") return ["push", "accept"];
  if (op.op === "ask") return [...(holds(state, op.clue) ? op.answers : []), "no idea"];
  return op.options.filter(({ need }) => holds(state, need)).map(({ label }) => label);
}

class TooLarge {}

/** A party's rolls multiply, so a few positions can have very many ways between them. */
const WAYS_PER_POSITION = 400;

/** Undefined if there are more than `most` positions or too many ways, or `giveUp` says so. */
export function bruteForce(program, most, giveUp = () => false) {
  try {
    return exhaust(program, most, giveUp);
  } catch (stop) {
    if (stop instanceof TooLarge) return undefined;
    throw stop;
  }
}

function exhaust(program, most, giveUp) {
  let waysLeft = most * WAYS_PER_POSITION;
  const state = new State(program);
  const positions = new Map();
  const shown = new Set();
  const load = (values) => {
    for (const [slot, value] of values.entries()) state.set(slot, value);
    state.journal.length = 0;
    return state;
  };
  const positionOf = (values) => {
    const key = values.join();
    if (!positions.has(key)) {
      const ending = program.endings[values[ENDING] - 1];
      positions.set(key, { values: values.slice(), ending, trees: [], edges: [], before: [] });
    }
    return positions.get(key);
  };
  const tree = (order, leaf, model, decisions = []) => {
    if (--waysLeft < 0) throw new TooLarge();
    try {
      return leaf(attempt(state, order, decisions, model));
    } catch (fork) {
      if (!(fork instanceof Fork)) throw fork;
      state.rollBack();
      const { op } = fork;
      return {
        ways: fork.ways.map((way) => ({
          chance: way.chance,
          ...tree(order, leaf, model, [...decisions, { op, way }]),
        })),
      };
    } finally {
      state.rollBack();
    }
  };
  const edgeFrom = (from) => (step) => {
    const position = positionOf(state.values);
    from.edges.push({ ...step, position });
    position.before.push(from);
    return { position };
  };
  const unexplored = positions.values();
  let explored = 0;
  const explore = (limit, visit = () => {}) => {
    for (; explored < positions.size; explored++) {
      if (positions.size > limit || giveUp(positions.size)) return false;
      const position = unexplored.next().value;
      visit(load(position.values));
      position.trees = actorsOf(state)
        .flatMap((who) =>
          asActor(state, who, () => allowedMoves(state)).map((move) => ({ move, who })),
        )
        .map((order) => tree(order, edgeFrom(position)));
    }
    return true;
  };
  const leadingTo = (wanted) => {
    const found = new Set([...positions.values()].filter(wanted));
    for (const { before } of found) for (const position of before) found.add(position);
    return found;
  };

  const origin = { edges: [], before: [] };
  origin.trees = [tree({}, edgeFrom(origin))];
  const noteShown = () => {
    if (state.get(ENDING) === 0)
      for (const { page } of presentEvents(state)) shown.add(pageName(page.record));
  };
  if (!explore(most, noteShown)) return undefined;
  const all = [...positions.values()];
  const canEnd = leadingTo(({ ending }) => ending);
  const canWin = leadingTo(({ ending }) => ending?.win);
  for (const position of all)
    position.kind =
      canWin.has(position) || position.ending ? "fine" : canEnd.has(position) ? "doomed" : "stuck";

  // Each first step into a dead end, with where the game would stand given more time, HP, SAN and MP.
  const falls = all.flatMap((from) =>
    from.edges
      .filter(({ position: { kind } }) => kind !== "fine" && kind !== from.kind)
      .map((edge) => ({ ...edge, from, rewound: [] })),
  );
  for (const fall of falls.filter(({ position }) => position.kind === "doomed")) {
    load(fall.from.values);
    tree(fall, () => fall.rewound.push(...rewindings(state).map(positionOf)), fall.decisions);
  }
  if (!explore(most * 4)) return undefined;
  const couldWin = leadingTo(({ ending }) => ending?.win);
  for (const fall of falls) fall.isTrap = !fall.rewound.some((one) => couldWin.has(one));

  /** Every position that can follow, by edges that pass. */
  const following = (start, passes = () => true) => {
    const found = new Set([start]);
    for (const { edges } of found)
      for (const edge of edges) if (passes(edge)) found.add(edge.position);
    found.delete(origin);
    return [...found];
  };
  const winsWithout = (isBarred) =>
    following(origin, ({ luck }) => !luck.some(isBarred)).some(({ ending }) => ending?.win);
  const asked = new Set(
    [origin, ...all].flatMap(({ edges }) => edges.flatMap(({ asked }) => asked)),
  );
  return {
    answers: { ...answersOf(program, all, shown), luckless: winsWithout(() => true) },
    size: all.length,
    origin,
    falls,
    asked: [...asked],
    at: (values) => positions.get(values.join()),
    following,
    winsWithout,
    load,
    ...winChance(origin, [...canWin]),
  };
}

function rewindings(state) {
  const { program } = state;
  const initial = (slot) => program.slots.at(slot).initial;
  for (const slot of program.members.flatMap(({ hp, san, mp }) => [hp, san, mp]))
    state.set(slot, initial(slot));
  appointActor(state);
  const rested = state.values.slice();
  const clock = clockOf(program);
  if (clock === undefined) return [rested];
  const length = Math.max(0, rested[clock] - initial(clock)) + 1;
  return Array.from({ length }, (_, back) => rested.with(clock, rested[clock] - back));
}

function answersOf(program, all, shown) {
  const ever = (kind, id, value = 1) =>
    all.some(({ values }) => values[program.slots.find(kind, id)] === value);
  const { locations = [], facts = [], beats = [], pages = [] } = program.scenario;
  const unreachable = [
    ...locations.filter(({ id }) => !ever("visited", id)).map(({ id }) => id),
    ...facts.filter(({ id }) => !ever("fact", id)).map(({ id }) => id),
    ...beats.filter(({ id }) => !ever("beat", id, 2)).map(({ id }) => id),
    ...pages
      .filter((page) => !shown.has(pageName(page)) && !ever("begun", page.id ?? pageName(page)))
      .map(pageName),
  ];
  return {
    endings: Object.fromEntries(
      program.endings.map((ending) => [ending.id, all.some((one) => one.ending === ending)]),
    ),
    unreachable: unreachable.sort(),
    stuck: all.some(({ kind }) => kind === "stuck"),
    doomed: all.some(({ kind }) => kind === "doomed"),
  };
}

const SWEEPS = 400;

/** Rises towards the true chance from below; `settled` says whether it got there. */
function winChance(origin, hopeful) {
  const worth = ({ position, ways }) => {
    if (position) return position.ending?.win ? 1 : (position.worth ?? 0);
    if (ways[0].chance === undefined) return Math.max(...ways.map(worth));
    return ways.reduce((sum, way) => sum + way.chance * worth(way), 0);
  };
  let settled = false;
  for (let sweep = 0; sweep < SWEEPS && !settled; sweep++) {
    settled = true;
    for (const position of hopeful) {
      const best = Math.max(0, ...position.trees.map(worth));
      if (best - (position.worth ?? 0) > best * 1e-10) settled = false;
      position.worth = best;
    }
  }
  return { chance: origin.worth ?? 0, settled };
}
