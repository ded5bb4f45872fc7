import { useEffect, useLayoutEffect, useRef } from "react";
import type { Command, Keys } from "../ui";

export const ACTION_GROUPS = [
  "project",
  "edit",
  "create",
  "go",
  "view",
  "play",
  "preferences",
  "help",
] as const;

/** One object serves the menus, the shortcut, the palette and the sheet of shortcuts. */
export interface Action extends Command {
  id: string;
  group: (typeof ACTION_GROUPS)[number];
}

/** Keys that a feature handles itself, and only lists in the sheet. */
export interface ShortcutHelp {
  title: string;
  shortcuts: readonly { keys: Keys; label: string }[];
}

/** What mounted components offer. It is read on demand, so that offering causes no render. */
function offers<Offer>() {
  const sources = new Set<() => readonly Offer[]>();
  function useOffer(offered: readonly Offer[]) {
    const latest = useRef(offered);
    useLayoutEffect(() => {
      latest.current = offered;
    });
    useEffect(() => {
      const source = () => latest.current;
      sources.add(source);
      return () => void sources.delete(source);
    }, []);
  }
  return [useOffer, () => [...sources].flatMap((read) => read())] as const;
}

const [useActions, offeredActions] = offers<Action>();
const [useHelp, currentHelp] = offers<ShortcutHelp>();

export { currentHelp, useActions };

/** Of two with one id, the later mounted wins: a view can do a common action its own way. */
export const currentActions = () => [
  ...new Map(offeredActions().map((action) => [action.id, action])).values(),
];

export const useShortcutHelp = (title: string, shortcuts: ShortcutHelp["shortcuts"]) =>
  useHelp([{ title, shortcuts }]);

export const isEnabled = (action: Action) => action.enabled?.() !== false;

export function runAction(id: string) {
  currentActions()
    .find((action) => action.id === id && isEnabled(action))
    ?.run();
}
