export { AssetField } from "./AssetField";
export { draggedFile, importAsset, isFileDrag } from "./files";
export { Thumbnail } from "./Preview";
export { usePictureDrop } from "./record-drop";
export { isSound } from "./sounds";
