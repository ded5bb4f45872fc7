/** One simulated game. This side sees everything, as a keeper does; the players get only their view. */
import type { Step, Walkthrough } from "@casewright/schemas";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { isAmong } from "../format";
import { Game, glanceOf, holds } from "../play";
import { castOf, memberNamed, type Program } from "../program";
import { Players } from "./players";

/** How one game went. It is plain data, which can pass between threads. */
export interface TableResult {
  /** Absent if the players gave up, or could do nothing. */
  ending?: string;
  /** Where it ended. */
  at: string;
  steps: number;
  /** On the clock, if there is one. */
  minutes: number;
  /** By all members together, whatever they got back. */
  hpLost: number;
  sanLost: number;
  downs: { who: string; at: string; how: "down" | "mad" }[];
  facts: string[];
  visited: string[];
}

/** Dice and whims are drawn apart, so that an edit that adds a roll does not change what players fancy. */
function seedsOf(seed: number, number: number) {
  const mixed = (stream: number) => {
    let bits = Math.imul(seed, 0x9e3779b1) + Math.imul(2 * number + stream, 0x85ebca6b);
    for (const factor of [0x7feb352d, 0x846ca68b]) bits = Math.imul(bits ^ (bits >>> 16), factor);
    return bits ^ (bits >>> 16);
  };
  return { dice: mixed(0), whims: mixed(1) };
}

const FINENESS = 2 ** 30;
/** No table plays longer, however much still happens. */
const mostSteps = ({ rooms, things, scenes }: Program) =>
  500 + 40 * (rooms.size + things.size + scenes.size);

/** The right answer once its clue is in hand, or if it has none. Until then, nothing that is right. */
function recalled({ pending, state }: Game, players: Players): string {
  const { answers = [], clue } = pending?.op.op === "ask" ? pending.op : {};
  if (clue && holds(state, clue) && answers[0] !== undefined) return answers[0];
  players.wereStumped();
  let blank = "…";
  while (isAmong(answers, blank)) blank += "x";
  return blank;
}

/** Plays the game of that number, from 1. `onStep` gets each command once it is done. */
function play(program: Program, seed: number, number: number, onStep?: (step: Step) => void): Game {
  const seeds = seedsOf(seed, number);
  const whims = xoroshiro128plus(seeds.whims);
  whims.jump();
  const players = new Players(() => uniformInt(whims, 0, FINENESS - 1) / FINENESS);
  const game = new Game(program, seeds.dice);
  game.start();
  for (let seen = 0; ; ) {
    if (!game.pending) onStep?.(game.lastStep as Step);
    if (game.ending || (!game.pending && game.turn >= mostSteps(program))) return game;
    const decision = players.decide(glanceOf(game, seen));
    if (!decision) return game;
    seen = game.log.at(-1)?.id ?? 0;
    const result =
      "command" in decision
        ? game.play(decision.command)
        : game.answer("answer" in decision ? decision.answer : recalled(game, players));
    if (!result.ok) throw new Error(`What was on offer was refused: ${JSON.stringify(decision)}`);
  }
}

export function playTable(program: Program, seed: number, number: number): TableResult {
  const { log, state, turn, ending } = play(program, seed, number);
  const { scenario, slots, investigator } = program;
  const clock = slots.find("variable", scenario.clock);
  const result: TableResult = {
    ...(ending && { ending: ending.id }),
    at: scenario.start,
    steps: turn,
    minutes: clock === undefined ? 0 : state.get(clock) - slots.at(clock).initial,
    hpLost: 0,
    sanLost: 0,
    downs: [],
    facts: [],
    visited: [],
  };
  const visited = new Set([scenario.start]);
  for (const entry of log) {
    if (entry.type === "move") {
      result.at = entry.to;
      visited.add(entry.to);
    }
    if (entry.type === "fact") result.facts.push(entry.fact);
    if (entry.type !== "resource" || entry.resource === "mp" || entry.to > entry.from) continue;
    const { who = investigator.id, resource } = entry;
    if (!memberNamed(program, who)) continue;
    result[resource === "hp" ? "hpLost" : "sanLost"] += entry.from - entry.to;
    if (entry.to === 0)
      result.downs.push({ who, at: result.at, how: resource === "hp" ? "down" : "mad" });
  }
  return { ...result, visited: [...visited] };
}

/** The same game, with every roll and answer, for the playtest to replay. */
export function tableWalkthrough(program: Program, seed: number, number: number): Walkthrough {
  const steps: Step[] = [];
  const { ending } = play(program, seed, number, (step) => steps.push(step));
  if (ending) steps.push({ ...(steps.pop() as Step), ending: ending.id });
  const name = { zh: `模拟的第 ${number} 桌`, en: `Simulated table ${number}` }[program.language];
  return { name, ...castOf(program), seed: seedsOf(seed, number).dice, steps };
}
