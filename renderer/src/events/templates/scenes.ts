import { createRecord, snapshot } from "@casewright/engine/edit";
import { nameOf } from "@casewright/engine/prose";
import { HERE } from "@casewright/schemas";
import { addEvent, defineTemplate, named, WHERE } from "./template";

export const conversation = defineTemplate({
  title: { zh: "对话", en: "Conversation" },
  summary: {
    zh: "和一个人物交谈，问对了话题就得到一条线索。",
    en: "A talk with someone, in which one topic reveals a fact.",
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
  build(draft, { person, at, topic, clue }, say) {
    const who = named(draft, "npcs", person, { at });
    const fact = named(draft, "facts", clue);
    return addEvent(draft, say(`与${person}交谈`, `Talk to ${person}`), { npc: who }, () => [
      {
        then: [
          { say: say("有什么事吗？", "What can I do for you?"), who },
          {
            choice: [
              { label: topic, need: [{ not: fact }], then: [{ say: clue, who }, fact] },
              { label: say("告辞", "Take your leave") },
            ],
          },
        ],
      },
    ]);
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
  build(draft, { at, text }, say) {
    const place = nameOf(snapshot(draft.scenario), at);
    return addEvent(draft, say(`初到${place}`, `First visit to ${place}`), { at }, () => [
      { trigger: "enter", once: true, then: [{ say: text }] },
    ]);
  },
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
    },
    at: WHERE,
  },
  build(draft, { person, at }, say) {
    const who = named(draft, "npcs", person, { at });
    const nothing = { label: say("没什么", "Never mind") };
    const name = say(`同伴${person}`, `${person} as a companion`);
    const event = addEvent(draft, name, { npc: who }, (following) => {
      const join = [{ say: say("好，我跟你去。", "I'm with you."), who }, following];
      const stay = [{ say: say("我在这儿等你。", "I'll wait here."), who }, { unset: following }];
      return [
        { then: [{ choice: [{ label: say("一起走吧", "Come along"), then: join }, nothing] }] },
        {
          when: following,
          description: say("跟在你身边。", "Keeps by your side."),
          then: [{ choice: [{ label: say("在这里等我", "Wait here"), then: stay }, nothing] }],
        },
      ];
    });
    createRecord(draft, "rules", say(`${person}跟着走`, `${person} follows`), {
      when: { all: [`${event.id}:A`, { not: `${who}:here` }] },
      then: [{ move: { who, to: HERE } }],
      repeat: true,
    });
    return event;
  },
});
