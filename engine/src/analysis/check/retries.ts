/** Checks that can be rolled again and again, with nothing lost by failing. */
import {
  type Action,
  type Check,
  type Effect,
  effectPart,
  innerLists,
  type Path,
  tagEffect,
} from "@casewright/schemas";
import { startsWith } from "../../draft";
import { skillKey } from "../../rules";
import type { Entry, Survey } from "./survey";

/** The effects of each procedure. Calls are followed one deep, so a long chain of them costs nothing. */
type Procedures = ReadonlyMap<string, readonly Effect[]>;
const UNFOLLOWED: Procedures = new Map();

/** Whether running the list can change anything but the log. In doubt, true. */
function leavesTrace(procedures: Procedures, effects: readonly Effect[] = []): boolean {
  return effects.some((effect) => {
    const tagged = tagEffect(effect);
    const called = tagged?.kind === "call" && procedures.get(tagged.value.call);
    if (called) return leavesTrace(UNFOLLOWED, called);
    return (
      !effectPart(effect)?.passing ||
      innerLists(effect).some((list) => leavesTrace(procedures, list.effects))
    );
  });
}

const failureCosts = (procedures: Procedures, { on }: Pick<Check, "on">, otherwise?: Effect[]) =>
  leavesTrace(procedures, otherwise) || leavesTrace(procedures, on?.fumble);

interface Found {
  check: Pick<Check, "skill">;
  path: Path;
}

/** The checks in a list that can be reached, and failed, without a trace. */
function freeChecks(procedures: Procedures, effects: readonly Effect[] = [], path: Path): Found[] {
  const lasting = effects.filter((effect) => leavesTrace(procedures, [effect]));
  return effects.flatMap((effect, position): Found[] => {
    if (lasting.some((other) => other !== effect)) return [];
    const at = [...path, position];
    const tagged = tagEffect(effect);
    if (tagged?.kind === "call") {
      const [found] = freeChecks(UNFOLLOWED, procedures.get(tagged.value.call), []);
      return found ? [{ ...found, path: [...at, "call"] }] : [];
    }
    if (tagged?.kind === "check") {
      const { check, then, else: otherwise } = tagged.value;
      const isFree = then?.length && !failureCosts(procedures, check, otherwise);
      return isFree ? [{ check, path: [...at, "check", "skill"] }] : [];
    }
    const lists = effectPart(effect)?.passing ? innerLists(effect) : [];
    return lists.flatMap((list) => freeChecks(procedures, list.effects, [...at, ...list.path]));
  });
}

function freeChecksOfAction(procedures: Procedures, action: Action, path: Path): Found[] {
  const { skill, once = skill !== undefined, take, reveals, resource, then } = action;
  if (once) return [];
  if (skill !== undefined) {
    return failureCosts(procedures, action, action.else)
      ? []
      : [{ check: { skill }, path: [...path, "once"] }];
  }
  return take || reveals?.length || resource ? [] : freeChecks(procedures, then, [...path, "then"]);
}

const mayRoll = ({ found }: Entry) => found.checks !== undefined || found.hasCalls;

/** What can be tried only in a fight costs a turn. */
const needsFight = ({ found }: Entry, guard: Path) =>
  found.references.some(
    ({ word, on, path }) => word === "hostile" && on && startsWith(path, guard),
  );

export function checkRetries(survey: Survey): void {
  const { clock, time: usualTime = 0 } = survey.scenario;
  const takesTime = (time = usualTime) => clock !== undefined && time > 0;
  const procedures: Procedures = new Map(
    survey.sound("procedures").map(({ record }) => [record.id, record.then ?? []]),
  );
  const tell = (entry: Entry, found: Found[]) => {
    for (const { check, path } of found) {
      const skills = [check.skill].flat();
      // A rule or page that looks at the result may be what makes failure cost.
      if (skills.some((skill) => survey.skills.result.has(skillKey(skill)))) continue;
      const label = { zh: "设为只能试一次", en: "Allow one try" };
      const once = path.at(-1) === "once" && ({ kind: "set", value: true, label } as const);
      survey.reporter(entry)("free-retry", path, { value: skills.join(" / ") }, once);
    }
  };

  for (const table of ["locations", "items", "npcs"] as const) {
    for (const owner of survey.sound(table)) {
      if (!mayRoll(owner)) continue;
      owner.record.actions?.forEach((action, position) => {
        if (!takesTime(action.time) && !needsFight(owner, ["actions", position, "need"]))
          tell(owner, freeChecksOfAction(procedures, action, ["actions", position]));
      });
    }
  }
  for (const page of survey.sound("pages")) {
    const { trigger = "action", once, time, then } = page.record;
    if (
      mayRoll(page) &&
      trigger === "action" &&
      !once &&
      !takesTime(time) &&
      !needsFight(page, ["when"])
    )
      tell(page, freeChecks(procedures, then, ["then"]));
  }
}
