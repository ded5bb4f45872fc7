import { freeze, produce } from "immer";

/** A small scenario with no problems, in which every form stands and every kind of id is used. */
const scenario = {
  format: 1,
  id: "house",
  title: "老宅",
  intro: "{{pc}}在{{time}}推开了门。",
  start: "hall",
  clock: "minutes",
  investigators: [{ id: "lin", name: "林晚", hp: 10, san: 50, skills: { 侦查: 60, 茶道: 40 } }],
  locations: [
    {
      id: "hall",
      title: "门厅",
      description: [{ text: "很暗。" }, { when: "lit", text: "敲过{{ knocks }}次门。" }],
      exits: [{ to: "study", via: "房门" }],
      contents: ["lamp"],
    },
    {
      id: "study",
      title: "书房",
      image: "study.png",
      exits: [
        { to: "hall", via: "房门" },
        { to: "cellar", via: "暗门", need: ["key:held", { not: "maid:here" }], refusal: "锁着。" },
      ],
      contents: ["box"],
      actions: [
        { verb: "搜查", skill: "侦查", dc: 30, reveals: ["stain"], push: [{ call: "noise" }] },
      ],
    },
    { id: "cellar", title: "地窖", exits: [{ to: "study", via: "房门" }] },
  ],
  items: [
    {
      id: "lamp",
      name: "提灯",
      takeable: true,
      actions: [{ verb: "点亮", then: [{ set_flag: "lit" }] }],
    },
    {
      id: "box",
      name: "木匣",
      at: "study",
      contains: ["key"],
      states: ["dusty"],
      actions: [
        { verb: "擦拭", need: ["box:dusty"], then: [{ unset: "box:dusty" }] },
        {
          verb: "拨号",
          then: [{ ask: "密码？", answers: ["Rose"], clue: "stain", then: ["box:open"] }],
        },
      ],
      keeper: {
        secrets: ["女仆就是凶手"],
        related: [
          { kind: "地点", name: "书房" },
          { kind: "人物", name: "女仆" },
          { kind: "事件", name: "女仆" },
        ],
      },
    },
    { id: "key", name: "钥匙", at: "box", takeable: true, when: { switch: "lit" } },
  ],
  npcs: [{ id: "maid", name: "女仆", at: "hall" }],
  facts: [{ id: "stain", name: "血迹", text: "女仆就是凶手。" }],
  switches: [{ id: "lit", name: "灯亮着" }],
  variables: [
    { id: "minutes", name: "分钟" },
    { id: "knocks", name: "敲门次数", min: 0, max: 9 },
  ],
  events: [{ id: "talk", name: "女仆", npc: "maid" }],
  pages: [
    {
      event: "talk",
      page: 1,
      then: [
        { say: "请回吧。", who: "maid" },
        {
          choice: [
            { label: "再敲（{{knocks}}）", then: [{ variable: { id: "knocks", add: 1 } }] },
            { label: "告辞", need: ["lin"], then: [{ event: "talk", slot: "A" }] },
          ],
        },
      ],
    },
    {
      event: "talk",
      page: 2,
      when: "talk:A",
      at: "hall",
      then: [{ choice: [{ label: "告辞" }] }],
    },
  ],
  procedures: [
    {
      id: "noise",
      name: "响动",
      then: [
        { note: "敲了{{knocks}}次" },
        { show: "assets/thud.ogg" },
        { sanity: "0/1d3" },
        { resource: { hp: "-1d2" } },
      ],
    },
  ],
  rules: [
    {
      id: "late",
      when: {
        at_least: 2,
        of: [
          { clock: { id: "minutes", gte: { variable: "knocks" } } },
          { check: { skill: "侦察", result: "大失败" } },
          { all: [{ resource: { id: "san", lt: 10 } }, { skill: { id: "茶道", gt: 1 } }] },
        ],
      },
      then: [
        { move: { who: "maid", to: "study" } },
        {
          if: { at: { who: "key", is: "box" } },
          then: [{ switch: "lit", on: false }],
          else: [{ end: "caught" }],
        },
        {
          check: { skill: ["聆听", "侦查"], bonus: [{ when: "lit", add: 1 }] },
          else: ["search:failed"],
        },
      ],
    },
  ],
  beats: [{ id: "search", title: "搜查书房", ready: "study:visited", done_then: ["stain"] }],
  endings: [
    {
      id: "truth",
      title: "真相",
      win: true,
      when: { all: ["cellar:here", { any: ["search:done"] }] },
    },
    { id: "caught", title: "被捉住" },
  ],
  layout: {
    locations: { hall: { x: 0, y: 0 }, study: { x: 300, y: 0 }, cellar: { x: 600, y: 0 } },
  },
};

const win = {
  name: "通关",
  investigator: "lin",
  steps: [
    {
      do: "act",
      target: "talk",
      choose: ["再敲（{{knocks}}）"],
      expect: { variable: { id: "knocks", eq: 1 } },
    },
    { do: "act", target: "talk", choose: ["告辞"] },
    { do: "act", target: "talk", choose: ["告辞"] },
    { do: "act", target: "lamp", action: "点亮" },
    { do: "go", to: "study", via: "房门" },
    { do: "check", who: "林晚", skill: "侦查", target: "书房", rolls: [20], expect: "stain" },
    { do: "check", who: "lin", skill: "聆听", target: "box" },
    { do: "act", target: "box", action: "拨号", choose: ["ROSE"], expect: "box:open" },
    { do: "act", target: "key", action: "take" },
    { do: "go", to: "cellar", via: "暗门", ending: "truth" },
  ],
};

export const house = freeze({ scenario, walkthroughs: { win } }, true);
export const assets = ["study.png", "thud.ogg"];

/** The house after a recipe. */
export const edited = (recipe, project = house) => produce(project, (draft) => void recipe(draft));
