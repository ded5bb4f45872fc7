import { parseSanity } from "../rules";

const TERM = String.raw`(?:\d{0,2}d\d{1,3}|\d{1,3})`;
const AMOUNT = String.raw`${TERM}(?: ?\+ ?${TERM}|-\d(?![\dd])){0,3}`;
const NAME = String.raw`(?:理智|理性|(?<![a-z])(?:san(?:ity)?[ -]?(?:check|c\b)?|s\.?c)(?![a-z]))`;
const LOSE = "(?:损失|損失|丧失|喪失|失去|减少|減少|扣除|[扣减減掉]|los[se]s?)";

const PAIR = new RegExp(
  String.raw`(?<![\d/.d]|\d:)(${AMOUNT}) ?点? ?[/\\|] ?-?(${AMOUNT})(?![\d/%d])`,
  "gi",
);
/** 成功损失 1 点，失败损失 1D4 点 */
const IN_WORDS = new RegExp(
  String.raw`成功[^。\d]{0,8}?(?:(${AMOUNT})|[不无無没沒])[^。\d]{0,10}?失[败敗][^。\d]{0,8}?(${AMOUNT}) ?[点點]?`,
  "gi",
);
const NAME_BEFORE = new RegExp(
  String.raw`(?:${NAME}[值]? ?(?:检定|檢定|鉴定|判定|roll|${LOSE})?[】\]]?|${LOSE})[ :,(\[【-]{0,3}$`,
  "i",
);
const NAME_AFTER = new RegExp(
  String.raw`^[)\]】]? ?[点點]?的? ?${NAME}值?(?:检定|檢定|${LOSE})?`,
  "i",
);
const NAMED = new RegExp(NAME, "i");
/** Other numbers that come in pairs. */
const SOMETHING_ELSE =
  /(%|伤害|傷害|damage|hp|mp|mov|移动|移動|生命值?|魔法值?|耐久值?|护甲)[ :(-]{0,3}$/i;

export function sanityIn(text: string): { from: number; to: number; sanity: string }[] {
  return [...text.matchAll(PAIR), ...text.matchAll(IN_WORDS)].flatMap((match) => {
    const [whole, pass = "0", fail = ""] = match;
    const end = match.index + whole.length;
    const before = text.slice(Math.max(0, match.index - 24), match.index);
    const after = text.slice(end, end + 14);
    const sanity = `${pass}/${fail}`
      .replaceAll(" ", "")
      .toLowerCase()
      .replace(/(?<!\d)d/g, "1d");
    const isNamed = NAMED.test(`${before.split("。").at(-1)}${whole}${after.split("。")[0]}`);
    const hasDice = sanity.includes("d");
    const isHarm = SOMETHING_ELSE.test(before) || /^ ?[点點]?的?(伤害|傷害|生命|hp)/i.test(after);
    // Dice in a pair are seldom anything else; two plain numbers may be a date or a score.
    const isLoss = hasDice
      ? isNamed || !whole.startsWith("成功")
      : isNamed && Number(pass) < Number(fail) && Number(pass) <= 5 && Number(fail) <= 20;
    if (!isLoss || isHarm || !parseSanity(sanity)) return [];
    const lead = NAME_BEFORE.exec(before)?.[0] ?? "";
    const closes = /[([【]/.test(lead) ? /^[)\]】]/.exec(after) : null;
    const tail = (NAME_AFTER.exec(after) ?? closes)?.[0] ?? "";
    return { from: match.index - lead.length, to: end + tail.length, sanity };
  });
}
