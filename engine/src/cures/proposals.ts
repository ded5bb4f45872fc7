/** The changes that an author would try first. None is known to work until it has been checked. */
import {
  type Action,
  type Address,
  type Condition,
  type Exit,
  type Localized,
  type Scenario,
  within,
} from "@casewright/schemas";
import { findRecord, listOf, recordAt, valueAt } from "../draft";
import { newAction, wayBack } from "../edit";
import { parseMark } from "../format";
import { conditionHolds, runWalkthrough } from "../play";
import { isThing, type Program } from "../program";
import { describeCondition, listed, mention, phrase, plainText, type Sentence } from "../prose";
import type { Cause, Trap } from "../solver";
import type { Cure } from "./cure";

export type Proposal = Pick<Cure, "kind" | "label" | "edits">;

const REFUSAL: Localized = { zh: "总觉得还缺点什么。", en: "Something is still missing." };
const TAKE_YOUR_TIME: Localized = { zh: "慢慢{0}", en: "{0}, taking your time" };
/** A way round a check costs this many times its minutes, so that the check is still worth trying. */
const SLOWER = 4;

const fieldAt = (scenario: Scenario, at: Address) => valueAt(recordAt(scenario, at), at.path);
const setting = (at: Address, value: unknown) => ({ at, remedy: { kind: "set", value } as const });
const isAction = ({ path }: Address) => path.length === 2 && path[0] === "actions";
const isExit = ({ path }: Address) => path.length === 2 && path[0] === "exits";

type Parts = (voice: { scenario: Scenario; language: "zh" | "en" }) => Sentence;

function labelled(scenario: Scenario, wording: Localized, part: Parts): Localized {
  const text = (language: "zh" | "en") =>
    plainText(phrase({ language }, wording, part({ scenario, language })));
  return { zh: text("zh"), en: text("en") };
}

/** What a later lock asks for and the player still lacked at the trap, in the author's own terms if it has any. */
export function lacking(program: Program, { walkthrough, obstacles = [] }: Trap): Condition[] {
  const steps = walkthrough.steps.slice(0, -1);
  const { state } = runWalkthrough(program, { ...walkthrough, steps }).game;
  const lacks = (conditions: readonly Condition[]) =>
    conditions.filter((condition) => !conditionHolds(state, condition));
  for (const { at, missing } of obstacles) {
    const marks = lacks(missing).map((condition) => JSON.stringify(condition));
    const need = listOf(fieldAt(program.scenario, within(at, "need")) as Condition[] | undefined);
    const own = lacks(need).filter((one) =>
      marks.some((mark) => JSON.stringify(one).includes(mark)),
    );
    if (marks.length > 0) return own.length > 0 ? own : lacks(missing);
  }
  return [];
}

export function needing(program: Program, at: Address, conditions: Condition[]): Proposal[] {
  if (conditions.length === 0 || !(isExit(at) || isAction(at))) return [];
  const { scenario, language } = program;
  const { need = [], refusal } = fieldAt(scenario, at) as Exit | Action;
  const label = labelled(scenario, { zh: "加上条件：{0}", en: "Make it need: {0}" }, (voice) =>
    listed(
      voice,
      conditions.map((condition) => describeCondition(voice, condition)),
    ),
  );
  // What had no need was always on show, and with no refusal it would now be hidden.
  const explains = refusal === undefined && need.length === 0;
  const edits = [
    setting(within(at, "need"), [...need, ...conditions]),
    ...(explains ? [setting(within(at, "refusal"), REFUSAL[language])] : []),
  ];
  return [{ kind: "need", label, edits }];
}

export function goingBack({ scenario }: Program, at: Address): Proposal[] {
  if (!isExit(at) || wayBack(scenario, at)) return [];
  const { to, via, time } = fieldAt(scenario, at) as Exit;
  const far = findRecord(scenario, to);
  const here = recordAt(scenario, at)?.id;
  if (far?.table !== "locations" || here === to) return [];
  const label = labelled(
    scenario,
    { zh: "加一条从{0}回来的路", en: "Add a way back from {0}" },
    (voice) => mention(voice, to),
  );
  const exits = [
    ...listOf(far.record.exits),
    { to: here, via, ...(time !== undefined && { time }) },
  ];
  const edits = [setting({ table: "locations", index: far.index, path: ["exits"] }, exits)];
  return [{ kind: "way_back", label, edits }];
}

export function retrying({ scenario }: Program, at: Address): Proposal[] {
  const action = isAction(at) ? (fieldAt(scenario, at) as Action) : undefined;
  if (action?.skill === undefined || action.once === false) return [];
  const label = { zh: "允许重试这次检定", en: "Let the check be tried again" };
  return [{ kind: "retry", label, edits: [setting(within(at, "once"), false)] }];
}

/** A twin of a check's action that gives the same, slowly and with no dice. */
export function secondSource({ scenario, language }: Program, at: Address): Proposal[] {
  const action = isAction(at) ? (fieldAt(scenario, at) as Action) : undefined;
  if (action?.skill === undefined) return [];
  const { need, text, take, reveals, resource, then } = action;
  const minutes = scenario.clock && (action.time ?? scenario.time);
  const outcome = Object.entries({ need, text, take, reveals, resource, then });
  const actions = { ...at, path: ["actions"] };
  const siblings = fieldAt(scenario, actions) as Action[];
  const twin = newAction(
    siblings,
    TAKE_YOUR_TIME[language].replace("{0}", () => action.verb),
    {
      ...Object.fromEntries(outcome.filter(([, value]) => value !== undefined)),
      ...(minutes ? { time: minutes * SLOWER } : {}),
      once: true,
    },
  );
  const label = reveals?.length
    ? labelled(
        scenario,
        { zh: "给{0}加一个不用检定的来源", en: "Add a source for {0} that needs no check" },
        (voice) =>
          listed(
            voice,
            reveals.map((id) => mention(voice, id)),
          ),
      )
    : { zh: "加一个不用检定的办法", en: "Add a way that needs no check" };
  return [{ kind: "second_source", label, edits: [setting(actions, [...siblings, twin])] }];
}

/** Takes an item that a lock asks for out of whatever holds it. */
export function settingOut(program: Program, { at, missing }: Cause): Proposal[] {
  const { scenario, things, places, slots } = program;
  return missing.flatMap((mark): Proposal[] => {
    const { id, word } = typeof mark === "string" ? parseMark(mark) : { id: "", word: "" };
    const item = word === "held" ? things.get(id) : undefined;
    const holder = item && places[slots.at(item.slot).initial];
    let room = holder;
    while (isThing(room)) room = places[slots.at(room.slot).initial];
    if (!room || room === holder) return [];
    const to = room.record.id;
    const label = labelled(scenario, { zh: "{0}", en: "{0}" }, (voice) =>
      phrase(
        voice,
        { zh: "把{0}直接放在{1}", en: "Put {0} out in {1}" },
        mention(voice, id),
        mention(voice, to),
      ),
    );
    return [{ kind: "set_out", label, edits: [{ at, remedy: { kind: "place", id, to } }] }];
  });
}
