/** Remarks on the endings and content that no play reaches, and on what shuts them away. */
import type { Address, Localized } from "@casewright/schemas";
import { addressOfId, findRecord } from "../draft";
import { endingsOf, pageName } from "../program";
import {
  describeAddress,
  describeCondition,
  kindName,
  listed,
  mention,
  phrase,
  recordName,
  type Sentence,
  type Voice,
  words,
} from "../prose";
import type { Cause, Verdict } from "../solver";
import { obstacleDetails, type Remark } from "./remark";

const NEVER: Localized = {
  zh: "{0}需要 {1}，但这永远办不到",
  en: "{0} needs: {1}. That can never be",
};
const MOST_LISTED = 100;
const MOST_IN_HEADLINE = 3;

export function endingName(voice: Voice, id: string): Sentence {
  const declared = findRecord(voice.scenario, id);
  return declared
    ? mention(voice, id)
    : words(endingsOf(voice.scenario).find((ending) => ending.id === id)?.title);
}

export function causeRemark(
  voice: Voice,
  verdict: Verdict,
  cause: Cause,
  deadEnds: Remark[],
): Remark {
  const { at, missing, locks, behind } = cause;
  const isEnding = (name: string) => Object.hasOwn(verdict.endings, name);
  const [endings, content] = [behind.filter(isEnding), behind.filter((name) => !isEnding(name))];
  const lost = [
    ...endings.map((id) =>
      phrase(voice, { zh: "结局 {0}", en: "the ending {0}" }, endingName(voice, id)),
    ),
    ...(content.length > MOST_IN_HEADLINE
      ? [phrase(voice, { zh: "{0} 处内容", en: "{0} pieces of content" }, words(content.length))]
      : content.map((name) => contentName(voice, name))),
  ];
  const headline = phrase(
    voice,
    {
      zh: "{0}需要 {1}，但这永远办不到，所以玩不到{2}",
      en: "{0} needs: {1}. That can never be, which shuts away {2}",
    },
    words(describeAddress(voice, at)),
    listed(
      voice,
      missing.map((condition) => describeCondition(voice, condition)),
    ),
    listed(voice, lost),
  );
  const folded = [
    ...deadEnds,
    ...endings.map((id) => missedRemark(voice, verdict, id)),
    ...unreachableRemarks(voice, verdict, content),
  ].map((remark) => ({ ...remark, details: [] }));
  const details = obstacleDetails(voice, locks, {
    zh: "{0}也就过不去：它需要 {1}",
    en: "So {0} stays shut too: it needs {1}",
  });
  return {
    kind: "cause",
    tone: endings.length > 0 ? "fault" : "risk",
    headline,
    details,
    at,
    folded,
  };
}

export function missedRemark(voice: Voice, verdict: Verdict, id: string): Remark {
  const headline = phrase(
    voice,
    { zh: "结局 {0} 无法到达", en: "The ending {0} cannot be reached" },
    endingName(voice, id),
  );
  return { kind: "ending", tone: "fault", headline, details: reasons(voice, verdict, id) };
}

function addressOf({ scenario }: Voice, name: string): Address | undefined {
  const index = name.includes("#")
    ? (scenario.pages ?? []).findIndex((page) => pageName(page) === name)
    : -1;
  return index < 0 ? addressOfId(scenario, name) : { table: "pages", index, path: [] };
}

/** What to say when no one condition is to blame. */
const UNTRACED: Partial<Record<Address["table"], Localized>> = {
  pages: {
    zh: "轮不到它生效：它的条件成立时，不是被页码更大的页盖住，就是玩家不在场或游戏已经结束。",
    en: "Whenever its condition holds, a higher page covers it, the player is elsewhere or the game is over.",
  },
  endings: {
    zh: "它需要的条件从不同时成立，或者成立时总有别的结局先到。",
    en: "What it needs never holds all at once, or another ending always comes first.",
  },
  facts: {
    zh: "玩家做得到的事里，没有一件会揭示它。",
    en: "Nothing that the player can do reveals it.",
  },
  locations: {
    zh: "没有走得通的出口或移动效果通向这里。",
    en: "No exit or move that can be taken leads there.",
  },
};

function reasons(voice: Voice, { obstacles }: Verdict, name: string) {
  const traced = obstacleDetails(
    voice,
    Object.hasOwn(obstacles, name) ? obstacles[name] : [],
    NEVER,
  );
  const at = addressOf(voice, name);
  const wording = UNTRACED[at?.table ?? "head"] ?? {
    zh: "它需要的条件，从不在轮到它时同时成立。",
    en: "What it needs never holds all at once when its turn comes.",
  };
  return traced.length > 0 ? traced : [{ at, sentence: phrase(voice, wording) }];
}

export function contentName(voice: Voice, name: string): Sentence {
  const at = addressOf(voice, name);
  return at?.table === "pages"
    ? words(recordName(voice, at.table, at.index))
    : mention(voice, name);
}

export function unreachableRemarks(voice: Voice, verdict: Verdict, names: string[]): Remark[] {
  const remarks = names.slice(0, MOST_LISTED).map((name): Remark => {
    const kind = words(kindName(addressOf(voice, name)?.table ?? "head", voice.language));
    const headline = phrase(
      voice,
      { zh: "{0} {1} 永远玩不到", en: "The {0} {1} is never reached" },
      kind,
      contentName(voice, name),
    );
    return { kind: "unreachable", tone: "risk", headline, details: reasons(voice, verdict, name) };
  });
  const more = names.length - MOST_LISTED;
  const headline = phrase(
    voice,
    { zh: "还有 {0} 处内容永远玩不到", en: "{0} more are never reached" },
    words(more),
  );
  return more > 0
    ? [...remarks, { kind: "unreachable", tone: "risk", headline, details: [] }]
    : remarks;
}
