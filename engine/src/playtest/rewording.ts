import type { Condition, Step } from "@casewright/schemas";
import { referencesIn } from "../analysis";
import { remapIds } from "../edit";
import type { Move, Program } from "../program";
import type { Moment } from "./moment";
import { reworded } from "./replay";
import type { Setting } from "./setting";

/** Follows what an edit renamed in place: ids, and the verbs and `via`s by which commands name moves. */
export function followRewording(before: Program, after: Program) {
  const id = (old: string): string => {
    const found = after.records.has(old) ? undefined : before.records.get(old);
    const successor = found && after.scenario[found.table]?.[found.index]?.id;
    return successor === undefined || before.records.has(successor) ? old : successor;
  };

  const condition = (when: Condition): Condition => {
    const renamed = referencesIn("rules", { when }).map((each) => [each.id, id(each.id)] as const);
    return remapIds("rules", { when }, new Map(renamed)).when;
  };

  const step = (old: Step, from?: string): Step => {
    const claims = {
      ...(old.expect !== undefined && { expect: condition(old.expect) }),
      ...(old.ending !== undefined && { ending: id(old.ending) }),
    };
    if (old.do === "act") {
      const target = id(old.target);
      const actions = (program: Program, owner: string) =>
        movesOf(program, owner).flatMap(
          ({ command }) => (command.do === "act" && command.action) || [],
        );
      const action = old.action && {
        action: reworded(old.action, actions(before, old.target), actions(after, target)),
      };
      return { ...old, target, ...action, ...claims };
    }
    if (old.do !== "go") return { ...old, ...claims };
    const to = id(old.to);
    const ways = (program: Program, room: string, end: string) =>
      movesOf(program, room).flatMap(({ command }) =>
        command.do === "go" && command.to === end ? (command.via ?? []) : [],
      );
    const via = old.via !== undefined &&
      from !== undefined && {
        via: reworded(old.via, ways(before, from, old.to), ways(after, id(from), to)),
      };
    return { ...old, to, ...via, ...claims };
  };

  const setting = (old: Setting): Setting => ({
    ...old,
    id: id(old.id),
    value: typeof old.value === "string" ? id(old.value) : old.value,
  });

  const moments = (old: readonly Moment[]): Moment[] => {
    let location: string | undefined;
    return old.map((moment) => {
      if (moment.setting) {
        if (moment.setting.kind === "location") location = String(moment.setting.value);
        return { ...moment, setting: setting(moment.setting) };
      }
      const from = location;
      const { upshot } = moment;
      location = upshot?.location;
      return {
        ...moment,
        step: step(moment.step, from),
        upshot: upshot && {
          ...upshot,
          location: id(upshot.location),
          ending: upshot.ending && id(upshot.ending),
        },
      };
    });
  };
  return { step, setting, moments };
}

const movesOf = ({ rooms, things }: Program, owner: string): Move[] =>
  (rooms.get(owner) ?? things.get(owner))?.moves ?? [];
