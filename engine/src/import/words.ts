/** What a heading's words say it is about. All are tested on folded text: narrow and Simplified. */

const anyOf = (words: string) => words.trim().split(/\s+/).join("|");
const endingIn = (words: string) => new RegExp(`(?:${anyOf(words)})$`, "i");
const whole = (words: string) => new RegExp(`^(?:${anyOf(words)})$`, "i");

const PLACE = endingIn(`
  [室厅房屋馆院店铺楼堂殿庙寺观庵祠塔阁亭宫府宅邸庄园场站港厂矿洞窟穴窖窑牢狱仓库棚廊街巷弄路桥村镇城县市区岛湖河江溪潭池塘海湾滩岸山峰岭坡崖谷沟坳岗林墓坟陵冢井坝堤渡局所署社校舍寓家居层间舱厢坛道处吧坊营寨屯斋轩苑堡栈墅坞礁坑径船艇关]
  [入出门路洞村港渡街巷山井]口 [阳天露站月舞灯祭高平看前戏文象望]台 [墓营工基空湿荒圣禁腹林谷高草雪驻田菜坟的之]地 [楼电扶阶]梯 [列火电客汽卡班马货巴]车
  [乐务辑院诊卖总队支本分]部 [银商洋车琴]行 [大中小]学 [屋楼山塔]顶 [湖海水井谷船]底 [湖海河江路]边 [湖河江街]心 排档 [房屋院铺宅村镇林巷]子 [夜集]市 [正后侧大前校]门 [荒原田郊]野 [草荒平高雪冰]原 [戏剧]班
  码头 公司 中心 集团 协会 商会 教会 工会 废墟 遗迹 遗址 沙漠 沼泽 甲板 玄关 地下 地铁 巴士 公交 迷宫 梦境 幻境 幻梦境 世界 领域 区域 空间 郊外 野外 瀑布 温泉 衙门 主卧 次卧 客卧
  厨 摊 号 ktv \\d+f b\\d [a-z]?\\d{3,4}
  \\b(?:room|hall|house|home|office|library|study|kitchen|cellar|basement|attic|station|hospital|asylum|church|chapel|temple|shop|store|inn|hotel|bar|pub|tavern|street|road|lane|square|park|garden|yard|farm|mill|mine|cave|tunnel|forest|woods|lake|river|docks?|harbou?r|island|village|town|manor|mansion|tower|lighthouse|cemetery|graveyard|crypt|school|university|museum|warehouse|factory|floor|bedroom|apartment|camp|morgue|bridge|cabin|deck|lab|laboratory)
`);
const NO_PLACE = endingIn(`
  [界外主客直悲乐值]观 [开登出收立退下终过转在到离]场 [时期之瞬夜日午晚中]间 [玩专作画学大管国行赢输险藏术说乐]家 [思套出退后活]路 [知报味说问写喊频霸公难]道 [好用出坏相益害]处
  [结开布骗残全大终败棋格]局 部署 邻居 电池 脑海 数据库 [脑漏]洞 取舍 阵营 误区 结社 政府 [有相无难通过开机]关 [编称符暗记信型代口问绰外账序]号 [捉玩戏嘲摆]弄 [途捷半直口]径 [填挖]坑 过渡 [上面]层
  街坊 \\d月\\d+号 第\\d+号 [a-z]?(?:1[89]|20)\\d\\d
`);
/** What may follow a place's name in its heading. */
const AFTER_PLACE =
  /(?:[之的]?(?:内部|外部|里面|外面|深处|附近|周边|周围|尽头|一带|[东南西北]侧|[内外里中前后上下旁边])|的?(?:调查|探索|搜索|搜查|部分|场景|之行|之旅|篇|线)|\s?[a-z\d一二三四五六七八九]{1,2})$/i;
const HOLDS_PLACE =
  /.[室厅馆院宅楼村镇庙寺店厂岛墓]|警察?局|学校|教堂|码头|车站|地下|山洞|现场|^(?:前往|抵达|来到|进入|回到|返回|潜入|夜探|再访|重返|初到|初入|[拜走探]访)./;

const THING = endingIn(`
  [桌椅柜箱架床盒袋包瓶罐镜画钟表灯书信纸报卡像刀枪剑药石珠符棺锁窗墙毯炉缸桶篓帘琴机器图册簿本稿函碑牌偶衣服鞋印迹血痕文件品物具术咒法]
  抽屉 沙发 茶几 电脑 电视 电话 冰箱 马桶 日记 笔记 日志 记录 档案 照片 相框 钥匙 尸体 遗体 字条 纸条 便条 标签 新闻 地板 天花板 线索 情报 证词 口供 传闻 传说 资料 [妆柜灶烛字手作]台
`);
const PERSON = endingIn(`
  [长员人者民生师主士官警探母父妻夫女儿孩哥姐弟妹叔婶姨伯爷奶婆翁徒众客工匠贩商鬼怪魔兽灵尸神们]
  [妻儿孩男女厨骗疯傻瞎头弟]子 老板娘? 管家 司机 邻居 [画作学专]家 小姐 太太 教授 经理 保安 护卫 守卫 门卫 房东 乞丐 和尚 警察 秘书 助手 助理 同学 同事 朋友 队友 掌柜 伙计
`);
const EVENT = /战斗|决战|追逐|袭击|遇袭|遭遇|事件|对话|询问|交谈|仪式|摊牌/;
const ADVICE =
  /发展|问答|检定|判定|如果|假如|若|关于|规则|机制|谜题|解谜|提示|说明|条件|方法|办法|选择|分支|奖励|疯狂|注意|补充|真相|\?/;
const TIME =
  /^(?:第.{1,3}[天日夜晚周]|day ?\d|[次翌当][日天晚夜]|[入深午半]夜|夜[晚间里幕]|[白黑]天|天[亮黑]|[早晚]上|清晨|[上中下]午|傍晚|黄昏|凌晨|黎明|\d+[:月点年])|(?:[以之][后前]|时)$/i;

/** A part of a building, named by where it is and what it holds. */
const CORNER = /^(?:[里外]间|[前后]院|楼[上下]|[一二三四五顶]楼)的?\p{Script=Han}{1,3}$/u;

export const isPlace = (name: string): boolean =>
  (CORNER.test(name) && !PERSON.test(name) && !isEvent(name)) ||
  [name, name.replace(AFTER_PLACE, "")].some((form) => PLACE.test(form) && !NO_PLACE.test(form));
export const mentionsPlace = (name: string) => HOLDS_PLACE.test(name);
export const isThing = (name: string) => THING.test(name);
export const isPersonWord = (name: string) => PERSON.test(name);
export const isAdvice = (name: string) => ADVICE.test(name);
export const isEvent = (name: string) => EVENT.test(name) || isAdvice(name);
export const isTime = (name: string) => TIME.test(name);

const SURNAMES =
  "王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗郑梁谢宋唐许韩冯邓曹彭曾肖萧田董袁潘于蒋蔡余杜叶程苏魏吕丁任沈姚卢姜崔谭陆汪范廖贾夏韦傅邹孟熊秦邱尹薛闫段雷侯陶贺顾毛郝龚邵钱严武戴莫孔汤温康施柳乔";
export const isPersonalName = (name: string) =>
  new RegExp(`^[${SURNAMES}]\\p{Script=Han}{1,2}$|^\\p{L}+(?:[·•・]\\p{L}+)+$`, "u").test(name);

/** A clause about something, and not its name. */
export const isSentence = (name: string) =>
  /[你我他她它]们?(?!的)|调查员(?!的|们的)|玩家|可以|需要|就会|将会|没有|这里|那里|只有|[是了吗呢],?(?!的)|通往|位于|跳转|转[至到]|[详参另]见|\b(?:is|are|was|you|they|if)\b/i.test(
    name,
  );

/**
 * The parts that modules have. Places that are named under `background` and `matter` are only
 * described there; under `places`, whatever has a heading is one.
 */
export type Part = "background" | "matter" | "people" | "endings" | "places" | "play";

const KEEPER = "(?:kp|守[秘密]人|主持人|gm|dm)";
const OF =
  "(?:模组|剧本|故事|事件|本作|主要|重要|关键|相关|登场|出场|其他|可选|基本|基础|部分|全部)*的?";
const ABOUT =
  "(?:的?(?:信息|资料|介绍|简介|设定|说明|一览|列表|数据|数值|属性|档案|部分|相关|汇总|图鉴|描述|详情|卡|表|篇))*";
const part = (words: string) => {
  const one = `${OF}(?:${anyOf(words)})${ABOUT}`;
  return new RegExp(`^${one}(?:(?:以?及|[与和&/、+])\\S{1,8})?$`, "i");
};
const PARTS: [Part, RegExp][] = [
  [
    "people",
    part(
      "npcs?(?:人物|角色)? 人物 角色 怪物 敌人 神话生物 生物 敌对\\S\\S 属性表 数据[表卡] 预设(?:角色|调查员|卡) characters creatures monsters cast dramatispersonae",
    ),
  ],
  [
    "endings",
    part("结局(?:分支|判定)? 结尾 尾声 终幕 结算 后日谈 收尾 endings? end conclusion epilogue"),
  ],
  ["places", part("(?:可?调查|可?探索)?的?(?:地点|场景|场所|区域) locations places scenes")],
  [
    "play",
    part(
      "导入(?:剧情)? 引入 开场白? 开幕 开端 开始 序[幕章]? 楔子 引子 正文 正篇 本篇 主线 支线 流程 剧情 (?:自由|开始|正式)?(?:调查|探索)(?:阶段|开始|环节)? 高潮 opening investigation",
    ),
  ],
  [
    "background",
    part(
      `背景(?:故事)? 真相 幕后(?:真相|故事)? 梗概 概[要述况] 简介 大纲 前情(?:提要)? 起因 世界观 舞台 (?:给|致)?${KEEPER}(?:须知|专用|用|的话|指南|提示|笔记|必读|看?的?(?:真相|背景))? background overview synopsis (?:the)?truth keeper'?s?(?:information|notes)`,
    ),
  ],
  [
    "matter",
    part(
      `模组 剧本 前言 序言 写在[前后最]\\S{1,4} 作者\\S{0,3} 后记 结语 致谢 鸣谢 声明 版权\\S{0,2} 免责声明 使用\\S\\S 注意事项 目录 附录\\S{0,8} 附件 附表 参考\\S{0,2} 更新\\S\\S (?:玩家|pl|pc|调查员)(?:须知|信息|创建|要求) 车卡\\S{0,2} 建卡\\S{0,2} 推荐技能 时间[线轴表] 年表 (?:通关|结局|理智)?奖励 道具 物品 法术 魔法 咒文 典籍 地图 (?:特殊|自定义?|附加)?规则 房规 展示材料 手[卡札] introduction contents appendix\\S{0,12} afterword credits timeline rewards handouts spells`,
    ),
  ],
];

export const partNamed = (name: string): Part | undefined =>
  PARTS.find(([, words]) => words.test(name.replaceAll(" ", "")))?.[0];

export const isForKeeper = (text: string) =>
  new RegExp(`^\\W{0,2}(?:以下\\S{0,2}|给|致)?${KEEPER}`, "i").test(text);

/** What stands over a person's details, or before one of them, and is not their name. */
export const isDetail = (name: string) =>
  DETAIL.test(name.replaceAll(" ", "")) || isForKeeper(name);
const DETAIL = whole(`
  (?:人物|角色|个人|基本|基础|战斗|详细|具体|参考|特殊|其他)?(?:属性值?|数据|数值|能力值?|技能|信息|资料|描述|描写|简介|介绍|背景(?:故事)?|经历|设定|关系|特征|特点|特质|秘密|动机|目的)(?:如下)?
  外[貌观表形](?:描[述写])? 形象 性[格别] 年龄 职业 身份 身高 体重 国籍 出[身生]地? 住[址地] 思想\\S* 信念 重要之人 扮演\\S* 台词 口头禅 备注 注 说明 装备 武器 [随持携]\\S{1,3} 物品 法术 咒文 攻击\\S{0,2} 战斗 护甲 弱点 语言 男 女
  stats? statistics characteristics attributes skills description traits appearance
`);

const HANDOUT =
  /^(?:(?:给|交给)?(?:玩家|pl)的?(?:[材资]料|手[册卡札]|文档|线索)|(?:展示|文字|手持|分发|发放|阅读)(?:[材资]料|物|文[本件]|卡)|手[卡札]|线索卡|道具卡|(?:player )?handout|ho(?=\s?\d)|(?:[材资]料|附件|文[档件])(?=\s?[\d一二三四五六七八九十a-z]))/i;
const DOCUMENT =
  /(?:[的来封书回密家]信件?|日记本?|笔记本?|手记|日志|[字纸便]条|遗书|剪报|记录|残页|告示|传单|电报|邀请函|留言|简报|报告|报道|公告)(?:的?内容|如下|节选|摘录)*$/;
export const isHandoutLabel = (text: string) => HANDOUT.test(text);
export const isDocument = (name: string) => DOCUMENT.test(name);

const COUNT = "[\\d一二三四五六七八九十①-⑳]{1,2}|[a-z](?![a-z])|[ivx]{2,4}(?![a-z])";
const ENDING = new RegExp(
  `^(?:(?:结局|ending|end|ed)\\s?[-.#]?\\s?(?:${COUNT})(?![般切旦定共些])` +
    `|(?:(?:true|good|normal|bad|happy|dead|secret|hidden|best|perfect)[ -]?end(?:ing)?|[tgnbh]e|(?:真实?|好|坏|普通|一般|完美|隐藏|特殊|最佳|最坏|死亡|疯狂|团灭|失败|成功|逃[跑离脱]|正常)结局)(?![a-z])(?:\\s?(?:${COUNT}))?(?=$|[\\s\\p{P}\\p{S}]|(?<=[a-z\\d]))` +
    `|(?:结局|ending|end|ed)(?=\\s?[:·—「【《“-]+\\s?\\S))`,
  "iu",
);
/** The words that mark a line as an ending's: `结局一`, `END2`, `True End`, `BE`. */
export const endingMark = (text: string) => ENDING.exec(text)?.[0];
