export { askDelete } from "./ask-delete";
export { askRenameId } from "./renaming";
export { Usages } from "./Usages";
