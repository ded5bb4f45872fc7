import { Columns2, X } from "lucide-react";
import { Tabs as Radix } from "radix-ui";
import { memo } from "react";
import { strayFileGuard } from "../assets/record-drop";
import { showView, useView, type ViewId } from "../document";
import { Outline } from "../outline/Outline";
import { IconButton, Tabs } from "../ui";
import { Boundary } from "./Boundary";
import { type Feature, panels, sidePanes, views } from "./features";
import { useT } from "./messages";
import { paneProps } from "./pane-focus";
import { setSideBySide, showSidePane, useOutlineOpen, usePanes, useSidePane } from "./panes";
import { RecordActions } from "./RecordActions";
import { RevealFocus } from "./RevealFocus";
import { Split } from "./Split";
import { StatusBar } from "./StatusBar";
import { TopBar } from "./TopBar";
import { WindowActions } from "./WindowActions";
import "./shell.css";

const Shown = memo(({ of, id }: { of: Feature<string>[]; id: string }) => {
  const Content = of.find((feature) => feature.id === id)?.Content;
  return <Boundary key={id}>{Content && <Content />}</Boundary>;
});

const ROOM_FOR_FOUR_PANES = 1600;

export function Shell() {
  const t = useT();
  const view = useView();
  const sidePane = useSidePane();
  const sideBySide = usePanes((panes) => panes.sideBySide) && sidePane === "playtest";
  const outlineOpen = useOutlineOpen() && !(sideBySide && innerWidth < ROOM_FOR_FOUR_PANES);
  const panel = usePanes((panes) => panes.panelOpen && panes.panel);

  const outline = outlineOpen && (
    <nav className="pane" {...paneProps(t("outline"))}>
      <Boundary>
        <Outline />
      </Boundary>
    </nav>
  );
  const side = sidePane && (
    <aside className="pane" {...paneProps(t("sidePane"))}>
      <Tabs
        label={t("sidePane")}
        value={sidePane}
        onChange={showSidePane}
        tabs={sidePanes.map(({ id, icon }) => ({ id, icon, label: t(id) }))}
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
        <Shown of={sidePanes} id={sidePane} />
      </Tabs>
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
        <Shown of={sidePanes} id="inspector" />
      </div>
    </div>
  );
  const bottom = panel && (
    <section className="pane" {...paneProps(t(panel))}>
      <Shown of={panels} id={panel} />
    </section>
  );

  return (
    <Radix.Root
      className="window"
      value={view}
      onValueChange={(id) => showView(id as ViewId)}
      {...strayFileGuard}
    >
      <WindowActions />
      <RecordActions />
      <RevealFocus />
      <TopBar />
      <Split name="sidePane" pane={side}>
        <Split name="inspector" pane={inspector}>
          <Split name="bottomPanel" pane={bottom}>
            <Split name="outline" pane={outline}>
              <main className="pane" {...paneProps(t(view))}>
                <Radix.Content value={view} className="ui-tab-panel" tabIndex={undefined}>
                  <Shown of={views} id={view} />
                </Radix.Content>
              </main>
            </Split>
          </Split>
        </Split>
      </Split>
      <StatusBar />
    </Radix.Root>
  );
}
