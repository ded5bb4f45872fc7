import { Badge, IconButton } from "../ui";
import { Items } from "./Boundary";
import { panels, services, statusItems } from "./features";
import { useT } from "./messages";
import { paneProps } from "./pane-focus";
import { togglePanel, usePanes } from "./panes";
import { usePaneActions } from "./WindowActions";

export function StatusBar() {
  const t = useT();
  const { panel, panelOpen, badges } = usePanes();
  return (
    <footer className="status-bar" {...paneProps(t("bottomPanel"))}>
      {panels.map(({ id, icon: Icon }) => (
        <button
          key={id}
          type="button"
          className="ui-tab"
          aria-expanded={panelOpen && panel === id}
          onClick={() => togglePanel(id)}
        >
          <Icon size={14} />
          {t(id)}
          {badges[id]?.count ? <Badge tone={badges[id].tone}>{badges[id].count}</Badge> : null}
        </button>
      ))}
      <span className="spacer" />
      <Items of={services} />
      <Items of={statusItems} />
      <div className="button-group">
        {usePaneActions().map(({ id, icon, label, keys, run }) => (
          <IconButton key={id} size="sm" {...{ icon, label, keys }} onClick={run} />
        ))}
      </div>
    </footer>
  );
}
