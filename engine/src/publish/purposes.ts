/** Whom each export is for and what it gives away, as the editor and the command line both say it. */
import type { Audience, Localized } from "@casewright/schemas";

export interface Purpose {
  title: Localized;
  reader: Audience | "author";
  /** Who it is for, and what they get. */
  use: Localized;
  givesAway: Localized;
}

export const PURPOSES = {
  game: {
    title: { zh: "网页游戏", en: "Game" },
    reader: "player",
    use: {
      zh: "给玩家：一个 HTML 文件，用浏览器打开就能玩，电脑手机都行，不用联网。图片和声音都在里面，会自动存档。",
      en: "For players: one HTML file that plays offline in a browser, on a phone too. Pictures and sound are inside it, and it saves as it goes.",
    },
    givesAway: {
      zh: "不含守秘人笔记、注释、通关记录和别人的 HO。故事在源码里看不出来，但没有加密，存心要解开的人解得开。",
      en: "No keeper notes, comments, walkthroughs or other players' private handouts. The story cannot be read in its source, but it is not encrypted: someone determined can unpack it.",
    },
  },
  handouts: {
    title: { zh: "玩家资料", en: "Handouts" },
    reader: "player",
    use: {
      zh: "给跑团的玩家：开场前发下去的导入、地图和调查员卡。",
      en: "For players at a table: the introduction, a map and the investigators' sheets, to hand out before play.",
    },
    givesAway: {
      zh: "只有模组信息、导入、调查员的数值与公开背景和玩家地图。不含 HO、线索、秘密和守秘人笔记。",
      en: "Only the module's facts, the introduction, the investigators' numbers and public backgrounds, and the player's map. No private handouts, clues, secrets or keeper notes.",
    },
  },
  secrets: {
    title: { zh: "个人 HO", en: "Private handout" },
    reader: "player",
    use: {
      zh: "只给一位玩家：他的调查员卡、背景，和只有他知道的事。每人一个文件。",
      en: "For one player: their investigator's sheet, background, and what only they know. Each gets a file of their own.",
    },
    givesAway: {
      zh: "这位调查员的 HO，请单独发送。不含别人的 HO、线索和守秘人笔记。",
      en: "That investigator's private handout, so send it to them alone. No one else's, and no clues or keeper notes.",
    },
  },
  playerMap: {
    title: { zh: "玩家地图", en: "Player's map" },
    reader: "player",
    use: {
      zh: "给玩家：一张可以摆在桌上或发到群里的地图。",
      en: "For players: a map to lay on the table or post in a chat.",
    },
    givesAway: {
      zh: "玩家事先知道的地点（默认是起点和与它直接相通的地点），以及其间没有前提的通道。其余的不画，也不留空位。",
      en: "The places that players know beforehand (by default the start and its plain neighbours), and the ways between them that have no condition. The rest are left out, and leave no gap.",
    },
  },
  book: {
    title: { zh: "守秘人手册", en: "Keeper's book" },
    reader: "keeper",
    use: {
      zh: "给带团的守秘人：封面、你写的章节、时间线、各地点与数据卡、结局、线索表和给玩家的资料。",
      en: "For a keeper at a table: a cover, your chapters, a timeline, each location with its stat blocks, endings, clues and handouts.",
    },
    givesAway: {
      zh: "全部真相、线索、结局和守秘人笔记。不要发给玩家。",
      en: "Every secret, clue, ending and keeper note. Keep it from players.",
    },
  },
  screen: {
    title: { zh: "守秘人屏风", en: "Keeper's screen" },
    reader: "keeper",
    use: {
      zh: "给带团的守秘人：一个 HTML 文件，电脑或平板上不联网就能带团。它记着队伍、时间和线索，能给提示，走进死局前会警告。",
      en: "For a keeper at a table: one HTML file that runs the game offline, on a tablet too. It tracks the party, the clock and the clues, gives hints, and warns before a trap.",
    },
    givesAway: {
      zh: "全部真相、线索、结局、守秘人笔记和每个人的 HO。不要发给玩家。",
      en: "Every secret, clue, ending, keeper note and HO. Keep it from players.",
    },
  },
  keeperMap: {
    title: { zh: "守秘人地图", en: "Keeper's map" },
    reader: "keeper",
    use: {
      zh: "给守秘人：完整的地图，地点编号与手册一致。",
      en: "For a keeper: the whole map, numbered as in the book.",
    },
    givesAway: {
      zh: "所有地点和通道，包括隐藏的。不要发给玩家。",
      en: "Every place and way, hidden ones too. Keep it from players.",
    },
  },
  bundle: {
    title: { zh: "剧本包", en: "Bundle" },
    reader: "author",
    use: {
      zh: "给其他作者或引擎：一个文件，含整个剧本、图片、声音和通关记录。",
      en: "For another author or engine: one file with the whole scenario, its pictures, sounds and walkthroughs.",
    },
    givesAway: {
      zh: "一切，包括守秘人笔记和通关记录。不要发给玩家。",
      en: "Everything, keeper notes and walkthroughs included. Keep it from players.",
    },
  },
  folder: {
    title: { zh: "项目文件夹", en: "Project folder" },
    reader: "author",
    use: {
      zh: "给自己或合作者：一份可以继续编辑的完整副本，每张表一个文件，适合放进 git。",
      en: "For you or a co-author: a full copy to go on editing, with one file a table. It suits git.",
    },
    givesAway: {
      zh: "一切，包括守秘人笔记和通关记录。不要发给玩家。",
      en: "Everything, keeper notes and walkthroughs included. Keep it from players.",
    },
  },
  json: {
    title: { zh: "单个 JSON 文件", en: "One JSON file" },
    reader: "author",
    use: {
      zh: "给别的程序：只有剧本本身，不含图片、声音和通关记录。",
      en: "For other programs: the scenario alone, without pictures, sounds or walkthroughs.",
    },
    givesAway: {
      zh: "整个剧本，包括守秘人笔记。不要发给玩家。",
      en: "The whole scenario, keeper notes included. Keep it from players.",
    },
  },
} satisfies Record<string, Purpose>;

export type PurposeName = keyof typeof PURPOSES;
