import type { Check } from "@casewright/schemas";
import { STANDARD_SKILLS, specialisation, standardSkill } from "../rules";

export type FoundCheck = Pick<Check, "skill" | "difficulty">;

const NAMES = STANDARD_SKILLS.flatMap(({ zh, en, aliases }) => [zh, en, ...aliases])
  .filter((name) => name.length > 1)
  .sort((a, b) => b.length - a.length)
  .map((name) => name.replace(/[()]/g, "\\$&"))
  .join("|");

/** Names of skills that are more often plain words. */
const EVERYDAY =
  /^(沙漠|海洋|海上|森林|[极極]地|汽[车車]|[飞飛][机機]|船.|[电電][脑腦]|[计計]算[机機]|[图圖][书書][馆館]|重型|[语語]言|知[识識]|外表|[斧鞭刀弓].|.[枪槍]|[a-z ]+)$/i;
const LEVEL = "困[难難]|[极極][难難限]|普通|常[规規]|hard|extreme|regular";
const SKILL = String.raw`(?<![a-z])(?:${NAMES})(?![a-z])(?:\((?!${LEVEL})[\p{L} ]{1,10}\)|:\p{L}{1,5}(?=[】\]]|检定))?`;
const LEVEL_FIRST = `(?:(?:${LEVEL})(?:[难難]度|等?[级級]别?|成功)?[下的 ]{0,2})?`;
const ONE = String.raw`[【\[〈《<「『“*]?${LEVEL_FIRST}${SKILL}(?:技能)?(?:[检檢鉴鑑判]定)?[】\]〉》>」』”*]?`;
const CANDIDATE = new RegExp(
  String.raw`${LEVEL_FIRST}${ONE}(?:,? ?(?:或者?是?|/|、|or) ?${ONE}){0,5}(?: ?\((?:${LEVEL})\p{L}{0,2}\)|的?(?:${LEVEL})(?=[检檢鉴判]定))?(?: ?的?(?:技能)?(?:[检檢鉴鑑判][定]|[对對]抗|rolls?\b|checks?\b))?`,
  "giu",
);
const EACH_SKILL = new RegExp(SKILL, "giu");

const SAYS_SO = new RegExp(`[检檢鉴鑑判]定|[对對]抗|roll|check|^[【\\[]?(?:${LEVEL})`, "i");
const VERB_BEFORE =
  /(?:(?<![经經穿走越路不超错錯度难難看听聽说說见見学學用做去来來有受透放接])[过過]|[进進]行|[投骰丢掷擲]|\.r[ac]|roll|一次|成功的)(?:一?[个個次下]|一)?(?:成功的)? ?$/i;
/** After `过侦查` the sentence moves on; after `过历史悠久的街` it does not. */
const PAUSE_AFTER = /^(?:$|[^\p{L}]|可|能|的[话話人]|[会會就才还還后後则則来來发發看得以时時])/u;
const OUTCOME_AFTER = /^ ?(?:大?成功|大?失[败敗]|通过[后则的,])/;
const SCORE_AFTER = /^[ :]*\+?\d+ ?(?:%|\(|$|[,、; ])/;
const SKILL_LIST =
  /(?:推[荐薦]|建[议議]|本[职職]|recommended)\S{0,2} ?(?:技能|skills)|^\W*(?:技能|skills):/i;

/** `text` has been narrowed. */
export function checksIn(text: string): { from: number; to: number; check: FoundCheck }[] {
  const listFrom = text.search(SKILL_LIST);
  return [...text.matchAll(CANDIDATE)].flatMap(({ 0: found, index: from }) => {
    const to = from + found.length;
    const [before, after] = [text.slice(Math.max(0, from - 10), from), text.slice(to, to + 8)];
    const names = found.match(EACH_SKILL) ?? [];
    const isDistinct = names.some((name) => !EVERYDAY.test(name));
    const isBracketed =
      /^[【[〈<「].*[】\]〉>」]$/.test(found) && !/[至到见見往在去入]$/.test(before);
    const isCalled =
      (isDistinct && OUTCOME_AFTER.test(after)) ||
      (VERB_BEFORE.test(before) &&
        PAUSE_AFTER.test(after) &&
        (isDistinct || !before.endsWith("通过")));
    const isListed = SCORE_AFTER.test(after) || (listFrom >= 0 && listFrom < from);
    if (!SAYS_SO.test(found) && (isListed || !(isBracketed || isCalled))) return [];
    const skills = [...new Set(names.map(usualName))];
    const check: FoundCheck = { skill: skills.length > 1 ? skills : (skills[0] ?? "") };
    if (/[极極][难難限]|extreme/i.test(found)) check.difficulty = "extreme";
    else if (/困[难難]|hard/i.test(found)) check.difficulty = "hard";
    return { from, to, check };
  });
}

/** 侦察 is 侦查. An Idea or Know roll keeps its own name, as does a specialisation of the author's. */
function usualName(written: string): string {
  const skill = standardSkill(written);
  if (/^([灵靈]感|知[识識]|idea|know)$/i.test(written) || (!skill && specialisation(written)))
    return written;
  // What stands in brackets after most skills is a remark.
  const named = skill ?? standardSkill(written.replace(/[(:].*/, ""));
  return (/\p{Script=Han}/u.test(written) ? named?.zh : named?.en) ?? written;
}
