import {
  CheckResult,
  type Command,
  type Localized,
  type Summary,
  translator,
} from "@casewright/schemas";
import { type Game, playerLog, type Result, refusalText, viewOf } from "../play";
import { offersText, viewText } from "../player";
import { lastEntryId } from "../playtest";
import { Attempts } from "./attempts";
import {
  acting,
  answering,
  attacking,
  busy,
  checking,
  type Denial,
  going,
  type Intent,
  type Sight,
} from "./intent";
import { entryLines, section, summaryLines, summaryOf } from "./log-text";
import { lookUp } from "./lookup";
import {
  isToolName,
  TOOL_INPUTS,
  TOOL_NAMES,
  type ToolInput,
  type ToolName,
  toolSignature,
} from "./tools";

/** A game, and the only two ways in which a keeper can move it. */
export interface Seat {
  readonly game: Game;
  play(command: Command): Result;
  answer(text: string): Result;
}

export const seatAt = (game: Game): Seat => ({
  game,
  play: (command) => game.play(command),
  answer: (text) => game.answer(text),
});

export interface ToolResult {
  /**
   * `moved`: an exit, action, event or answer. `rolled`: a check with no effect. `blocked`: refused
   * in the author's own words. The last three are errors, and have changed nothing.
   */
  kind: "read" | "moved" | "rolled" | "blocked" | "refused" | "malformed";
  text: string;
  check?: CheckResult;
}

export const isToolError = ({ kind }: ToolResult) =>
  kind === "blocked" || kind === "refused" || kind === "malformed";

export interface DeskOptions {
  keeperNotes?: boolean;
  summaries?: readonly Summary[];
  /** Makes this the desk of one turn: nothing is tried twice, and an `ask` takes only these words. */
  typed?: string;
}

const LOG_PAGE = 40;
const SUMMARIES_KEPT = 8;

/** Answers a model's tool calls. */
export class Desk {
  summaries: readonly Summary[];
  readonly #attempts: Attempts | undefined;

  constructor(
    readonly seat: Seat,
    private readonly options: DeskOptions = {},
  ) {
    this.summaries = options.summaries ?? [];
    this.#attempts = options.typed === undefined ? undefined : new Attempts(lastEntryId(seat.game));
  }

  get #language() {
    return this.seat.game.program.language;
  }

  #t(text: Localized) {
    return translator(this.#language)(text);
  }

  call(name: string, input: unknown): ToolResult {
    const malformed = (cause: string, names: ToolName[]): ToolResult => ({
      kind: "malformed",
      text: [cause, ...names.map(toolSignature)].join("\n"),
    });
    if (!isToolName(name))
      return malformed(
        this.#t({ zh: "没有这个工具。可用：", en: "No such tool. There are:" }),
        TOOL_NAMES,
      );
    const parsed = TOOL_INPUTS[name].safeParse(withoutNulls(name, input ?? {}));
    if (!parsed.success) {
      const cause = this.#t({
        zh: "参数不对。点数、难度和成败都由程序决定，只接受这些字段：",
        en: "Wrong arguments. Rolls, difficulties and outcomes are the program's; only these fields are taken:",
      });
      return malformed(cause, [name]);
    }
    const { game } = this.seat;
    const sight = { game, view: viewOf(game, Infinity) };
    const handler = this.#handlers[name] as (sight: Sight, input: unknown) => Reply;
    const reply = handler(sight, parsed.data);
    if (typeof reply === "string") return { kind: "read", text: reply };
    if (!("denied" in reply)) return reply;
    const text = `${reply.denied}\n\n${offersText(sight.view, this.#language)}`;
    return { kind: reply.foreseen ? "blocked" : "refused", text };
  }

  readonly #handlers: { [Name in ToolName]: (sight: Sight, input: ToolInput<Name>) => Reply } = {
    look: (sight) => this.#look(sight),
    lookup: (sight, { name }) => lookUp(sight, name, this.options.keeperNotes ?? false),
    go: (sight, input) => this.#carryOut(busy(sight) ?? going(sight, input)),
    act: (sight, input) => this.#carryOut(busy(sight) ?? acting(sight, input)),
    attack: (sight, input) => this.#carryOut(busy(sight) ?? attacking(sight, input)),
    check: (sight, input) => this.#carryOut(busy(sight) ?? checking(sight, input)),
    answer: (sight, input) => this.#carryOut(answering(sight, input, this.options.typed)),
    log: (_, { from }) => this.#log(from),
    summarize: (_, { cites }) => this.#summarize(cites),
  };

  #look({ game, view }: Sight): string {
    const opening =
      game.turn === 0
        ? [view.title, view.intro, ...entryLines(playerLog(game), this.#language)]
        : [];
    return [opening.filter(Boolean).join("\n"), viewText(view, this.#language)]
      .filter(Boolean)
      .join("\n\n");
  }

  #carryOut(intent: Intent): Reply {
    if ("denied" in intent) return intent;
    const { game } = this.seat;
    if (this.#attempts?.admit(game, intent) === false) {
      return {
        denied: this.#t({
          zh: "这一回合已经试过了，结果不能重来。要不要再试，由玩家决定。",
          en: "That has been tried this turn, and its result stands. Only the player can try again.",
        }),
      };
    }
    const since = lastEntryId(game);
    const result =
      "command" in intent ? this.seat.play(intent.command) : this.seat.answer(intent.answer);
    if (!result.ok) {
      const { refusal } = result;
      return { denied: refusalText(refusal, this.#language), foreseen: refusal.code === "blocked" };
    }
    return this.#outcome(since, "command" in intent && intent.command.do === "check");
  }

  #outcome(since: number, isCheck: boolean): ToolResult {
    const { game } = this.seat;
    const view = viewOf(game, since);
    const rolled = game.log.find((entry) => entry.id > since && entry.type === "check");
    // A group's or an opposed roll has no one result; its entry tells it whole.
    const own = isCheck && rolled?.type === "check" && !rolled.part ? rolled : undefined;
    const check = own && !own.secret ? resultOf(own) : undefined;
    const hidden = this.#t({
      zh: "这是暗骰，结果不公开。",
      en: "The roll is secret, and its result is not shown.",
    });
    const text = [
      own ? (check ? JSON.stringify(check) : hidden) : "",
      entryLines(view.log, this.#language).join("\n"),
      own?.plain
        ? this.#t({
            zh: "剧本没有为这次检定安排任何结果，什么也没有改变。",
            en: "The scenario has no outcome for this check, and nothing has changed.",
          })
        : viewText(view, this.#language),
    ];
    return {
      kind: own?.plain ? "rolled" : "moved",
      text: text.filter(Boolean).join("\n\n"),
      check,
    };
  }

  #log(from: number | undefined): string {
    const entries = playerLog(this.seat.game, (from ?? 1) - 1);
    const page = from === undefined ? entries.slice(-LOG_PAGE) : entries.slice(0, LOG_PAGE);
    const next = from === undefined ? undefined : entries[LOG_PAGE]?.id;
    const lines = entryLines(page, this.#language);
    if (next) lines.push(this.#t({ zh: `（后面还有，从 ${next} 起）`, en: `(More from ${next})` }));
    if (lines.length === 0) lines.push(this.#t({ zh: "（没有记录）", en: "(No entries)" }));
    const summaries = section(
      this.#t({ zh: "摘要", en: "Summaries" }),
      summaryLines(this.seat.game, this.summaries),
    );
    return [lines.join("\n"), ...summaries].join("\n\n");
  }

  #summarize(cites: number[]): Reply {
    const seen = new Set(playerLog(this.seat.game).map(({ id }) => id));
    if (cites.length === 0 || !cites.every((id) => seen.has(id))) {
      const latest = [...seen].slice(-10).join(", ") || "—";
      return {
        denied: this.#t({
          zh: `摘要必须引用日志里确有的编号，至少一个。最近的编号：${latest}`,
          en: `A summary must cite at least one log entry, and only entries that exist. The latest are: ${latest}`,
        }),
      };
    }
    const summary = summaryOf(this.seat.game, cites);
    this.summaries = [...this.summaries, summary].slice(-SUMMARIES_KEPT);
    return this.#t({ zh: "已记下：", en: "Noted: " }) + summary.text;
  }
}

type Reply = string | Denial | ToolResult;

const resultOf = (entry: CheckResult) =>
  Object.fromEntries(
    Object.entries(entry).filter(([field]) => field in CheckResult.shape),
  ) as CheckResult;

/** Many models write `null` for an optional field that they have no use for. */
function withoutNulls(name: ToolName, input: unknown): unknown {
  if (typeof input !== "object" || input === null || Array.isArray(input)) return input;
  const fields = TOOL_INPUTS[name].shape;
  return Object.fromEntries(
    Object.entries(input).filter(([key, value]) => value !== null || !Object.hasOwn(fields, key)),
  );
}
