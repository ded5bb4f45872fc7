import { create } from "zustand";
import { shallow } from "zustand/shallow";
import type { Tone } from "../ui";
import { getPlace, useView } from "./document/navigation";
import type { PanelId, SidePaneId, ViewId } from "./features";

export interface PanelBadge {
  /** With none, the badge only gives its panel a tab. */
  count?: number | string;
  tone?: Tone;
}

interface Panes {
  outlineIn: Partial<Record<ViewId, boolean>>;
  sidePane: SidePaneId;
  sidePaneOpen: boolean;
  /** While the side pane has the playtest, the inspector has a pane of its own next to it. */
  sideBySide: boolean;
  panel: PanelId;
  panelOpen: boolean;
  badges: Partial<Record<PanelId, PanelBadge | null>>;
}

export const usePanes = create<Panes>(() => ({
  // The other views have lists of their own, and need the width.
  outlineIn: { map: true },
  sidePane: "inspector",
  sidePaneOpen: true,
  sideBySide: false,
  panel: "problems",
  panelOpen: false,
  badges: {},
}));
const { setState } = usePanes;

export function useOutlineOpen() {
  const view = useView();
  return usePanes((panes) => panes.outlineIn[view]);
}

export function toggleOutline() {
  const { view } = getPlace();
  setState(({ outlineIn }) => ({ outlineIn: { ...outlineIn, [view]: !outlineIn[view] } }));
}

/** What the side pane shows, or null while it is hidden. */
export const useSidePane = () => usePanes((panes) => (panes.sidePaneOpen ? panes.sidePane : null));
export const showSidePane = (sidePane: SidePaneId) => setState({ sidePane, sidePaneOpen: true });
export const toggleSidePane = () => setState((panes) => ({ sidePaneOpen: !panes.sidePaneOpen }));

export const setSideBySide = (sideBySide: boolean) =>
  setState({ sideBySide, sidePane: "playtest", sidePaneOpen: true });

export const showPanel = (panel: PanelId) => setState({ panel, panelOpen: true });
export const togglePanel = (id?: PanelId) =>
  setState(({ panel, panelOpen }) => ({
    panel: id ?? panel,
    panelOpen: !panelOpen || (id ?? panel) !== panel,
  }));

export function setPanelBadge(panel: PanelId, badge: PanelBadge | null) {
  const { badges } = usePanes.getState();
  if (!shallow(badges[panel], badge)) setState({ badges: { ...badges, [panel]: badge } });
}
