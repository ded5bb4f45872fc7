import { sameJson } from "@casewright/engine/files";
import { expectationsOf } from "@casewright/engine/play";
import type { Timeline } from "@casewright/engine/playtest";
import type { Program, SlotInfo, SlotKind } from "@casewright/engine/program";
import { tableName } from "@casewright/engine/prose";
import type { Condition, Language } from "@casewright/schemas";
import { usePlaytest } from "../../workbench";
import { withTimeline } from "../../workbench/game/session";
import { t } from "./messages";

/** The kinds of value that an author can see and set, as they are listed. */
export const valueGroups = (language: Language): { title: string; kinds: SlotKind[] }[] => [
  { title: t("investigator"), kinds: ["location", "hp", "san", "mp", "skill"] },
  { title: t("fight"), kinds: ["npc_hp"] },
  { title: tableName("switches", language), kinds: ["switch"] },
  { title: t("selfSwitches"), kinds: ["self_switch"] },
  { title: tableName("variables", language), kinds: ["variable"] },
  { title: tableName("facts", language), kinds: ["fact"] },
  { title: tableName("beats", language), kinds: ["beat"] },
  { title: t("places"), kinds: ["place"] },
  { title: t("states"), kinds: ["state"] },
];

export const slotsOfKinds = ({ slots }: Program, kinds: SlotKind[]) =>
  slots.info.flatMap(({ kind }, slot) => (kinds.includes(kind) ? slot : []));

/** Names a value whatever its slot's number becomes. */
export const valueKey = ({ kind, id, word }: Pick<SlotInfo, "kind" | "id" | "word">) =>
  JSON.stringify([kind, id, word]);

export const slotOfKey = ({ slots }: Program, key: string) =>
  slots.find(...(JSON.parse(key) as [SlotKind, string, string]));

export const toggleWatch = (key: string) =>
  usePlaytest.setState(({ watched }) => ({
    watched: watched.includes(key) ? watched.filter((each) => each !== key) : [...watched, key],
  }));

/** Undefined if the present is not the end of a step, and so can expect nothing. */
export function presentExpectations({ played, game }: Timeline): Condition[] | undefined {
  const step = played.at(-1)?.step;
  return step && !game.pending ? expectationsOf(step) : undefined;
}

export const toggleExpectation = (condition: Condition) =>
  withTimeline((timeline) => {
    const expected = presentExpectations(timeline) ?? [];
    const others = expected.filter((each) => !sameJson(each, condition));
    timeline.expect(others.length < expected.length ? others : [...expected, condition]);
  });
