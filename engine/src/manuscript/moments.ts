/** A draft says what happens, and seldom when. These give a loss or a dated line its moment. */
import {
  type Action,
  type Address,
  type Project,
  type Scenario,
  within,
} from "@casewright/schemas";
import { listOf, valueAt } from "../draft";
import { createPage, createRecord, pathOf, snapshot, startClock, writeAt } from "../edit";
import { clockValueAt, timeIn } from "../format";
import { actionsAt, cueKey, rollOf, rollsAt } from "./actions";
import { appendEntry } from "./passages";
import { idAt, textAt } from "./sections";
import { titleOf } from "./words";

/** The nearest check before an action, among its owner's. */
export function checkAbove(scenario: Scenario, action: Address): Address | undefined {
  const position = actionsAt(scenario, action)
    .slice(0, Number(action.path[1]))
    .findLastIndex((other) => other?.skill !== undefined);
  return position < 0 ? undefined : { ...action, path: ["actions", position] };
}

/** Takes a loss off its button. It then follows a check's success, or else the first arrival. */
export function moveLoss(draft: Project, loss: Address, check?: Address): void {
  const action = valueAt(snapshot(draft), pathOf(loss)) as Action;
  const effects = [...listOf(action.then)];
  if (check) for (const effect of effects) appendEntry(draft, within(check, "then"), effect);
  writeAt(draft, loss, undefined);
  const now = snapshot(draft.scenario);
  const key = cueKey(rollOf(action) ?? {});
  const isSight = rollsAt(now, loss).some(
    (roll) => roll.key === key && roll.at.path[0] === "sanity",
  );
  if (check || isSight) return;
  const name = `${textAt(now, loss, ["title"])}·${action.verb}`;
  const event = createRecord(draft, "events", name, { at: idAt(now, loss) });
  createPage(draft, event.id, { trigger: "enter", once: true, then: effects });
}

/** The time of day with which a line begins, and what happens then. */
export function happeningOf(line: string) {
  const { to, day, time } = timeIn(line) ?? {};
  const words = line.slice(to).replace(/^(?:\s*[-–~～至到]\s*[\d:：]{4,5})?[\s，,：:—-]*/, "");
  return time && words ? { day, time, words } : undefined;
}

/** Tells players a dated line when its time comes. A clock that this starts begins on the hour before. */
export function schedule(draft: Project, line: string): void {
  const { day, time, words } = happeningOf(line) ?? {};
  if (!time || !words) return;
  const { scenario } = draft;
  if (scenario.clock === undefined) {
    scenario.clock_start ??= `${(Number.parseInt(time, 10) + 23) % 24}:00`.padStart(5, "0");
    startClock(draft);
  }
  const gte = clockValueAt(scenario.clock_start, day ? `day ${day} ${time}` : time) ?? 0;
  createRecord(draft, "rules", titleOf(words), {
    when: { variable: { id: scenario.clock as string, gte } },
    then: [{ say: words }],
  });
}
