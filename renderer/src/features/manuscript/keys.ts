import { isMac } from "../../ui";

/** A Mac's Option key types letters. */
const alt = (key: string) => `${isMac() ? "mod+" : ""}alt+${key}`;

export const KEYS = {
  aloud: alt("r"),
  notes: alt("k"),
  secret: alt("x"),
  clue: alt("c"),
  handout: alt("h"),
  item: alt("i"),
  person: alt("p"),
  ending: alt("o"),
  success: alt("y"),
  failure: alt("n"),
  scene: alt("l"),
  cue: alt("enter"),
  review: alt("v"),
  moveUp: alt("shift+up"),
  moveDown: alt("shift+down"),
};
