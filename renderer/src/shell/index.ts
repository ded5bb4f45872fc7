export { type Action, runAction, useActions, useShortcutHelp } from "./actions";
export { Boundary } from "./Boundary";
export { PreferenceButtons } from "./PreferenceButtons";
export { setPanelBadge, showPanel, showSidePane, useSidePane } from "./panes";
export { usePreferences, useTheme } from "./preferences";
