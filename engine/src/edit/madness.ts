import { type Effect, type Language, type Localized, translator } from "@casewright/schemas";

const BOUTS: Localized[] = [
  {
    zh: "{{pc}}回过神时站在屋子的另一头，鞋上有泥，想不起刚才做过什么。",
    en: "{{pc}} comes round on the far side of the room, with mud on both shoes and no idea why.",
  },
  {
    zh: "{{pc}}开始数身边的东西，数错了就从头再数，谁也劝不住。",
    en: "{{pc}} begins to count whatever is near, starts again at every slip, and will not be stopped.",
  },
  {
    zh: "{{pc}}笑出了声，一直笑到喘不上气，脸上全是泪。",
    en: "{{pc}} laughs out loud, and goes on until there is no breath left and the tears run.",
  },
  {
    zh: "{{pc}}一口咬定灯灭了。灯明明还亮着。",
    en: "{{pc}} insists that the light has gone out. It has not.",
  },
  {
    zh: "{{pc}}背贴着墙，不许任何人走到自己身后。",
    en: "{{pc}} backs against a wall, and lets no one get behind.",
  },
  {
    zh: "{{pc}}对着空处低声答话，用的是小时候的称呼。",
    en: "{{pc}} answers someone who is not there, by a name from childhood.",
  },
  {
    zh: "{{pc}}反复擦自己的手，直到擦破了皮。",
    en: "{{pc}} wipes both hands over and over, until the skin breaks.",
  },
  {
    zh: "{{pc}}直挺挺地僵在原地，过了好一会儿才想起来呼吸。",
    en: "{{pc}} stands rigid, and takes a long while to remember to breathe.",
  },
];

/** A scenario's first `shock`. It only tells what happens, so it cannot spoil a plot. */
export function temporaryMadness(language: Language): Effect[] {
  const t = translator(language);
  const spared = t({
    zh: "{{pc}}的头脑不肯明白刚才的事，这反倒救了自己。",
    en: "{{pc}} cannot take in what has just happened, which is a mercy.",
  });
  return [
    {
      check: { skill: t({ zh: "智力", en: "INT" }) },
      then: [{ random: BOUTS.map((bout) => ({ then: [{ say: bout[language] }] })) }],
      else: [{ say: spared }],
    },
  ];
}
