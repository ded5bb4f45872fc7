import { COMPARATORS, OPERATIONS, tagCondition, tagEffect } from "@casewright/schemas";
import { isObject } from "../../draft";
import type { Cursor } from "./cursor";

const placeIn = (cursor: Cursor) => (cursor.value === null ? null : cursor.string);

function walkBounds(comparison: Cursor): void {
  for (const key of COMPARATORS) comparison.at(key).at("variable").id("variable", "read");
}

/** `wanted` is false under an odd number of `not`s. */
export function walkCondition(cursor: Cursor, wanted = true): void {
  const tagged = tagCondition(cursor.value);
  if (!tagged) return;
  cursor.visitor.condition?.(tagged, cursor.path);
  const inner = cursor.at(tagged.kind);
  const on = (cursor.at("on").value !== false) === wanted;
  const parts = (list: Cursor) => list.each((part) => walkCondition(part, wanted));
  switch (tagged.kind) {
    case "mark":
      cursor.mark("read", wanted);
      break;
    case "all":
    case "any":
      parts(inner);
      break;
    case "at_least":
      parts(cursor.at("of"));
      break;
    case "not":
      walkCondition(inner, !wanted);
      break;
    case "switch":
      inner.id("switch", "read", { on });
      break;
    case "event":
      inner.id("self_switch", "read", { on, word: cursor.at("slot").string });
      break;
    case "variable":
    case "clock":
      inner.at("id").id("variable", "read");
      walkBounds(inner);
      break;
    case "resource":
      walkBounds(inner);
      break;
    case "skill":
      inner.at("id").skill("value");
      walkBounds(inner);
      break;
    case "at":
      inner.at("who").id("subject", "read", { other: placeIn(inner.at("is")) });
      inner.at("is").id("place", "read", { other: inner.at("who").string });
      break;
    case "check":
      inner.at("skill").skill("result");
      break;
    default:
      tagged satisfies never;
  }
}

/** The `need` and `refusal` of an exit, action or option. */
export function walkNeed(owner: Cursor): void {
  owner.at("need").each(walkCondition);
  owner.at("refusal").text("player");
}

function walkAmount(amount: Cursor): void {
  if (amount.string !== undefined) amount.visitor.dice?.(amount.string, amount.path);
  amount.at("variable").id("variable", "read");
}

export function walkResourceChange(change: Cursor): void {
  walkAmount(change.at("hp"));
  walkAmount(change.at("san"));
}

/** A check, or an action, which has a check's fields among its own. */
export function walkCheck(check: Cursor): void {
  const skill = check.at("skill");
  if (skill.value !== undefined && isObject(check.value))
    check.visitor.check?.(check.value, check.path);
  skill.skill("rolled");
  skill.each((name) => name.skill("rolled"));
  check.at("bonus").each((bonus) => walkCondition(bonus.at("when")));
  walkEffects(check.at("push"));
}

export function walkBranches(owner: Cursor): void {
  walkEffects(owner.at("then"));
  walkEffects(owner.at("else"));
}

export function walkEffects(list: Cursor): void {
  if (Array.isArray(list.value)) list.visitor.list?.(list.value, list.path);
  list.each(walkEffect);
}

function walkEffect(cursor: Cursor): void {
  const tagged = tagEffect(cursor.value);
  if (!tagged) return;
  cursor.visitor.effect?.(tagged, cursor.path);
  const inner = cursor.at(tagged.kind);
  const on = cursor.at("on").value !== false;
  switch (tagged.kind) {
    case "mark":
      cursor.mark("write", true);
      break;
    case "unset":
      inner.mark("write", false);
      break;
    case "set_flag":
      inner.id("switch", "write", { on: true });
      break;
    case "switch":
      inner.id("switch", "write", { on });
      break;
    case "event":
      inner.id("self_switch", "write", { on, word: cursor.at("slot").string });
      break;
    case "say":
      inner.text("player");
      cursor.at("who").id("speaker");
      cursor.at("image").asset();
      break;
    case "show":
      inner.asset();
      break;
    case "note":
      inner.text("keeper");
      break;
    case "move":
      inner.at("who").id("subject", "write", { other: placeIn(inner.at("to")) });
      inner.at("to").id("destination", "mention", { other: inner.at("who").string });
      break;
    case "variable":
      inner.at("id").id("variable", "write");
      for (const operation of OPERATIONS) walkAmount(inner.at(operation));
      break;
    case "resource":
      walkResourceChange(inner);
      break;
    case "sanity":
      walkEffects(cursor.at("shock"));
      break;
    case "if":
      walkCondition(inner);
      walkBranches(cursor);
      break;
    case "check":
      walkCheck(inner);
      walkBranches(cursor);
      break;
    case "choice":
      cursor.at("prompt").text("player");
      inner.each((option) => {
        option.at("label").text("player");
        walkNeed(option);
        walkEffects(option.at("then"));
      });
      break;
    case "ask":
      inner.text("player");
      cursor.at("answers").each((answer) => answer.text("keeper"));
      walkCondition(cursor.at("clue"));
      walkBranches(cursor);
      break;
    case "call":
      inner.id("call");
      break;
    case "end":
      inner.id("ending", "write");
      break;
    default:
      tagged satisfies never;
  }
}
