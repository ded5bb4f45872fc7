export { AssetField } from "./AssetField";
export { draggedFile, importAsset, isFileDrag, isSound } from "./files";
export { Thumbnail } from "./Preview";
export { usePictureDrop } from "./record-drop";
