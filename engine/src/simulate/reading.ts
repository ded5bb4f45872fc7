/** What players make of a label before they have tried it. They go by a few words, as anyone would. */

const MEANINGS = {
  /** It sounds like abandoning the case, or selling out. */
  quitting:
    /离开(?!.*[房屋间室])|離開|回家|回城|放弃|放棄|不再追查|一走了之|逃离|逃走|远走|开船|价钱|收买|封口费|\b(go home|leave town|give up|walk away|sign out|abandon|resign|quit|bribe)/i,
  violent:
    /放火|点火|烧掉|燒|动手|動手|硬闯|攻击|攻擊|袭击|杀|殺|开枪|\b(attack|kill|shoot|burn|fight|set fire)/i,
  healing: /救治|治疗|治療|包扎|疗伤|\b(heal|bandage|treat (the )?wounds?)\b/i,
  sleeping: /睡[到觉覺下一]|^睡|过夜|過夜|^(go to )?(sleep|bed)\b/i,
  waiting: /等[到待候]|^等|守候|休息|歇|^(wait|linger|rest)\b/i,
  dropping: /^(放下|丢|扔|drop\b|put down|discard|throw)/i,
};

export type Meaning = keyof typeof MEANINGS | "plain";

const BACKING_OFF =
  /^(再想|再等|想一想|算了|不|别|暂|先不|留下$|拒绝|拒絕|作罢)|退[开開回后後]|收[起回]|缩回|^(no|not|never|wait|stay|refuse|decline|back|step back|leave it|think)\b/i;

const PARTING =
  /^(告辞|告辭|道别|再见|走开|离开$|没事了|没有了|(good)?bye|leave$|nothing|that is all|that's all)/i;

const readings = Object.entries(MEANINGS) as [Meaning, RegExp][];

export const meaningOf = (label: string) =>
  readings.find(([, words]) => words.test(label))?.[0] ?? "plain";

/** Whether an option only ends a conversation. */
export const isParting = (label: string) => PARTING.test(label);

/** Whether an option reads as "not now". The others beside it are then a grave step. */
export const isBackingOff = (label: string) => BACKING_OFF.test(label);
