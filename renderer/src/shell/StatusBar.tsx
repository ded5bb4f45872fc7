import { useLanguage } from "../i18n";
import { Items, MoreTabs, useOffered } from "../parts/window";
import { Badge, IconButton } from "../ui";
import { contributed, togglePanel, usePanes } from "../workbench";
import { useT } from "./messages";
import { paneProps } from "./pane-focus";
import { usePaneActions } from "./WindowActions";

export function StatusBar() {
  const t = useT();
  const language = useLanguage();
  const { panel, panelOpen, badges } = usePanes();
  const [panels, others] = useOffered(
    contributed("panels"),
    contributed("panels").find(({ id }) => panelOpen && id === panel),
    ({ id, used }, scenario) => Boolean(badges[id]) || (used?.(scenario) ?? true),
  );
  return (
    <footer className="status-bar" {...paneProps(t("bottomPanel"))}>
      {panels.map(({ id, title, icon: Icon }) => (
        <button
          key={id}
          type="button"
          className="ui-tab"
          aria-expanded={panelOpen && panel === id}
          onClick={() => togglePanel(id)}
        >
          <Icon size={14} />
          {title[language]}
          {badges[id]?.count ? <Badge tone={badges[id].tone}>{badges[id].count}</Badge> : null}
        </button>
      ))}
      <MoreTabs
        label={t("morePanels")}
        items={others.map(({ id, title, icon }) => ({
          label: title[language],
          icon,
          run: () => togglePanel(id),
        }))}
      />
      <span className="spacer" />
      <Items of={contributed("services")} />
      <Items of={contributed("statusBar")} />
      <div className="button-group">
        {usePaneActions().map(({ id, icon, label, keys, run }) => (
          <IconButton key={id} size="sm" {...{ icon, label, keys }} onClick={run} />
        ))}
      </div>
    </footer>
  );
}
