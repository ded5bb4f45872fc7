import { type Slot, tagCondition } from "@casewright/schemas";
import { listAt, withValue } from "../../parts/fields";
import { groupKind, withCondition } from "../../parts/logic";

function isSelfSwitchOn(condition: unknown, event: string, slot: Slot): boolean {
  const tagged = tagCondition(condition);
  if (tagged?.kind !== "event") return condition === `${event}:${slot}`;
  return tagged.value.event === event && tagged.value.slot === slot && tagged.value.on !== false;
}

/** Whether the condition is that self switch, or an `all` with it among its members. */
export const requiresSelfSwitch = (when: unknown, event: string, slot: Slot) =>
  [when, ...listAt(when, ["all"])].some((part) => isSelfSwitchOn(part, event, slot));

export function toggleSelfSwitch(when: unknown, event: string, slot: Slot): unknown {
  if (!requiresSelfSwitch(when, event, slot)) {
    return withCondition(when, { event, slot, on: true })[0];
  }
  if (groupKind(when) !== "all") return undefined;
  const rest = listAt(when, ["all"]).filter((part) => !isSelfSwitchOn(part, event, slot));
  return rest.length > 1 ? withValue(when, ["all"], rest) : rest[0];
}
