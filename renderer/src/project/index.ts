export { api, type FileFormat, json } from "./api";
export { assetUrl, uploadAsset, useAssets } from "./assets";
export { pickPath } from "./dialogs";
export { download } from "./download";
export { errorText, showError } from "./errors";
export { formatTime } from "./format-time";
export { flushSave, isDesktop, projectApi } from "./session";
export { getSetting, setSetting, useSetting } from "./settings";
export * from "./slots";
