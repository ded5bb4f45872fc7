/** Lists of effects as running prose, which breaks into bullets only where play branches. */
import {
  type BeatStatus,
  type Check,
  type Effect,
  type Exit,
  HERE,
  INVENTORY,
  PLAYER,
  tagEffect,
} from "@casewright/schemas";
import { findRecord } from "../../draft";
import { parseMark } from "../../format";
import {
  BEAT_STATUS_NAMES,
  describeCheck,
  describeCondition,
  describeDuration,
  describeEffect,
  describeNeed,
  describeTime,
  listed,
  mention,
  phrase,
  plainText,
  quoted,
  type Voice,
  words,
} from "../../prose";
import { isClue, series } from "./conditions";
import { aloud, bullet, type Draft, picture, prose, strong, type Text } from "./draft";
import { tickIn } from "./ticks";

/** When a way, action or option is open, and what the player hears when it is not. */
export function requirement(voice: Voice, { need, refusal }: Pick<Exit, "need" | "refusal">): Text {
  if (!need?.length) return [];
  return prose(
    voice,
    phrase(voice, "前提：{0}。", "Only if {0}.", describeNeed(voice, need)),
    !!refusal && phrase(voice, "（不满足时：{0}）", "(If not: {0})", aloud(refusal)),
  );
}

function moveSentence(voice: Voice, who: string, to: string | null): Text {
  const parts = [mention(voice, who), mention(voice, to)];
  if (to === null) return phrase(voice, "{0}退场。", "{0} leaves play.", ...parts);
  if (to === INVENTORY) return phrase(voice, "获得{0}。", "Gain {0}.", ...parts);
  if (to === HERE) return phrase(voice, "{0}出现在这里。", "{0} is now here.", ...parts);
  if (who === PLAYER) return phrase(voice, "调查员来到{1}。", "Go to {1}.", ...parts);
  const table = findRecord(voice.scenario, to)?.table;
  if (table === "npcs") return phrase(voice, "{0}到了{1}手里。", "{1} now has {0}.", ...parts);
  return phrase(voice, "{0}转移到{1}。", "{0} moves to {1}.", ...parts);
}

function cluesSentence(voice: Voice, ids: string[]): Text {
  const names = series(
    voice,
    ids.map((id) => mention(voice, id)),
  );
  const illustrated = voice.scenario.facts?.some(({ id, image }) => image && ids.includes(id));
  const en = ids.length > 1 ? "Clues: {0}" : "Clue: {0}";
  return illustrated
    ? phrase(voice, "得到线索{0}，出示线索卡。", `${en}; show the card.`, names)
    : phrase(voice, "得到线索{0}。", `${en}.`, names);
}

/** A quotation inside a speech takes single marks. */
const spoken = (line: string) => aloud(`“${line.replaceAll("“", "‘").replaceAll("”", "’")}”`);

/** The effect's own sentence, without its branches. */
function sentenceOf(voice: Voice, effect: Effect, previous?: Effect): Text {
  const say = (zh: string, en: string, ...parts: Text[]) => phrase(voice, zh, en, ...parts);
  const tick = tickIn(voice, effect);
  if (tick?.on) return say("勾选「{0}」。", "Tick “{0}”.", words(tick.label));
  if (tick) return say("擦去「{0}」。", "Untick “{0}”.", words(tick.label));

  const tagged = tagEffect(effect);
  switch (tagged?.kind) {
    case "mark": {
      const { id, word } = parseMark(tagged.value);
      const found = findRecord(voice.scenario, id);
      if (found?.table === "beats") {
        const status = words(BEAT_STATUS_NAMES[word as BeatStatus][voice.language]);
        return say("情节“{0}”{1}。", "In the plot, {0} is now {1}.", mention(voice, id), status);
      }
      break;
    }
    case "say": {
      const { say: line, who } = tagged.value;
      if (who === undefined) return aloud(line);
      const before = previous === undefined ? undefined : tagEffect(previous);
      if (before?.kind === "say" && before.value.who === who && !before.value.image)
        return spoken(line);
      const speaker = who === PLAYER ? say("调查员", "Investigator") : mention(voice, who);
      return say("{0}：{1}", "{0}: {1}", words(plainText(speaker)), spoken(line));
    }
    case "show":
      return say("向玩家展示或播放：", "Show or play:");
    case "note":
      return say("（{0}）", "({0})", words(tagged.value.note));
    case "move":
      return moveSentence(voice, tagged.value.move.who, tagged.value.move.to);
    case "variable": {
      const { id, add, set } = tagged.value.variable;
      if (id === voice.scenario.clock && voice.scenario.clock_start && typeof set === "number") {
        return say("时间来到 {0}。", "It is now {0}.", describeTime(voice, set));
      }
      if (typeof add !== "number") break;
      if (add < 0) return sentenceOf(voice, { variable: { id, sub: -add } });
      if (id !== voice.scenario.clock) break;
      return say("再花去 {0}。", "This takes {0} more.", describeDuration(voice, add));
    }
    case "sanity":
      return say("{0}。", "{0}.", strong(describeEffect(voice, effect)));
    case "check":
      return say("进行{0}。", "Call for a {0}.", strong(describeCheck(voice, tagged.value.check)));
    case "choice": {
      const { prompt } = tagged.value;
      return prose(voice, !!prompt && aloud(prompt), say("让玩家选择：", "The player chooses:"));
    }
    case "ask": {
      const { ask, answers, clue } = tagged.value;
      const accepted = answers.map((answer) => quoted(voice, answer));
      return prose(
        voice,
        aloud(ask),
        say(
          "让玩家自己作答，正确答案：{0}。",
          "Let the player answer. Accept {0}.",
          listed(voice, accepted),
        ),
        clue !== undefined &&
          say(
            "（{0}时，玩家应当答得出。）",
            "(They can work it out if {0}.)",
            describeCondition(voice, clue),
          ),
      );
    }
    case "call":
      return say("接段落“{0}”。", "Go on with the passage {0}.", mention(voice, tagged.value.call));
    case "end":
      return say(
        "故事结束，见结局“{0}”。",
        "The story ends: see {0}.",
        mention(voice, tagged.value.end),
      );
  }
  return say("{0}。", "{0}.", describeEffect(voice, effect));
}

type Branch = [lead: Text, effects: readonly Effect[] | undefined];

export function checkBranches(
  voice: Voice,
  { push }: Pick<Check, "push">,
  onSuccess: readonly Effect[] | undefined,
  onFailure: readonly Effect[] | undefined,
): Branch[] {
  const branches: Branch[] = [[strong(phrase(voice, "成功：", "Success:")), onSuccess]];
  if (onFailure?.length) branches.push([strong(phrase(voice, "失败：", "Failure:")), onFailure]);
  if (push) branches.push([strong(phrase(voice, "孤注一掷仍失败：", "Failed push:")), push]);
  return branches;
}

function branchesOf(voice: Voice, effect: Effect): Branch[] {
  const label = (zh: string, en: string, ...parts: Text[]) => phrase(voice, zh, en, ...parts);
  const filled = (...branches: Branch[]) => branches.filter(([, effects]) => effects?.length);
  const tagged = tagEffect(effect);
  switch (tagged?.kind) {
    case "if": {
      const condition = describeCondition(voice, tagged.value.if);
      return [
        [label("如果{0}：", "If {0}:", condition), tagged.value.then],
        ...filled([label("否则：", "Otherwise:"), tagged.value.else]),
      ];
    }
    case "check":
      return checkBranches(voice, tagged.value.check, tagged.value.then, tagged.value.else);
    case "ask":
      return filled(
        [strong(label("答对：", "Right:")), tagged.value.then],
        [strong(label("答错：", "Wrong:")), tagged.value.else],
      );
    case "sanity":
      return filled([
        label("一次损失 5 点或更多：", "On a loss of 5 or more:"),
        tagged.value.shock,
      ]);
    case "choice":
      return tagged.value.choice.map((option) => [
        prose(voice, titled(voice, option.label), requirement(voice, option)),
        option.then,
      ]);
    default:
      return [];
  }
}

/** A run-in heading, with any terms in brackets after it. */
export function titled(voice: Voice, title: string, terms: Text = []): Text {
  if (terms.length > 0) return phrase(voice, "{0}（{1}）。", "{0} ({1}).", strong(title), terms);
  return /\p{P}$/u.test(title) ? strong(title) : phrase(voice, "{0}。", "{0}.", strong(title));
}

export const branchBullets = (voice: Voice, branches: Branch[], depth: number): Draft[] =>
  branches.flatMap(([lead, effects]) =>
    effects?.length
      ? passage(voice, lead, effects, depth)
      : [
          bullet(
            prose(voice, lead, phrase(voice, "没有别的事发生。", "Nothing more happens.")),
            depth,
          ),
        ],
  );

/** One bullet that opens with `lead`. Branches, and whatever follows one, stand beneath it. */
export function passage(
  voice: Voice,
  lead: Text,
  effects: readonly Effect[] | undefined,
  depth = 0,
): Draft[] {
  const drafts: Draft[] = [];
  let text = lead;
  let level = depth;
  const flush = () => {
    if (text.length > 0) drafts.push(bullet(text, level));
    text = [];
  };
  let clues: string[] = [];
  for (const [position, effect] of (effects ?? []).entries()) {
    // Clues that are found together share a sentence.
    if (isClue(voice, effect)) clues.push(effect);
    if (clues.length > 0 && isClue(voice, effects?.[position + 1])) continue;
    const tagged = tagEffect(effect);
    if (tagged?.kind !== "if") {
      const resumes = drafts.length > 0 && text.length === 0;
      text = prose(
        voice,
        resumes && phrase(voice, "无论如何，接着：", "In any case, next:"),
        text,
        clues.length > 0
          ? cluesSentence(voice, clues)
          : sentenceOf(voice, effect, effects?.[position - 1]),
      );
      clues = [];
    }
    const shown =
      tagged?.kind === "show" ? tagged.value.show : tagged?.kind === "say" && tagged.value.image;
    const branches = branchesOf(voice, effect);
    if (!shown && branches.length === 0) continue;
    const under = text.length > 0 ? level + 1 : level;
    flush();
    if (shown) drafts.push(...picture(shown, ""));
    drafts.push(...branchBullets(voice, branches, under));
    level = lead.length > 0 ? depth + 1 : depth;
  }
  flush();
  return drafts;
}
