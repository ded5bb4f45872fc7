import type { Localized, Scenario } from "@casewright/schemas";
import { endingsOf, type PartyIds, pageName, partyOf } from "../../program";
import { attempt, type Budget } from "../model/budget";
import type { Content } from "../model/goals";
import { lineTo, type Position } from "../search/board";
import { shorten, walkthroughTo } from "../search/plans";
import type { Answer } from "../stages/findings";
import type { Inquiry } from "../stages/inquiry";
import { checksNeeded, diagnose, hardest, whyUnreachable } from "./explain";
import type { Finding, Verdict } from "./verdict";

const NAMES = {
  stuck: { zh: "卡死", en: "Stuck" },
  doomed: { zh: "无法获胜", en: "Doomed" },
  luckless: { zh: "检定全部失败也能获胜", en: "A win with every check failed" },
} satisfies Record<string, Localized>;

const PLACES = 1e6;

/** Rounded outwards, unless it is exact. */
export function chanceOf({ chance: { low, high } }: Inquiry): Verdict["win_chance"] {
  if (high - low >= 1 / PLACES)
    return { low: Math.floor(low * PLACES) / PLACES, high: Math.ceil(high * PLACES) / PLACES };
  const exact = Math.round(low * PLACES) / PLACES;
  return { low: exact, high: exact };
}

/** Content has no walkthrough in a verdict, but its witnesses are replayed all the same, while there is time. */
function replayContent(inquiry: Inquiry, budget: Budget): void {
  const witnesses = inquiry.content.flatMap((content) => inquiry.answer(content) || []);
  const played = new Set<Position>();
  for (const end of witnesses.sort((a, b) => b.depth - a.depth)) {
    if (played.has(end) || budget.left <= 0) continue;
    walkthroughTo(inquiry.board, end, "content");
    for (const position of lineTo(end)) played.add(position);
  }
}

/** Turns what is known into a verdict. Each walkthrough in it has been played by the real game. */
export function report(inquiry: Inquiry, budget: Budget): Verdict {
  const { board, program, stuck, doomed, luckless, cause, allTraps } = inquiry;
  replayContent(inquiry, budget.share(0.5));
  const finding = (answer: Answer, name: string): Finding =>
    answer
      ? { found: true, walkthrough: walkthroughTo(board, answer, name) }
      : { found: answer ?? null };
  const brief = (answer: Answer, arrived: (ending: number) => boolean, failing = false) =>
    answer &&
    shorten(board, answer, { luckless: failing }, ({ ending }) => arrived(ending), budget);
  const endings = program.endings.map(({ id, title }, position) => {
    const answer = brief(inquiry.answer(position + 1), (ending) => ending === position + 1);
    const { found, ...rest } = finding(answer, title);
    return [id, { reachable: found, ...rest }] as const;
  });
  const names = (content: Iterable<Content>) =>
    [...content].flatMap(({ name }) => name ?? []).sort();
  const explained = (position: Position, aims: number[]) =>
    attempt(() => diagnose(inquiry, position, aims));
  const traps = [...inquiry.traps].map(([{ at }, { kind, position }]) => ({
    kind,
    at,
    walkthrough: walkthroughTo(board, position, NAMES[kind][program.language]),
    ...explained(position, kind === "stuck" ? inquiry.allEndings : inquiry.wins),
  }));
  // One that is not ruled out is assumed too.
  const riddles = inquiry.content
    .filter((content) => inquiry.answer(content) !== false)
    .flatMap(({ ops: [op] }) => (op?.op === "ask" ? { prompt: op.prompt, at: op.at } : []));
  return {
    investigator: program.investigator.id,
    endings: Object.fromEntries(endings),
    unreachable: names(inquiry.unreachable),
    unsettled: names(inquiry.open),
    stuck: {
      ...finding(stuck, NAMES.stuck[program.language]),
      ...(stuck && explained(stuck, inquiry.allEndings)),
    },
    doomed: {
      ...finding(doomed, NAMES.doomed[program.language]),
      ...(doomed && explained(doomed, inquiry.wins)),
      ...(cause && { cause }),
      ...(cause === "time" && { trap_free: allTraps && traps.length === 0 }),
    },
    traps,
    all_traps: allTraps,
    assumes: riddles.map(({ prompt }) => prompt),
    riddles,
    luckless: {
      ...finding(brief(luckless, inquiry.isWin, true), NAMES.luckless[program.language]),
      ...(luckless === false &&
        !inquiry.ruledOut(inquiry.wins) && { hangs_on: checksNeeded(inquiry, budget) }),
    },
    win_chance: chanceOf(inquiry),
    complete: inquiry.complete,
    ...(attempt(() => whyUnreachable(inquiry)) ?? { obstacles: {}, causes: [] }),
    hard: inquiry.complete ? [] : hardest(inquiry),
  };
}

/** For a scenario so large that the budget did not cover even a survey of it. */
export function blankVerdict(scenario: Scenario, party?: PartyIds): Verdict {
  const { locations = [], facts = [], beats = [], pages = [] } = scenario;
  const records = [...locations, ...facts, ...beats.filter(({ status }) => status !== "done")];
  const open = { found: null };
  return {
    investigator: partyOf(scenario, party)[0]?.id as string,
    endings: Object.fromEntries(endingsOf(scenario).map(({ id }) => [id, { reachable: null }])),
    unreachable: [],
    unsettled: [...records.map(({ id }) => id), ...pages.map(pageName)].sort(),
    stuck: open,
    doomed: open,
    traps: [],
    all_traps: false,
    assumes: [],
    riddles: [],
    luckless: open,
    win_chance: { low: 0, high: 1 },
    complete: false,
    obstacles: {},
    causes: [],
    hard: [],
  };
}
