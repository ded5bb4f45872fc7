export { type Action, useActions, useShortcutHelp } from "./actions";
export { Boundary } from "./Boundary";
export { PreferenceButtons } from "./PreferenceButtons";
export { setPanelBadge, showPanel, showSidePane } from "./panes";
export { usePreferences, useTheme } from "./preferences";
