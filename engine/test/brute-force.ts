/** The plain solver: every position, every roll, no reduction. It shares only the interpreter. */
import { allowedMoves, commit, holds, presentEvents, State } from "@casewright/engine/play";
import { ENDING, pageName } from "@casewright/engine/program";
import { isOk, outcomeChances, sumChances } from "@casewright/engine/rules";

class Fork {
  constructor(readonly ways) {}
}

/** Plays the move with these decisions made, and throws a Fork at the first that is not. */
function attempt(state, move, decisions) {
  let made = 0;
  let lucky = false;
  const decide = (ways) => {
    if (made === decisions.length) throw new Fork(ways());
    return decisions[made++];
  };
  const table = {
    percentile(odds, op) {
      const { roll, outcome } = decide(() => outcomeChances(odds));
      lucky ||= op.op === "check" && isOk(outcome);
      return roll;
    },
    sum: (dice) =>
      decide(() => sumChances(dice).map((chance, above) => ({ chance, sum: dice.count + above })))
        .sum,
    answer: (op) =>
      decide(() => {
        if (op.op === "check") return [{ text: "push" }, { text: "accept" }];
        if (op.op === "ask")
          return [...(holds(state, op.clue) ? op.answers : []), "no idea"].map((text) => ({
            text,
          }));
        return op.options
          .filter(({ need }) => holds(state, need))
          .map(({ label }) => ({ text: label }));
      }).text,
  };
  commit(state, table, move);
  return lucky;
}

/** Undefined if there are more than `most` positions, or `giveUp` says so. */
export function bruteForce(program, most, giveUp = () => false) {
  const state = new State(program);
  const positions = new Map();
  const shown = new Set();
  const positionNow = () => {
    const key = state.values.join();
    if (!positions.has(key)) {
      const ending = program.endings[state.get(ENDING) - 1];
      positions.set(key, {
        values: state.values.slice(),
        ending,
        trees: [],
        edges: [],
        before: [],
      });
      if (!ending) for (const { page } of presentEvents(state)) shown.add(pageName(page.record));
    }
    return positions.get(key);
  };
  const tree = (from, move, decisions) => {
    try {
      const lucky = attempt(state, move, decisions);
      const position = positionNow();
      from.edges.push({ position, lucky });
      position.before.push(from);
      return { position };
    } catch (fork) {
      if (!(fork instanceof Fork)) throw fork;
      state.rollBack();
      return {
        ways: fork.ways.map((way) => ({
          chance: way.chance,
          ...tree(from, move, [...decisions, way]),
        })),
      };
    } finally {
      state.rollBack();
    }
  };

  const origin = { edges: [], before: [] };
  origin.trees = [tree(origin, undefined, [])];
  for (const position of positions.values()) {
    if (positions.size > most || giveUp(positions.size)) return undefined;
    for (const [slot, value] of position.values.entries()) state.set(slot, value);
    state.journal.length = 0;
    position.trees = allowedMoves(state).map((move) => tree(position, move, []));
  }
  return verdicts(program, origin, positions, shown);
}

function verdicts(program, origin, positions, shown) {
  const all = [...positions.values()];
  const leadingTo = (wanted) => {
    const found = new Set(all.filter(wanted));
    for (const { before } of found) for (const position of before) found.add(position);
    return found;
  };
  const canEnd = leadingTo(({ ending }) => ending);
  const canWin = leadingTo(({ ending }) => ending?.win);
  const unlucky = new Set([origin]);
  for (const { edges } of unlucky)
    for (const { position, lucky } of edges) if (!lucky) unlucky.add(position);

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
  const kindOf = (position) =>
    canWin.has(position) || position.ending ? "fine" : canEnd.has(position) ? "doomed" : "stuck";
  return {
    answers: {
      endings: Object.fromEntries(
        program.endings.map((ending) => [ending.id, all.some((one) => one.ending === ending)]),
      ),
      unreachable: unreachable.sort(),
      stuck: all.some((position) => kindOf(position) === "stuck"),
      doomed: all.some((position) => kindOf(position) === "doomed"),
      luckless: [...unlucky].some(({ ending }) => ending?.win),
    },
    size: all.length,
    kindOf: (values) => kindOf(positions.get(values.join())),
    ...winChance(origin, [...canWin]),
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
