/** Keeper's prose, which is a chapter's `text` and the `notes` of every keeper block, and its order. */
export { changeLinks, escapeMarkdown, linkedAsset, linkedId, linkTo, pictureOf } from "../format";
export * from "./quotes";
export * from "./reader";
export * from "./reading-order";
