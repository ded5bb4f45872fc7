import { useLayoutEffect, useRef } from "react";
import type { Command, Keys } from "../ui";

export const ACTION_GROUPS = {
  project: { zh: "项目", en: "Project" },
  edit: { zh: "编辑", en: "Edit" },
  create: { zh: "新建", en: "New" },
  go: { zh: "转到", en: "Go" },
  view: { zh: "视图", en: "View" },
  play: { zh: "试玩", en: "Playtest" },
  preferences: { zh: "偏好", en: "Preferences" },
  help: { zh: "帮助", en: "Help" },
};

/** One object serves the menus, the shortcut, the palette and the sheet of shortcuts. */
export interface Action extends Command {
  id: string;
  group: keyof typeof ACTION_GROUPS;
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
    useLayoutEffect(() => {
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

export const isEnabled = (action: Action) => action.enabled?.() !== false;

/**
 * A view does a common action its own way by offering one with the same id. That one answers to the
 * keys of both while it `standsIn`; otherwise, as when the author is in another pane, the common one does.
 */
export function currentActions(standsIn = isEnabled): Action[] {
  const byId = new Map<string, Action>();
  for (const action of offeredActions()) {
    const common = byId.get(action.id);
    if (!common) byId.set(action.id, action);
    else if (standsIn(action)) {
      const keys = [...new Set([action.keys ?? [], common.keys ?? []].flat())];
      byId.set(action.id, { ...action, keys: keys.length > 0 ? keys : undefined });
    }
  }
  return [...byId.values()];
}

export const useShortcutHelp = (title: string, shortcuts: ShortcutHelp["shortcuts"]) =>
  useHelp([{ title, shortcuts }]);

export function runAction(id: string) {
  currentActions()
    .find((action) => action.id === id && isEnabled(action))
    ?.run();
}
