import { Columns2, X } from "lucide-react";
import { Tabs as Radix } from "radix-ui";
import { memo } from "react";
import { useLanguage } from "../i18n";
import { Boundary } from "../parts/window";
import { IconButton, onDemand, Tabs } from "../ui";
import {
  contributed,
  type Pane,
  setSideBySide,
  showSidePane,
  showView,
  useOutlineOpen,
  usePanes,
  useSidePane,
  useView,
  type ViewId,
} from "../workbench";
import { useFirstPaint } from "./first-paint";
import { useT } from "./messages";
import { paneProps } from "./pane-focus";
import { RecordActions } from "./RecordActions";
import { RevealFocus } from "./RevealFocus";
import { Split } from "./Split";
import { StatusBar } from "./StatusBar";
import { TopBar } from "./TopBar";
import { WindowActions } from "./WindowActions";
import "./shell.css";

const Outline = onDemand(() => import("../features/outline/Outline"));

const Shown = memo(({ pane }: { pane: Pane | undefined }) => (
  <Boundary key={pane?.id}>{pane && <pane.Content />}</Boundary>
));

const paneOf = (kind: "views" | "sidePanes" | "panels", id: string | false) =>
  contributed(kind).find((pane) => pane.id === id);

const ROOM_FOR_FOUR_PANES = 1600;

export function Shell() {
  const t = useT();
  const language = useLanguage();
  const ready = useFirstPaint();
  const view = useView();
  const main = paneOf("views", view);
  const asked = useSidePane();
  const isAlone = contributed("views").some(({ id, alone }) => id === view && alone);
  const sidePane = isAlone && asked === "inspector" ? null : asked;
  const sideBySide = usePanes((panes) => panes.sideBySide) && sidePane === "playtest";
  const outlineOpen = useOutlineOpen() && !(sideBySide && innerWidth < ROOM_FOR_FOUR_PANES);
  const panel = paneOf(
    "panels",
    usePanes((panes) => panes.panelOpen && panes.panel),
  );

  const outline = outlineOpen && (
    <nav className="pane" {...paneProps(t("outline"))}>
      <Boundary>{ready.panes && <Outline />}</Boundary>
    </nav>
  );
  const side = sidePane && (
    <aside className="pane" {...paneProps(t("sidePane"))}>
      {ready.panes && (
        <Tabs
          label={t("sidePane")}
          value={sidePane}
          onChange={showSidePane}
          tabs={contributed("sidePanes").map(({ id, icon, title }) => ({
            id,
            icon,
            label: title[language],
          }))}
          actions={
            <IconButton
              size="sm"
              icon={Columns2}
              label={t("sideBySide")}
              pressed={sideBySide}
              onClick={() => setSideBySide(!sideBySide)}
            />
          }
        >
          <Shown pane={paneOf("sidePanes", sidePane)} />
        </Tabs>
      )}
    </aside>
  );
  const inspector = sideBySide && (
    // biome-ignore lint/a11y/useSemanticElements: `section.pane` is the bottom panel
    <div className="pane" role="region" {...paneProps(t("inspector"))}>
      <div className="toolbar">
        <strong className="spacer">{t("inspector")}</strong>
        <IconButton
          size="sm"
          icon={X}
          label={t("closeInspector")}
          onClick={() => setSideBySide(false)}
        />
      </div>
      <div className="ui-tab-panel">
        <Shown pane={paneOf("sidePanes", "inspector")} />
      </div>
    </div>
  );
  const bottom = panel && (
    <section className="pane" {...paneProps(panel.title[language])}>
      <Shown pane={panel} />
    </section>
  );

  return (
    <Radix.Root className="window" value={view} onValueChange={(id) => showView(id as ViewId)}>
      <WindowActions />
      <RecordActions />
      <RevealFocus />
      {ready.bars ? <TopBar /> : <div className="top-bar" />}
      <Split name="sidePane" pane={side}>
        <Split name="inspector" pane={inspector}>
          <Split name="bottomPanel" pane={bottom}>
            <Split name="outline" pane={outline}>
              <main className="pane" {...paneProps(main?.title[language] ?? view)}>
                <Radix.Content value={view} className="ui-tab-panel" tabIndex={undefined}>
                  <Shown pane={main} />
                </Radix.Content>
              </main>
            </Split>
          </Split>
        </Split>
      </Split>
      {ready.bars ? <StatusBar /> : <div className="status-bar" />}
    </Radix.Root>
  );
}
