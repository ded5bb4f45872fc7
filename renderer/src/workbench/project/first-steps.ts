/** The project that was last begun from the start screen gets hints, until the author turns them off. */
import { useProjectSession } from "./session";
import { getSetting, setSetting, useSetting } from "./settings";

export type FirstStep = "play" | "solve" | "export";
type Progress = { path: string; passed: FirstStep[] } | false;

const KEY = "firstSteps";

const passedIn = (
  progress: Progress | undefined,
  path = useProjectSession.getState().info?.path,
) => (progress && progress.path === path ? progress.passed : undefined);

export function beginFirstSteps(path: string): void {
  if (getSetting<Progress>(KEY) !== false) setSetting(KEY, { path, passed: [] });
}

export const endFirstSteps = () => setSetting(KEY, false);

export function passFirstStep(step: FirstStep): void {
  const progress = getSetting<Progress>(KEY);
  const passed = passedIn(progress);
  if (passed && !passed.includes(step)) setSetting(KEY, { ...progress, passed: [...passed, step] });
}

/** Undefined in a project that gets no hints. */
export const usePassedSteps = () => passedIn(useSetting<Progress>(KEY));
