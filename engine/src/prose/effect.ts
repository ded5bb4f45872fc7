/** What is said of each effect, in the editor and in the book. */
import {
  type Effect,
  type EffectForms,
  type EffectKind,
  HERE,
  INVENTORY,
  type Localized,
  type Lot,
  OPERATIONS,
  type Operation,
  type Path,
  PLAYER,
  RESOURCES,
  type ResourceChange,
  tagEffect,
} from "@casewright/schemas";
import { fieldsOf, findRecord, isObject, listOf } from "../draft";
import { describeCheck } from "./check";
import {
  describeAmount,
  describeCondition,
  describeNeed,
  describeValueOf,
  requirement,
  resourceOf,
} from "./condition";
import { describeMark } from "./mark";
import { mention } from "./names";
import {
  aloud,
  fullStop,
  joined,
  listed,
  phrase,
  plainText,
  prose,
  quoted,
  type Sentence,
  shown,
  strong,
  titled,
  type Voice,
  type Wording,
  words,
} from "./sentence";
import { describeDuration, describeTime } from "./time";

export interface Telling<Form> {
  /** Its own line, without the lists inside it. */
  line(voice: Voice, form: Form): Sentence;
  /** Its sentence in the book, where the line and a full stop will not do. */
  book?(voice: Voice, form: Form, previous?: Effect): Sentence | false;
  /** What heads each list inside it, by the list's key. */
  headings?: Record<string, Wording | ((voice: Voice, form: Form, path: Path) => Sentence)>;
}

const OPERATION_WORDINGS: Record<Operation, Localized> = {
  set: { zh: "{0} 设为 {1}", en: "Set {0} to {1}" },
  add: { zh: "{0} 增加 {1}", en: "Add {1} to {0}" },
  sub: { zh: "{0} 减少 {1}", en: "Subtract {1} from {0}" },
  mul: { zh: "{0} 乘以 {1}", en: "Multiply {0} by {1}" },
  div: { zh: "{0} 除以 {1}", en: "Divide {0} by {1}" },
  mod: { zh: "{0} 取除以 {1} 的余数", en: "Set {0} to its remainder by {1}" },
};

const signed = (voice: Voice, amount: unknown) =>
  isObject(amount)
    ? [{ text: "+" }, ...describeAmount(voice, amount)]
    : words(shown(amount).replace(/^[+-]?/, (sign) => (sign === "-" ? "−" : "+")));

/** Such as `生命 −1d3，理智 +2`. */
export function describeResourceChange(voice: Voice, change: ResourceChange): Sentence {
  const parts = RESOURCES.flatMap((id) => {
    const amount = fieldsOf(change)[id];
    if (amount === undefined) return [];
    return [[...resourceOf(voice, id, change.who), { text: " " }, ...signed(voice, amount)]];
  });
  if (parts.length === 0)
    return phrase(voice, { zh: "生命和理智不变", en: "HP and SAN stay as they are" });
  return joined(parts, phrase(voice, { zh: "，", en: ", " }));
}

const flag = (voice: Voice, mark: unknown, on?: boolean) =>
  describeMark(voice, shown(mark), on === false ? "unset" : "set");

function moveWording({ scenario }: Voice, { who, to }: EffectForms["move"]["move"]): Localized {
  if (to === null) return { zh: "{0}退场。", en: "{0} leaves play." };
  if (to === INVENTORY) return { zh: "获得{0}。", en: "Gain {0}." };
  if (to === HERE) return { zh: "{0}出现在这里。", en: "{0} is now here." };
  if (who === PLAYER) return { zh: "调查员来到{1}。", en: "Go to {1}." };
  return findRecord(scenario, to)?.table === "npcs"
    ? { zh: "{0}到了{1}手里。", en: "{1} now has {0}." }
    : { zh: "{0}转移到{1}。", en: "{0} moves to {1}." };
}

const SPEECH = { zh: "{0}：{1}", en: "{0}: {1}" } as const;

/** A run-in heading of the book. */
const lead = (editor: Localized, book: Localized) => (voice: Voice) =>
  voice.isBook ? strong(phrase(voice, book)) : phrase(voice, editor);

const answersOf = (voice: Voice, { answers }: EffectForms["ask"]) =>
  listed(
    voice,
    listOf(answers).map((answer) => quoted(voice, answer)),
  );

const weightOf = (lots: Lot[]) =>
  lots.reduce((sum, lot) => sum + (Number(fieldsOf(lot).weight) || 1), 0);

export const TELLINGS: { [Kind in EffectKind]: Telling<EffectForms[Kind]> } = {
  mark: { line: (voice, mark) => flag(voice, mark) },
  unset: { line: (voice, { unset }) => flag(voice, unset, false) },
  set_flag: { line: (voice, { set_flag }) => flag(voice, set_flag) },
  switch: { line: (voice, form) => flag(voice, form.switch, form.on) },
  event: {
    line: (voice, { event, slot, on }) => flag(voice, `${shown(event)}:${shown(slot)}`, on),
  },
  say: {
    line: (voice, { say, who }) =>
      who === undefined
        ? phrase(voice, { zh: "旁白：{0}", en: "Narrate: {0}" }, words(say))
        : phrase(voice, SPEECH, mention(voice, who), words(say)),
    book(voice, { say, who }, previous) {
      if (who === undefined) return aloud(say);
      // A quotation inside a speech takes single marks.
      const speech = aloud(`“${say.replaceAll("“", "‘").replaceAll("”", "’")}”`);
      const before = tagEffect(previous);
      if (before?.kind === "say" && before.value.who === who && !before.value.image) return speech;
      const speaker =
        who === PLAYER ? phrase(voice, { zh: "调查员", en: "Investigator" }) : mention(voice, who);
      return phrase(voice, SPEECH, words(plainText(speaker)), speech);
    },
  },
  show: {
    line: (voice, { show }) => phrase(voice, { zh: "展示 {0}", en: "Show {0}" }, words(show)),
    book: (voice) => phrase(voice, { zh: "向玩家展示或播放：", en: "Show or play:" }),
  },
  note: {
    line: (voice, { note }) => phrase(voice, { zh: "注释：{0}", en: "Note: {0}" }, words(note)),
    book: (voice, { note }) => phrase(voice, { zh: "（{0}）", en: "({0})" }, words(note)),
  },
  move: {
    line: (voice, { move }) =>
      phrase(
        voice,
        { zh: "移动 {0} → {1}", en: "Move {0} → {1}" },
        mention(voice, move?.who),
        mention(voice, move?.to),
      ),
    book: (voice, { move }) =>
      phrase(voice, moveWording(voice, move), mention(voice, move.who), mention(voice, move.to)),
  },
  variable: {
    line(voice, { variable }) {
      const change = fieldsOf(variable);
      const operation = OPERATIONS.find((key) => change[key] !== undefined) ?? "set";
      const amount =
        operation === "set"
          ? describeValueOf(voice, change.id, change.set ?? "?")
          : describeAmount(voice, change[operation]);
      return phrase(voice, OPERATION_WORDINGS[operation], mention(voice, change.id), amount);
    },
    book(voice, { variable: { id, add, set } }) {
      const { clock, clock_start } = voice.scenario;
      if (typeof add === "number" && add < 0)
        return fullStop(voice, this.line(voice, { variable: { id, sub: -add } }));
      if (id !== clock) return false;
      if (typeof add === "number")
        return phrase(
          voice,
          { zh: "再花去 {0}。", en: "This takes {0} more." },
          describeDuration(voice, add),
        );
      return (
        !!clock_start &&
        typeof set === "number" &&
        phrase(voice, { zh: "时间来到 {0}。", en: "It is now {0}." }, describeTime(voice, set))
      );
    },
  },
  resource: { line: (voice, { resource }) => describeResourceChange(voice, resource) },
  sanity: {
    line: (voice, { sanity }) =>
      phrase(voice, { zh: "理智检定 {0}", en: "Sanity roll {0}" }, words(sanity)),
    book(voice, form) {
      return fullStop(voice, strong(this.line(voice, form)));
    },
    headings: {
      shock: {
        zh: "损失 5 点或更多时",
        en: "On a loss of 5 or more",
        book: { zh: "一次损失 5 点或更多", en: "On a loss of 5 or more" },
      },
    },
  },
  if: {
    line: (voice, form) =>
      phrase(voice, { zh: "如果 {0}", en: "If {0}" }, describeCondition(voice, form.if)),
    book: () => [],
    headings: {
      then: (voice, form) =>
        voice.isBook
          ? phrase(voice, { zh: "如果{0}：", en: "If {0}:" }, describeCondition(voice, form.if))
          : [],
      else: { zh: "否则", en: "Otherwise" },
    },
  },
  check: {
    line: (voice, { check }) => describeCheck(voice, check),
    book: (voice, { check }) =>
      phrase(
        voice,
        { zh: "进行{0}。", en: "Call for a {0}." },
        strong(describeCheck(voice, check)),
      ),
    headings: {
      then: lead({ zh: "成功时", en: "On success" }, { zh: "成功：", en: "Success:" }),
      else: lead({ zh: "失败时", en: "On failure" }, { zh: "失败：", en: "Failure:" }),
      push: lead(
        { zh: "孤注一掷失败时", en: "On a failed push" },
        { zh: "孤注一掷仍失败：", en: "Failed push:" },
      ),
      hard: lead(
        { zh: "困难成功或更好时，再", en: "Then, on a hard success or better" },
        { zh: "困难成功或更好，另外：", en: "Hard success or better, also:" },
      ),
      extreme: lead(
        { zh: "极难成功或更好时，再", en: "Then, on an extreme success or better" },
        { zh: "极难成功或更好，另外：", en: "Extreme success or better, also:" },
      ),
      critical: lead(
        { zh: "大成功时，再", en: "Then, on a critical" },
        { zh: "大成功，另外：", en: "Critical, also:" },
      ),
      fumble: lead(
        { zh: "大失败时，再", en: "Then, on a fumble" },
        { zh: "大失败，另外：", en: "Fumble, also:" },
      ),
    },
  },
  choice: {
    line: (voice, { prompt }) =>
      prompt
        ? phrase(voice, { zh: "选择：{0}", en: "Choice: {0}" }, words(prompt))
        : phrase(voice, { zh: "选择", en: "Choice" }),
    book: (voice, { prompt }) =>
      prose(
        voice,
        !!prompt && aloud(prompt),
        phrase(voice, { zh: "让玩家选择：", en: "The player chooses:" }),
      ),
    headings: {
      then(voice, { choice }, [, position]) {
        const option = fieldsOf(choice[position as number]);
        const { label = "", need } = option;
        if (voice.isBook) return prose(voice, titled(voice, label), requirement(voice, option));
        return need?.length
          ? phrase(
              voice,
              { zh: "选{0}（需要 {1}）", en: "On {0} (needs {1})" },
              quoted(voice, label),
              describeNeed(voice, need),
            )
          : phrase(voice, { zh: "选{0}", en: "On {0}" }, quoted(voice, label));
      },
    },
  },
  ask: {
    line: (voice, form) =>
      phrase(
        voice,
        { zh: "提问：{0}（答案 {1}）", en: "Ask: {0} (answer {1})" },
        words(form.ask),
        answersOf(voice, form),
      ),
    book: (voice, form) =>
      prose(
        voice,
        aloud(form.ask),
        phrase(
          voice,
          { zh: "让玩家自己作答，正确答案：{0}。", en: "Let the player answer. Accept {0}." },
          answersOf(voice, form),
        ),
        form.clue !== undefined &&
          phrase(
            voice,
            { zh: "（{0}时，玩家应当答得出。）", en: "(They can work it out if {0}.)" },
            describeCondition(voice, form.clue),
          ),
      ),
    headings: {
      then: lead({ zh: "答对时", en: "If right" }, { zh: "答对：", en: "Right:" }),
      else: lead({ zh: "答错时", en: "If wrong" }, { zh: "答错：", en: "Wrong:" }),
    },
  },
  call: {
    line: (voice, { call }) =>
      phrase(
        voice,
        {
          zh: "调用公共事件 {0}",
          en: "Call {0}",
          book: { zh: "接段落“{0}”", en: "Go on with the passage {0}" },
        },
        mention(voice, call),
      ),
  },
  end: {
    line: (voice, { end }) =>
      phrase(
        voice,
        {
          zh: "进入结局 {0}",
          en: "End the game: {0}",
          book: { zh: "故事结束，见结局“{0}”", en: "The story ends: see {0}" },
        },
        mention(voice, end),
      ),
  },
  each: {
    line: (voice) => phrase(voice, { zh: "每位调查员依次", en: "For each investigator" }),
    book: (voice) =>
      phrase(voice, { zh: "每位调查员依次：", en: "For each investigator in turn:" }),
  },
  revive: {
    line: (voice, { revive }) =>
      phrase(
        voice,
        { zh: "救醒倒下的同伴，生命回到 {0}", en: "Revive the fallen, with {0} HP" },
        words(revive),
      ),
  },
  skill: {
    line: (voice, { skill }) => [...words(skill?.id), { text: " " }, ...signed(voice, skill?.add)],
  },
  wait: {
    line: (voice, { wait }) => phrase(voice, { zh: "等到 {0}", en: "Wait until {0}" }, words(wait)),
  },
  random: {
    line: (voice) => phrase(voice, { zh: "随机发生其中一项", en: "One of these, at random" }),
    book: (voice, { random }) =>
      random.some(({ need }) => need?.length)
        ? phrase(
            voice,
            {
              zh: "掷 1D{0}，掷到前提不满足的一项就重掷：",
              en: "Roll 1D{0}, and again if that row does not apply:",
            },
            words(weightOf(random)),
          )
        : phrase(voice, { zh: "掷 1D{0}：", en: "Roll 1D{0}:" }, words(weightOf(random))),
    headings: {
      then(voice, { random }, [, position]) {
        const [first = 0, last = 0] = [0, 1].map((more) =>
          weightOf(random.slice(0, (position as number) + more)),
        );
        const faces = words(first + 1 >= last ? last : `${first + 1}–${last}`);
        const { need } = fieldsOf(random[position as number]);
        if (voice.isBook)
          return prose(
            voice,
            strong(phrase(voice, { zh: "{0}：", en: "{0}:" }, faces)),
            requirement(voice, { need }),
          );
        return need?.length
          ? phrase(
              voice,
              { zh: "掷出 {0}（需要 {1}）", en: "On {0} (needs {1})" },
              faces,
              describeNeed(voice, need),
            )
          : phrase(voice, { zh: "掷出 {0}", en: "On {0}" }, faces);
      },
    },
  },
};
