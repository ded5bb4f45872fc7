import { defineMessages } from "../../i18n";

export const { useT } = defineMessages({
  next: { zh: "下一步", en: "Next" },
  off: { zh: "不再提示", en: "No more hints" },
  errors: { zh: "改掉错误，才能玩", en: "Mend the errors, which stop play" },
  review: { zh: "把导入的结果过一遍", en: "Go through what the import found" },
  describe: { zh: "写一句玩家最先看到的景象", en: "Write what the players see first" },
  aloud: {
    zh: "玩家还看不到任何场景描写：选中一段正文，设为朗读",
    en: "Players see no description yet: select some prose to read aloud",
  },
  clue: {
    zh: "写一句“侦查检定，发现……”，选中它，设为线索",
    en: "Write “A Spot Hidden roll reveals…”, select it, and make it a clue",
  },
  ending: { zh: "写一个结局", en: "Write an ending" },
  way: { zh: "写明玩家做什么才走到结局", en: "Say what players do to reach the ending" },
  play: { zh: "自己玩几步（F5）", en: "Play a few steps yourself (F5)" },
  solve: { zh: "看看玩家会不会卡死", en: "See whether players can get stuck" },
  export: { zh: "做成游戏或手册，交给别人", en: "Make it a game or a book, to hand on" },
});
