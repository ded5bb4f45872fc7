export type { Trimmings } from "./context";
export { Play } from "./Play";
