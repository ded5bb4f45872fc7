import { listOf, rowsOf } from "@casewright/engine/draft";
import { createRecord, newTopic, snapshot } from "@casewright/engine/edit";
import { languageOf } from "@casewright/engine/format";
import { nameOf } from "@casewright/engine/prose";
import { HERE, type Npc } from "@casewright/schemas";
import { addEvent, defineTemplate, named, recordNamed, WHERE } from "./template";

export const conversation = defineTemplate({
  title: { zh: "对话", en: "Conversation" },
  summary: {
    zh: "给一个人物添一个话题，问起它就得到一条线索。",
    en: "A topic to ask someone about, which reveals a fact.",
  },
  questions: {
    person: {
      label: { zh: "和谁交谈", en: "With whom" },
      table: "npcs",
      placedBy: "at",
      example: { zh: "门房", en: "Porter" },
    },
    at: WHERE,
    topic: {
      label: { zh: "可以问的话题", en: "A topic to ask about" },
      example: { zh: "昨晚的访客", en: "Last night's visitor" },
    },
    clue: {
      label: { zh: "得到的线索", en: "The fact that it reveals" },
      table: "facts",
      example: { zh: "访客半夜才走", en: "The visitor left at midnight" },
    },
  },
  build(draft, { person, at, topic, clue }) {
    const who = named(draft, "npcs", person, { at });
    const fact = named(draft, "facts", clue);
    const index = rowsOf(draft.scenario, "npcs").findIndex((row) => row?.id === who);
    const speaker = rowsOf(draft.scenario, "npcs")[index] as Npc;
    const actions = listOf(speaker.actions);
    const then = [{ say: clue, who }, fact];
    speaker.actions = [...actions, newTopic(actions, topic, then, languageOf(draft.scenario))];
    return { table: "npcs", index, id: who, path: ["actions", actions.length] };
  },
});

export const firstVisit = defineTemplate({
  title: { zh: "初次到访", en: "First visit" },
  summary: {
    zh: "第一次走进某个地点时演出一段，之后不再出现。",
    en: "A scene that plays on first entering a location, and never again.",
  },
  questions: {
    at: WHERE,
    text: {
      label: { zh: "玩家看到什么", en: "What the player sees" },
      example: { zh: "一股霉味扑面而来。", en: "A smell of mould meets you." },
    },
  },
  build(draft, { at, text }, t) {
    const place = nameOf(snapshot(draft.scenario), at);
    return addEvent(draft, t({ zh: `初到${place}`, en: `First visit to ${place}` }), { at }, () => [
      { trigger: "enter", once: true, then: [{ say: text }] },
    ]);
  },
});

const companionEvent = (person: string) => ({
  zh: `同伴${person}`,
  en: `${person} as a companion`,
});

export const companion = defineTemplate({
  title: { zh: "同伴", en: "Companion" },
  summary: {
    zh: "一个可以邀请同行的人物：调查员走到哪里，就跟到哪里。",
    en: "Someone who can be asked along, and then follows wherever the player goes.",
  },
  questions: {
    person: {
      label: { zh: "同伴是谁", en: "Who" },
      table: "npcs",
      placedBy: "at",
      example: { zh: "报童", en: "Newsboy" },
      fault(scenario, { person = "" }) {
        const name = companionEvent(person)[languageOf(scenario)];
        return recordNamed(scenario, "events", name) && "isCompanion";
      },
    },
    at: WHERE,
  },
  build(draft, { person, at }, t) {
    const who = named(draft, "npcs", person, { at });
    const name = companionEvent(person)[languageOf(draft.scenario)];
    const event = addEvent(draft, name, { npc: who }, (following) => {
      const join = [{ say: t({ zh: "好，我跟你去。", en: "I'm with you." }), who }, following];
      const stay = [
        { say: t({ zh: "我在这儿等你。", en: "I'll wait here." }), who },
        { unset: following },
      ];
      return [
        { verb: t({ zh: "邀请同行", en: "ask along" }), then: join },
        {
          when: following,
          description: t({ zh: `${person}跟在你身边。`, en: `${person} keeps by your side.` }),
          verb: t({ zh: "留在这里", en: "ask to wait" }),
          then: stay,
        },
      ];
    });
    createRecord(draft, "rules", t({ zh: `${person}跟着走`, en: `${person} follows` }), {
      when: { all: [`${event.id}:A`, { not: `${who}:here` }] },
      then: [{ move: { who, to: HERE } }],
      repeat: true,
    });
    return event;
  },
});
