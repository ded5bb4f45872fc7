import type { Scenario } from "@casewright/schemas";
import { perProject } from "../open-project";

/**
 * Makes a getter of something that is worked out from the scenario, and from anything else that is
 * `given`. It is the same object for as long as it `holds`. The one before it is kept too, so that
 * undo and redo find theirs ready.
 */
export function derived<Value, Given = void>(
  make: (scenario: Scenario, given: Given, last?: Value) => Value,
  holds: (before: Scenario, after: Scenario, value: Value) => boolean,
) {
  type Version = { scenario: Scenario; given: Given; value: Value };
  const memory = perProject((): { versions: Version[] } => ({ versions: [] }));
  return (scenario: Scenario, given: Given): Value => {
    const { versions } = memory();
    const [last] = versions;
    if (last?.scenario === scenario && last.given === given) return last.value;
    const kept = versions.find(
      (version) => version.given === given && holds(version.scenario, scenario, version.value),
    );
    const value = kept ? kept.value : make(scenario, given, last?.value);
    const others = versions.filter((version) => version !== kept);
    memory().versions = [{ scenario, given, value }, ...others.slice(0, 1)];
    return value;
  };
}
