import { expect, test } from "vitest";
import { mediaType } from "../../../app/src/store/media-type";
import { isSound, SOUNDS } from "../../src/parts/assets/sounds";

test.each(SOUNDS)("a %s file is a sound to the editor, the player and the back end", (ending) => {
  const name = `敲门${ending.toUpperCase()}`;
  expect(isSound(name)).toBe(true);
  expect(mediaType(name)).toMatch(/^audio\//);
});
