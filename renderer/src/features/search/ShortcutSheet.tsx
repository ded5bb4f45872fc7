import { useState } from "react";
import { getLanguage } from "../../i18n";
import { Dialog, Kbd } from "../../ui";
import { ACTION_GROUPS, currentActions, currentHelp, type ShortcutHelp } from "../../workbench";
import { useT } from "./messages";

function currentShortcuts(): ShortcutHelp[] {
  // The view's own keys are listed wherever the focus is.
  const actions = currentActions(() => true);
  const groups = Object.entries(ACTION_GROUPS).map(([group, title]) => ({
    title: title[getLanguage()],
    shortcuts: actions.flatMap(({ keys, label, ...action }) =>
      keys && action.group === group ? { keys, label } : [],
    ),
  }));
  const byTitle = new Map<string, ShortcutHelp>();
  for (const { title, shortcuts } of [...groups, ...currentHelp()]) {
    const all = [...(byTitle.get(title)?.shortcuts ?? []), ...shortcuts];
    // Each command list on screen offers the same help.
    const distinct = new Map(
      all.map((shortcut) => [`${shortcut.keys} ${shortcut.label}`, shortcut]),
    );
    if (distinct.size > 0) byTitle.set(title, { title, shortcuts: [...distinct.values()] });
  }
  return [...byTitle.values()];
}

/** Lists what works in the window as it now stands, so each view adds its own. */
export function ShortcutSheet({ onClose }: { onClose: () => void }) {
  const t = useT();
  const [groups] = useState(currentShortcuts);
  return (
    <Dialog size="lg" title={t("shortcuts")} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="shortcut-sheet" tabIndex={0}>
        {groups.map(({ title, shortcuts }) => (
          <section key={title}>
            <h3>{title}</h3>
            <dl>
              {shortcuts.map(({ keys, label }) => (
                <div key={`${keys} ${label}`}>
                  <dt>{label}</dt>
                  <dd>
                    {[keys]
                      .flat()
                      .slice(0, 2)
                      .map((shortcut) => (
                        <Kbd key={shortcut} keys={shortcut} />
                      ))}
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
