/** Checks that can be rolled again and again, with nothing lost by failing. */
import { type Action, type Check, type Effect, type Path, tagEffect } from "@casewright/schemas";
import { outcomeEffects } from "../../prose";
import { innerLists } from "./calls";
import type { Entry, Survey } from "./survey";

const PASSING: readonly unknown[] = ["say", "show", "note", "if", "choice", "ask", "check"];

/** Whether running the list can change anything but the log. */
const leavesTrace = (effects: readonly Effect[] = []): boolean =>
  effects.some(
    (effect) =>
      !PASSING.includes(tagEffect(effect)?.kind) ||
      innerLists(effect).some((list) => leavesTrace(list)),
  );

interface Found {
  check: Pick<Check, "skill">;
  path: Path;
}

/** The checks in a list that can be reached, and failed, without a trace, and whose success leaves one. */
function freeChecks(effects: readonly Effect[] = [], path: Path): Found[] {
  const lasting = effects.filter((effect) => leavesTrace([effect]));
  return effects.flatMap((effect, position): Found[] => {
    const tagged = tagEffect(effect);
    if (tagged?.kind !== "check" && tagged?.kind !== "choice") return [];
    if (lasting.length !== 1 || lasting[0] !== effect) return [];
    const at = [...path, position];
    if (tagged.kind === "choice") {
      return tagged.value.choice.flatMap(({ then }, option) =>
        freeChecks(then, [...at, "choice", option, "then"]),
      );
    }
    const { check, then, else: otherwise } = tagged.value;
    return leavesTrace(then) && !leavesTrace(otherwise)
      ? [{ check, path: [...at, "check", "skill"] }]
      : [];
  });
}

function freeChecksOfAction(action: Action, owner: string, path: Path): Found[] {
  const { skill, once = skill !== undefined, take, reveals, resource } = action;
  if (once) return [];
  if (skill === undefined) {
    return take || reveals?.length || resource ? [] : freeChecks(action.then, [...path, "then"]);
  }
  const isFree = leavesTrace(outcomeEffects(action, owner)) && !leavesTrace(action.else);
  return isFree ? [{ check: { skill }, path: [...path, "once"] }] : [];
}

export function checkRetries(survey: Survey): void {
  const { clock, time: usualTime = 0 } = survey.scenario;
  const takesTime = (time = usualTime) => clock !== undefined && time > 0;
  const tell = (entry: Entry, found: Found[]) => {
    for (const { check, path } of found) {
      const skills = [check.skill].flat();
      // A rule or page that looks at the result may be what makes failure cost.
      if (skills.some((skill) => survey.skills.result.has(survey.skillKey(skill)))) continue;
      const label = { zh: "设为只能试一次", en: "Allow one try" };
      const once = path.at(-1) === "once" && ({ kind: "set", value: true, label } as const);
      survey.reporter(entry)("free-retry", path, { value: skills.join(" / ") }, once);
    }
  };

  for (const table of ["locations", "items", "npcs"] as const) {
    for (const owner of survey.sound(table)) {
      if (!owner.found.checks) continue;
      owner.record.actions?.forEach((action, position) => {
        if (!takesTime(action.time))
          tell(owner, freeChecksOfAction(action, owner.record.id, ["actions", position]));
      });
    }
  }
  for (const page of survey.sound("pages")) {
    const { trigger = "action", once, time, then } = page.record;
    if (page.found.checks && trigger === "action" && !once && !takesTime(time))
      tell(page, freeChecks(then, ["then"]));
  }
}
