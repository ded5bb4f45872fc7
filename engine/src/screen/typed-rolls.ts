import type { RollRequest } from "../play";

export interface TypedRoll {
  value: number;
  /** The most that its dice can show, where a bot named them. */
  most?: number;
}

/** `D100=42`, `2d6=3+4=7` or, with a bonus die, `B=72[奖励骰:4]=42`: the end of each such chain is its result. */
const BOT_RESULT =
  /(?:(\d{0,3})d(\d{1,4})|(?<![a-z])[bp]\d?)(?:\s?=\s?(\d{1,6}(?:\+\d{1,4}){0,99})(?:\s?\[[^[\]]{0,60}\])?)+/gi;

/** Percentile dice show 100 as all zeros. */
const sumOf = (faces: string) =>
  /^00+$/.test(faces) ? 100 : faces.split("+").reduce((sum, face) => sum + Number(face), 0);

/** The rolls in what a keeper typed or pasted: `42`, `42 77 13` for several in a row, `3+5` for the faces of one, or a bot's reply. */
export function parseRolls(text: string): TypedRoll[] {
  const plain = text.normalize("NFKC").replace(/\s+/g, " ");
  const numbers = plain
    .replace(/ ?\+ ?/g, "+")
    .split(/[ ,、;]+/)
    .filter(Boolean);
  if (numbers.every((faces) => /^\d{1,6}(\+\d{1,6})*$/.test(faces)))
    return numbers.map((faces) => ({ value: sumOf(faces) }));
  return [...plain.matchAll(BOT_RESULT)].map(([, count, sides = 100, faces = ""]) => ({
    value: sumOf(faces),
    most: Number(count || 1) * Number(sides),
  }));
}

export const canShow = (request: RollRequest, { value, most = request.most }: TypedRoll) =>
  most === request.most && value >= request.least && value <= request.most;

/** The dice to pick up, such as `2d6`, with nothing added. */
export const facesOf = ({ least, most }: RollRequest) => `${least}d${most / least}`;
