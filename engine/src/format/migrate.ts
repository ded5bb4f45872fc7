/** Stored data passes through here before anything reads it, so the rest knows only today's shapes. */
import { FORMAT, INVENTORY, type Localized, type Save, type Scenario } from "@casewright/schemas";
import { startingPlaces } from "./places";

/** Each step rewrites what is stored in a format below `to`. A format that only adds fields needs none. */
type Steps<Data, Context> = { to: number; up(data: Data, context: Context): Data }[];

export function newerFormat(format: unknown, newest = FORMAT): Localized | undefined {
  if (typeof format !== "number" || format <= newest) return undefined;
  return {
    zh: `format 是 ${format}，来自更新的版本；本版本只能读取格式 ${newest}。请升级 Casewright`,
    en: `format ${format} is from a newer version, and this one reads format ${newest}; update Casewright`,
  };
}

const migrate = <Data extends { format?: number }, Context>(
  steps: Steps<Data, Context>,
  stored: Data,
  context: Context,
) =>
  steps
    .filter(({ to }) => (stored.format ?? 0) < to)
    .reduce((data, { to, up }) => ({ ...up(data, context), format: to }), stored);

const SCENARIO_STEPS: Steps<Scenario, undefined> = [];

const SAVE_STEPS: Steps<Save, Scenario> = [
  {
    // A save with no format lists what is held and what is on. Format 1 also says what no longer is.
    to: 1,
    up({ state, ...save }, scenario) {
      const { inventory, flags } = state;
      const dropped = [...startingPlaces(scenario)]
        .filter(([id, at]) => at === INVENTORY && inventory?.includes(id) === false)
        .map(([id]) => [id, null]);
      const off = scenario.switches?.filter(({ id, on }) => on && flags?.includes(id) === false);
      const item_at = { ...Object.fromEntries(dropped), ...state.item_at };
      return { ...save, state: { flags_off: off?.map(({ id }) => id), ...state, item_at } };
    },
  },
];

export const migrateScenario = (stored: Scenario) => migrate(SCENARIO_STEPS, stored, undefined);
export const migrateSave = (stored: Save, scenario: Scenario) =>
  migrate(SAVE_STEPS, stored, scenario);
