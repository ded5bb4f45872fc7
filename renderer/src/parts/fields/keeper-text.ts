const WHO =
  "(?:给|仅限?|致)?(?:KP|GM|DM|守秘人|守密人|主持人|keeper|note to the keeper)(?:'s|’s|的)?";
const WHAT =
  "信息|资讯|情报|提示|须知|备注|注意?|注释|说明|建议|笔记|专用|可见|用|notes?|info(?:rmation)?|only";
const LABEL = `${WHO} ?(?:${WHAT})?`;
const ALONE = "真相|秘密|幕后|隐藏信息|备注|注释?|notes?|secrets?";

const INSIDE = new RegExp(
  `[(（]${LABEL}[:：]([^)）]*)[)）]|[【[]${LABEL}[:：]([^】\\]]*)[】\\]]`,
  "gi",
);
const FROM_HERE = new RegExp(
  `(?:^[\\s>*#◆●※-]*|(?<=[。！？.!?”」]) ?)(?:${LABEL}\\** ?(?:[:：]|$)\\**|[【[(（]${LABEL}[】\\])）][:：]?)` +
    `|^\\s*(?:(?:${ALONE}) ?[:：]|【(?:${ALONE})】[:：]?|※|//)`,
  "i",
);

export interface Passage {
  text: string;
  forKeeper: boolean;
}

/**
 * Parts each line of a draft into what players read and what is marked for the keeper, as by
 * `KP信息：…`. Such a label on a line of its own marks all down to the next empty line.
 */
export function passagesOf(text: string): Passage[] {
  let underLabel = false;
  return text.split(/\r\n?|\n/).flatMap((line): Passage[] => {
    underLabel &&= line.trim() !== "";
    if (underLabel) return [{ text: line.trim(), forKeeper: true }];
    const asides: string[] = [];
    const rest = line.replace(INSIDE, (_, round, square) => {
      asides.push(round ?? square);
      return "";
    });
    const label = FROM_HERE.exec(rest);
    if (label) asides.push(rest.slice(label.index + label[0].length));
    underLabel = label !== null && asides.at(-1)?.trim() === "";
    const shown = rest.slice(0, label?.index);
    return [
      ...(shown.trim() || asides.length === 0 ? [{ text: shown, forKeeper: false }] : []),
      ...asides.flatMap((aside) => (aside.trim() ? { text: aside.trim(), forKeeper: true } : [])),
    ];
  });
}
