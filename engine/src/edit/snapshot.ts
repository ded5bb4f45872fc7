import { current, type Draft, isDraft } from "immer";

/** A draft as it now stands. Searching this makes no proxy for each record passed. */
export const snapshot = <Value>(value: Value) =>
  isDraft(value) ? (current(value as Draft<Value>) as Value) : value;
