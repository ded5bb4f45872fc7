/**
 * Spreadsheets rewrite what looks like a formula, number, date, truth value or error. An apostrophe
 * in front keeps such text as it is, and comes off again on the way back.
 */

const MONTH =
  "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?";
const NUMERIC = String.raw`[\p{Nd}\s.,:/()%$¥€£+\-etz年月日时分秒]|[ap]m?|[上下]午|${MONTH}`;
const REWRITTEN = [
  /^[\s=+\-@']|\s$/,
  /^(?:true|false|#[a-z/0]+[!?]|#n\/a)$/i,
  new RegExp(`^(?=.*\\p{Nd})(?:${NUMERIC})+$`, "isu"),
  /^(?:[上下]午)?(?:[\d〇○零一二三四五六七八九十廿]+[年月日时分秒]\s*)+$/,
];
/** Spreadsheets write these back just as they read them. */
const SAFE_INTEGER = /^(?:0|-?[1-9]\d{0,9})$/;

function needsGuard(text: string): boolean {
  if (SAFE_INTEGER.test(text)) return false;
  // No number or date is long, so the ends of a long text decide.
  const sample = text.length > 40 ? `${text.slice(0, 1)}_${text.slice(-1)}` : text;
  const plain = sample.normalize("NFKC");
  return REWRITTEN.some((pattern) => pattern.test(plain));
}

export const guard = (text: string) => (needsGuard(text) ? `'${text}` : text);

/** Without its guard; or, if it has none, without the spaces that pad it. */
export const cleanCell = (cell: string) =>
  cell.startsWith("'") && needsGuard(cell.slice(1))
    ? cell.slice(1)
    : cell.replace(/^ +|(?<! ) +$/g, "");
