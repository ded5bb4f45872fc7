export type { PlayHost, Trimmings } from "./context";
export { Play } from "./Play";
export type { Aside } from "./Story";
