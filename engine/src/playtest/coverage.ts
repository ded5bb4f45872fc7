import {
  type Address,
  type Language,
  type Scenario,
  translator,
  Walkthrough,
} from "@casewright/schemas";
import { type Fault, type Game, presentEvents, runWalkthrough } from "../play";
import { bodiesOf, compile, type Op, type Program, partyIn, partyOf } from "../program";
import { describeAddress } from "../prose";

export const COVERAGE_KINDS = [
  "ending",
  "location",
  "fact",
  "beat",
  "page",
  "rule",
  "exit",
  "action",
  "option",
  "success",
  "failure",
] as const;
export type CoverageKind = (typeof COVERAGE_KINDS)[number];

/** Something that a walkthrough can pass through. */
export interface Part {
  kind: CoverageKind;
  at: Address;
  /** An exit's `via`, a verb, an option's label or a check's skill. */
  label?: string;
}

export interface Coverage {
  total: number;
  missed: Part[];
}

export interface TestResult {
  file: string;
  name: string;
  passed: boolean;
  /** Steps count from 1. */
  failure?: { step: number; fault: Fault };
  ending?: string;
}

export function partText(
  scenario: Scenario,
  { kind, at, label }: Part,
  language: Language,
): string {
  const t = translator(language);
  const place = describeAddress({ scenario, language }, at);
  if (at.path[0] === "takeable") return `${place} › ${label}`;
  if (kind === "option")
    return `${place} › ${t({ zh: `选项“${label}”`, en: `option “${label}”` })}`;
  if (kind === "success") return `${place} › ${t({ zh: `${label}成功`, en: `${label} succeeds` })}`;
  return kind === "failure"
    ? `${place} › ${t({ zh: `${label}失败`, en: `${label} fails` })}`
    : place;
}

const keyOf = ({ kind, at, label }: Part) =>
  `${kind} ${at.table} ${at.index} ${at.path.join(".")} ${kind === "option" ? label : ""}`;

const recordAt = (table: Address["table"], index: number): Address => ({ table, index, path: [] });

function partsOf({ scenario, moves, reactions, bodies }: Program): Part[] {
  const tables = [
    ["ending", "endings"],
    ["location", "locations"],
    ["fact", "facts"],
    ["beat", "beats"],
    ["page", "pages"],
    ["rule", "rules"],
  ] as const;
  const parts = tables.flatMap(([kind, table]) =>
    (scenario[table] ?? []).map((_, index): Part => ({ kind, at: recordAt(table, index) })),
  );
  for (const { kind, at, label } of moves)
    if (kind === "exit" || kind === "action") parts.push({ kind, at, label });

  const lists = new Set<Op[]>([
    ...bodies.values(),
    ...[...moves, ...reactions].map(({ body }) => body),
  ]);
  for (const list of lists) {
    for (const op of list) {
      const { at } = op;
      if (op.op === "choice")
        parts.push(...op.options.map(({ label }): Part => ({ kind: "option", at, label })));
      if (op.op === "check") {
        const { skill: label } = op.rolls[0];
        if (op.rolls.some(({ skillValue, dc = 0, varies }) => varies || skillValue >= dc))
          parts.push({ kind: "success", at, label });
        parts.push({ kind: "failure", at, label });
      }
      for (const body of bodiesOf(op)) lists.add(body);
    }
  }
  return parts;
}

/** Gives a watcher that adds to `covered` what each step passes through. */
function watcher(covered: Set<string>) {
  let read = 0;
  return (game: Game) => {
    const { program, state, log, sources } = game;
    const cover = (kind: CoverageKind, at: Address | undefined, label?: string) =>
      at && covered.add(keyOf({ kind, at, label }));
    const record = (kind: CoverageKind, id: string) => {
      const found = program.records.get(id);
      cover(kind, found && recordAt(found.table, found.index));
    };
    const answers = [...(game.lastStep?.choose ?? [])];
    record("location", program.scenario.start);
    for (const entry of log.slice(read)) {
      const at = sources.get(entry.id);
      if (entry.type === "move") record("location", entry.to);
      if (entry.type === "act") cover("action", at);
      if (entry.type === "page" || entry.type === "rule") cover(entry.type, at);
      if (entry.type === "contest" || (entry.type === "check" && !entry.part))
        cover(entry.ok ? "success" : "failure", at);
      if (entry.type === "answer") cover("option", at, answers.shift());
      if (entry.type === "fact") record("fact", entry.fact);
      if (entry.type === "beat" && entry.status === "done") record("beat", entry.beat);
      if (entry.type === "ending") record("ending", entry.ending);
    }
    read = log.length;
    if (game.lastMove?.kind === "exit") cover("exit", game.lastMove.at);
    // A page with nothing to run has done its job by being seen.
    for (const { page } of presentEvents(state))
      if (!page.move) cover("page", recordAt("pages", page.index));
  };
}

/** A draft may hold a walkthrough of the wrong shape, or one for an investigator who has gone. */
export function faultBeforePlay(scenario: Scenario, walkthrough: Walkthrough): Fault | undefined {
  const issue = Walkthrough.safeParse(walkthrough).error?.issues[0];
  if (issue) return { code: "malformed", path: issue.path.join(".") };
  const id = partyIn(walkthrough)?.find(
    (member) => !scenario.investigators?.some((each) => each.id === member),
  );
  return id === undefined ? undefined : { code: "no_investigator", id };
}

/** Runs every walkthrough of a scenario that is free of errors. */
export function testWalkthroughs(scenario: Scenario, walkthroughs: Record<string, Walkthrough>) {
  const programs = new Map<string, Program>();
  const programFor = (party = partyOf(scenario).map(({ id }) => id)) => {
    const program = programs.get(party.join(" ")) ?? compile(scenario, party);
    programs.set(party.join(" "), program);
    return program;
  };
  const covered = new Set<string>();
  const results = Object.entries(walkthroughs).map(([file, walkthrough]): TestResult => {
    const fault = faultBeforePlay(scenario, walkthrough);
    const name = String(walkthrough?.name ?? file);
    if (fault) return { file, name, passed: false, failure: { step: 1, fault } };
    const { passed, failure, game } = runWalkthrough(
      programFor(partyIn(walkthrough)),
      walkthrough,
      undefined,
      watcher(covered),
    );
    return { file, name, passed, failure, ending: game.ending?.id };
  });
  programFor();
  const parts = new Map([...programs.values()].flatMap(partsOf).map((part) => [keyOf(part), part]));
  const missed = [...parts].flatMap(([key, part]) => (covered.has(key) ? [] : part));
  const coverage: Coverage = { total: parts.size, missed };
  return { results, coverage };
}
