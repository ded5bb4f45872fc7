export interface StandardSkill {
  /** The Simplified Chinese name, which stands for all the others. */
  zh: string;
  en: string;
  /** The 7th edition base value. */
  base: number;
  aliases: readonly string[];
  characteristic: boolean;
}

type Row = [zh: string, en: string, base: number, aliases: string];

const characteristics: Row[] = [
  ["力量", "STR", 0, "strength"],
  ["体质", "CON", 0, "體質 constitution"],
  ["体型", "SIZ", 0, "體型 size"],
  ["敏捷", "DEX", 0, "dexterity"],
  ["外貌", "APP", 0, "外表 appearance"],
  ["智力", "INT", 0, "灵感 靈感 intelligence idea"],
  ["意志", "POW", 0, "power"],
  ["教育", "EDU", 0, "知识 知識 education know"],
  ["幸运", "Luck", 0, "幸運 运气 運氣"],
];

const skills: Row[] = [
  ["会计", "Accounting", 5, "會計"],
  ["人类学", "Anthropology", 1, "人類學"],
  ["估价", "Appraise", 5, "估價"],
  ["考古学", "Archaeology", 1, "考古學 考古"],
  ["技艺", "Art/Craft", 5, "技藝 艺术与手艺 藝術與手藝 艺术 藝術 手艺 手藝 art craft"],
  ["表演", "Acting", 5, ""],
  ["美术", "Fine Art", 5, "美術"],
  ["伪造", "Forgery", 5, "偽造"],
  ["摄影", "Photography", 5, "攝影"],
  ["取悦", "Charm", 15, "取悅 魅惑"],
  ["攀爬", "Climb", 20, "攀登"],
  ["计算机使用", "Computer Use", 5, "計算機使用 计算机 計算機 电脑 電腦 电脑使用 電腦使用"],
  ["信用评级", "Credit Rating", 0, "信用評級 信用 信誉 信譽"],
  ["克苏鲁神话", "Cthulhu Mythos", 0, "克蘇魯神話 克苏鲁 克蘇魯 cm"],
  ["乔装", "Disguise", 5, "喬裝"],
  ["闪避", "Dodge", 0, "閃避"],
  ["汽车驾驶", "Drive Auto", 20, "汽車駕駛 汽车 汽車 开车 開車"],
  ["电气维修", "Electrical Repair", 10, "電氣維修 电器维修 電器維修"],
  ["电子学", "Electronics", 1, "電子學"],
  ["话术", "Fast Talk", 5, "話術 快速交谈 快速交談"],
  ["斗殴", "Fighting (Brawl)", 25, "鬥毆 格斗 格鬥 格斗:斗殴 格鬥:鬥毆 brawl fighting"],
  ["斧", "Fighting (Axe)", 15, "斧头 斧頭 axe"],
  ["链锯", "Fighting (Chainsaw)", 10, "鏈鋸 电锯 電鋸 chainsaw"],
  ["连枷", "Fighting (Flail)", 10, "連枷 链枷 flail"],
  ["绞索", "Fighting (Garrote)", 15, "絞索 绞具 garrote"],
  ["矛", "Fighting (Spear)", 20, "spear"],
  ["剑", "Fighting (Sword)", 20, "劍 刀剑 刀劍 sword"],
  ["鞭", "Fighting (Whip)", 5, "鞭子 whip"],
  ["手枪", "Firearms (Handgun)", 20, "手槍 射击:手枪 射擊:手槍 射击 射擊 handgun firearms"],
  [
    "步枪/霰弹枪",
    "Firearms (Rifle/Shotgun)",
    25,
    "步槍/霰彈槍 步枪 步槍 霰弹枪 霰彈槍 步霰 rifle shotgun",
  ],
  ["弓", "Firearms (Bow)", 15, "弓箭 弓术 弓術 bow"],
  ["冲锋枪", "Firearms (Submachine Gun)", 15, "衝鋒槍 submachinegun"],
  ["机枪", "Firearms (Machine Gun)", 10, "機槍 机关枪 機關槍 machinegun"],
  ["重武器", "Firearms (Heavy Weapons)", 10, "heavyweapons"],
  ["火焰喷射器", "Firearms (Flamethrower)", 10, "火焰噴射器 flamethrower"],
  ["急救", "First Aid", 30, ""],
  ["历史", "History", 5, "歷史"],
  ["恐吓", "Intimidate", 15, "恐嚇 威吓 威嚇"],
  ["跳跃", "Jump", 20, "跳躍"],
  ["外语", "Language (Other)", 1, "外語 其他语言 其他語言 otherlanguage"],
  ["母语", "Language (Own)", 0, "母語 ownlanguage"],
  ["法律", "Law", 5, ""],
  ["图书馆使用", "Library Use", 20, "圖書館使用 图书馆 圖書館 library"],
  ["聆听", "Listen", 20, "聆聽"],
  ["锁匠", "Locksmith", 1, "鎖匠 开锁 開鎖 撬锁 撬鎖"],
  ["机械维修", "Mechanical Repair", 10, "機械維修"],
  ["医学", "Medicine", 1, "醫學"],
  ["博物学", "Natural World", 10, "博物學 自然学 自然學"],
  ["导航", "Navigate", 10, "導航 领航 領航"],
  ["神秘学", "Occult", 5, "神秘學 神祕學"],
  ["操作重型机械", "Operate Heavy Machinery", 1, "操作重型機械 重型机械 重型機械 重型操作 重型"],
  ["说服", "Persuade", 10, "說服"],
  ["驾驶", "Pilot", 1, "駕駛"],
  ["精神分析", "Psychoanalysis", 1, ""],
  ["心理学", "Psychology", 10, "心理學"],
  ["骑术", "Ride", 5, "騎術 骑乘 騎乘"],
  ["科学", "Science", 1, "科學"],
  ["天文学", "Astronomy", 1, "天文學"],
  ["生物学", "Biology", 1, "生物學"],
  ["植物学", "Botany", 1, "植物學"],
  ["化学", "Chemistry", 1, "化學"],
  ["密码学", "Cryptography", 1, "密碼學"],
  ["工程学", "Engineering", 1, "工程學"],
  ["司法科学", "Forensics", 1, "司法科學 鉴证 鑑識"],
  ["地质学", "Geology", 1, "地質學"],
  ["数学", "Mathematics", 10, "數學"],
  ["气象学", "Meteorology", 1, "氣象學"],
  ["药学", "Pharmacy", 1, "藥學"],
  ["物理学", "Physics", 1, "物理學"],
  ["动物学", "Zoology", 1, "動物學"],
  ["妙手", "Sleight of Hand", 10, "巧手"],
  ["侦查", "Spot Hidden", 25, "偵查 侦察 偵察"],
  ["潜行", "Stealth", 20, "潛行"],
  ["生存", "Survival", 10, ""],
  ["游泳", "Swim", 20, ""],
  ["投掷", "Throw", 20, "投擲"],
  ["追踪", "Track", 10, "追蹤"],
  ["驯兽", "Animal Handling", 5, "馴獸 动物驯养 動物馴養"],
  ["炮术", "Artillery", 1, "砲術 炮術"],
  ["爆破", "Demolitions", 1, ""],
  ["潜水", "Diving", 1, "潛水"],
  ["催眠", "Hypnosis", 1, ""],
  ["读唇", "Read Lips", 1, "讀唇"],
];

const fromRows = (rows: Row[], characteristic: boolean) =>
  rows.map(([zh, en, base, aliases]): StandardSkill => {
    return { zh, en, base, aliases: aliases.split(" ").filter(Boolean), characteristic };
  });

export const STANDARD_SKILLS: readonly StandardSkill[] = [
  ...fromRows(characteristics, true),
  ...fromRows(skills, false),
];
