import type { Summary } from "@casewright/schemas";
import { Fault, type FaultData } from "../files";
import { lastEntryId } from "../playtest";
import { narratorContext, refereeContext } from "./context";
import { Desk, isToolError, type Seat, type ToolResult } from "./desk";
import type { Message, Model, ModelReply, ModelRequest, ToolCall } from "./model";
import { NARRATOR_PROMPT, REFEREE_PROMPT } from "./prompts";

export const TURN_LIMITS = { requests: 6, calls: 12, words: 2000 };

/** One request to the model and what came of it, for the author's trace. */
export interface Exchange {
  request: ModelRequest;
  reply?: ModelReply;
  fault?: FaultData;
  results: (ToolResult & { call: ToolCall })[];
}

/**
 * One turn of free text: the referee calls tools, and then the narrator tells what was committed.
 * After a fault, `run` goes on from the request that failed, so nothing is rolled again.
 */
export class KeeperTurn {
  readonly exchanges: Exchange[] = [];
  readonly desk: Desk;
  /** The narration so far. */
  prose = "";
  stage: "referee" | "narrator" | "done" = "referee";

  readonly #since: number;
  readonly #messages: Message[];
  /** How much of the referee's conversation ends in a call that could be understood. */
  #sound = { messages: 1, requests: 0, calls: 0 };

  constructor(
    private readonly seat: Seat,
    readonly words: string,
    summaries: readonly Summary[] = [],
  ) {
    this.desk = new Desk(seat, { keeperNotes: true, summaries, typed: words });
    this.#since = lastEntryId(seat.game);
    this.#messages = [{ role: "user", text: refereeContext(seat.game, words, summaries) }];
  }

  get results() {
    return this.exchanges.flatMap(({ results }) => results);
  }

  /** The scenario has neither an outcome nor a refusal for what the player tried. */
  get unmet(): boolean {
    const met = this.results.some(({ kind }) => kind === "moved" || kind === "blocked");
    return this.stage !== "referee" && !met;
  }

  async run(model: Model, onChange: () => void = () => {}): Promise<void> {
    if (this.stage === "referee") {
      await this.#referee(model, onChange);
      this.stage = "narrator";
    }
    if (this.stage === "narrator") {
      await this.#narrate(model, onChange);
      this.stage = "done";
    }
  }

  async #referee(model: Model, onChange: () => void): Promise<void> {
    const messages = this.#messages;
    messages.length = this.#sound.messages;
    let { requests, calls } = this.#sound;
    const mayGoOn = () => calls < TURN_LIMITS.calls && !this.#isThePlayersMove();
    while (requests++ < TURN_LIMITS.requests && mayGoOn()) {
      const { reply, results } = await this.#ask(model, "referee", messages, onChange);
      if (reply.calls.length === 0) break;
      for (const call of reply.calls) {
        if (!mayGoOn()) break;
        calls++;
        results.push({ call, ...this.desk.call(call.name, call.input) });
      }
      const { tokens, ...said } = reply;
      messages.push(
        { role: "assistant", ...said, calls: results.map(({ call }) => call) },
        ...results.map((result): Message => {
          const { call, text } = result;
          return { role: "tool", call, text, isError: isToolError(result) };
        }),
      );
      if (results.some(({ kind }) => kind !== "malformed"))
        this.#sound = { messages: messages.length, requests, calls };
    }
    if (messages.length > this.#sound.messages) {
      throw new Fault({
        zh: "模型发出的工具调用格式不对，提醒之后也没有改正。",
        en: "The model sent a malformed tool call, and did not correct it when told.",
      });
    }
  }

  /** Whether to push a roll that has just failed is for the player alone to say. */
  #isThePlayersMove(): boolean {
    const { game } = this.seat;
    const moved = lastEntryId(game) !== this.#since;
    return game.ending !== undefined || (moved && game.question?.kind === "push");
  }

  async #narrate(model: Model, onChange: () => void): Promise<void> {
    const text = narratorContext(this.seat.game, this.words, this.#since);
    this.prose = "";
    try {
      await this.#ask(model, "narrator", [{ role: "user", text }], onChange, (more) => {
        this.prose = (this.prose + more).trimStart();
        onChange();
      });
    } catch (error) {
      this.prose = "";
      throw error;
    }
    this.prose = this.prose.trimEnd();
    if (this.prose === "")
      throw new Fault({ zh: "模型没有写出叙述。", en: "The model wrote no narration." });
  }

  async #ask(
    model: Model,
    role: ModelRequest["role"],
    messages: readonly Message[],
    onChange: () => void,
    onText?: (more: string) => void,
  ) {
    const { language } = this.seat.game.program;
    const system = (role === "referee" ? REFEREE_PROMPT : NARRATOR_PROMPT)[language];
    const exchange: Exchange = {
      request: { role, language, system, messages: [...messages] },
      results: [],
    };
    this.exchanges.push(exchange);
    onChange();
    try {
      exchange.reply = await model(exchange.request, onText);
    } catch (error) {
      if (error instanceof Fault) exchange.fault = error.data;
      throw error;
    }
    return { reply: exchange.reply, results: exchange.results };
  }
}

export function tokensOf(exchanges: readonly Exchange[]) {
  const sum = (side: "input" | "output") =>
    exchanges.reduce((total, { reply }) => total + (reply?.tokens[side] ?? 0), 0);
  return { input: sum("input"), output: sum("output") };
}
