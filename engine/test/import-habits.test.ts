import fc from "fast-check";
import { expect, test } from "vitest";
import { checkScenario, isError } from "../src/analysis";
import { readMarkdown, readText, scenarioOfDraft } from "../src/import";
import { markdown } from "../src/markdown";

const PROSE = "门虚掩着，里面积了很厚的灰，调查员通过侦查检定可以看到一串脚印。";
const STORY = "很多年以前这里发生过一件没有人愿意再提起的事，知情的人都已经搬走了。";
const FIGURES = "STR 50 CON 60 SIZ 65 DEX 70 POW 55 HP 12";

/** `/` parts lines; `~` is prose with a roll, `^` prose without one, and `%` a stat block. */
const draft = (outline) =>
  scenarioOfDraft(
    readText(
      `雨夜\n作者：某人\n${outline}`
        .replaceAll(" / ", "\n")
        .replaceAll("~", PROSE)
        .replaceAll("^", STORY)
        .replaceAll("%", FIGURES),
    ),
    "file",
  );

test.each([
  [
    "背景 / ^ / 导入 / ^ / 警察局 / ~ / 图书馆 / ~ / 死者的家 / ~ / 后记 / ^",
    "警察局 图书馆 死者的家",
  ],
  ["【背景】 / ^ / 【调查】 / 【医院】 / ~ / 【黑猫】 / ~ / 【旧仓库】 / ~", "医院 黑猫 旧仓库"],
  ["正文 / 1.1 校门口 / ~ / 1.2 教学楼 / ~ / 1.3 天台 / ~", "校门口 教学楼 天台"],
  ["场景1 醒来 / ~ / 场景2 白色的门 / ~", "醒来 白色的门"],
  ["第一幕 邀请 / ~ / 第二幕 晚宴 / ~ / 第三幕 真凶 / ~", "邀请 晚宴 真凶"],
  [
    "导入 / ^ / 洋馆 / ~ / 一楼 / ^ / 客厅： / ~ / 厨房： / ~ / 二楼 / ^ / 书房： / ~",
    "洋馆 一楼 客厅 厨房 二楼 书房",
  ],
  ["探索 / 客厅：~ / 厨房：~ / 主卧：~", "客厅 厨房 主卧"],
  ["探索 / ①北边的房间 / ~ / ②南边的房间 / ~ / ③红色的门 / ~", "北边的房间 南边的房间 红色的门"],
  ["探索 / 7号车厢 / ~ / 6号车厢 / ~ / 5号车厢 / ~", "7号车厢 6号车厢 5号车厢"],
  ["探索 / 201室 / ~ / 202室 / ~ / 管理员室 / ~", "201室 202室 管理员室"],
  ["探索 / ——书房—— / ~ / ——地下室—— / ~", "书房 地下室"],
  ["探索 / <酒吧> / ~ / <后巷> / ~", "酒吧 后巷"],
  ["调查 / A.报社 / ~ / B.市政厅 / ~ / C.询问邻居 / ~", "报社 市政厅 询问邻居"],
  [
    "调查 / 1、调查案发现场 / ~ / 2、前往医院 / ~ / 3、与教授见面 / ~",
    "调查案发现场 前往医院 与教授见面",
  ],
  ["调查 / 如果调查员去图书馆： / ~ / 如果调查员前往警察局： / ~", "图书馆 警察局"],
  ["调查 / 在医院 / ~ / 在墓地 / ~", "在医院 在墓地"],
  ["导入 / ^ / 书房（凶手藏在这里） / ~ / 花园（可选） / ~", "书房 花园"],
  ["探索 / 书房 / ^ / 书桌 / ~ / 书架 / ~ / 卧室 / ^ / 床 / ~ / 衣柜 / ~", "书房 卧室"],
  ["第一天 / ^ / 码头 / ~ / 旅馆 / ~ / 第二天 / ^ / 灯塔 / ~", "码头 旅馆 灯塔"],
  ["目录 / 背景 / 书房 / 地窖 / 结局 / 背景 / ^ / 书房 / ~ / 地窖 / ~ / 结局 / ^", "书房 地窖"],
  ["调查 / 阿卡姆疗养院 Arkham Sanitarium / ~ / 科比特的老房子 / ~", "阿卡姆疗养院 科比特的老房子"],
  ["调查 / Part 1 车站 / ~ / Part 2 山路 / ~", "车站 山路"],
  ["调查 / 地点：咖啡厅 / ~ / 地点：公园 / ~", "咖啡厅 公园"],
  [
    "Background / It began long ago, and nobody speaks of it now. / The Library / Dust lies on everything, and a Spot Hidden roll finds a key. / The Cellar / It is cold here, and a Listen roll hears breathing.",
    "The Library The Cellar",
  ],
])("finds the scenes of %s", (outline, scenes) => {
  expect(
    draft(outline)
      .locations.map(({ title }) => title)
      .join(" "),
  ).toBe(scenes);
});

test.each([
  ["NPC / 王德发 / ^ / ^ / 属性： / % / 李小梅 / ^ / %", "王德发 李小梅"],
  ["人物 / 1.约翰·史密斯（侦探） / % / 2.玛丽·史密斯 / %", "约翰·史密斯 玛丽·史密斯"],
  ["附录 / 姓名：林远 性别：男 年龄：30 / 职业：医生 / % / 姓名：周岚 / 性别：女 / %", "林远 周岚"],
  ["地下室 / ~ / 食尸鬼×3 / % / 走廊 / ~ / 邪教徒（5名） / %", "食尸鬼 邪教徒"],
  ["地下室 / ~ / 深潜者的数据如下： / %", "深潜者"],
  ["怪物 / 食尸鬼：% / 僵尸：%", "食尸鬼 僵尸"],
  ["NPC / 高桥 一郎 / 男 42岁 刑警 / % / 山田 花子 / 女 17岁 学生 / %", "高桥 一郎 山田 花子"],
  ["NPC / 村长：赵有田 / ^ / % / 神婆——孙三姑 / ^ / %", "赵有田 孙三姑"],
  ["NPC / 老周 / 门卫，六十岁。 / % / 阿月 / 护士，二十岁。 / %", "老周 阿月"],
  ["NPC / 沃尔特·科比特，不死的恶魔 / % / 鼠群 / %", "沃尔特·科比特 鼠群"],
  ["NPC / Dr. Henry West / % / Old Tom / %", "Dr. Henry West Old Tom"],
  ["祭坛 / ~ / 如果调查员动手，祭司会立刻反击，他不会逃跑。 / 祭司 / % / 技能：斗殴 50", "祭司"],
  ["NPC / 陈默（男，28岁） / 外貌：瘦高，戴眼镜。 / 性格：寡言。 / 背景：^ / %", "陈默"],
])("names the owners of the stat blocks in %s", (outline, names) => {
  const people = draft(outline).npcs.filter(({ hp }) => hp === 12);
  expect(people.map(({ name }) => name).join(" ")).toBe(names);
});

test("a loss outside any scene is kept as a common event, or as the person's", () => {
  const { procedures, npcs } = draft(
    `导入 / 你们同时做了一个噩梦，SC 0/1d2。 / 书房 / ~ / 怪物 / 影子 / 看见它的人损失 1/1d8 点理智。 / %`,
  );
  expect(procedures.map(({ then }) => then)).toEqual([[{ sanity: "0/1d2" }]]);
  expect(npcs).toMatchObject([{ name: "影子", sanity: "1/1d8" }]);
});

const PIECES = [
  ..."#*_`~|>-[]()!<&\\{}：:。，【】（）1一、. \t".split(""),
  ...[
    "\n",
    "\n",
    "\n",
    "\n\n",
    "{{pc}}",
    "](#a)",
    "](assets/a.png)",
    "书房",
    "结局一",
    "NPC",
    "地点一：",
    "玩家资料",
  ],
  ...[
    "KP信息",
    "侦查检定",
    "SC 1/1d6",
    "1/0d0",
    "斗殴 50% 1d3",
    "22:00",
    "😀",
    "𠮷",
    PROSE,
    FIGURES,
    "目录",
  ],
];
const texts = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 60, size: "max" })
  .map((all) => all.join(""));
const letters = (text) => [...text.replace(/\P{Script=Han}/gu, "")];

test("any text becomes a scenario with no error, which holds all of its words", () => {
  const law = fc.property(texts, fc.constantFrom(readText, readMarkdown), (text, read) => {
    const scenario = scenarioOfDraft(read(text), "file");
    expect(checkScenario(scenario, { assets: [] }).filter(isError)).toEqual([]);
    const stored = letters(JSON.stringify(scenario));
    // In Markdown, a link's address is no part of the text.
    for (const letter of read === readText ? letters(text) : []) {
      expect(stored).toContain(letter);
      stored.splice(stored.indexOf(letter), 1);
    }
  });
  fc.assert(law, { seed: 15, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
});

test("plain text stays text, whatever Markdown would make of it", () => {
  const law = fc.property(texts, (text) => {
    const { chapters = [], locations } = scenarioOfDraft(readText(`雨夜\n^。${text}`), "file");
    for (const prose of [
      ...chapters.map(({ text }) => text),
      ...locations.map(({ keeper }) => keeper?.notes),
    ])
      expect(markdown.parse(prose ?? "")).not.toMatch(/<(a|img|em|strong|del|code|blockquote)\b/);
  });
  fc.assert(law, { seed: 15, numRuns: Number(process.env.FUZZ_RUNS ?? 150) });
});
