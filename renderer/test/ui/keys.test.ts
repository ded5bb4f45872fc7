import { afterEach, expect, test, vi } from "vitest";
import { formatKeys, matchesKeys } from "../../src/ui/keys";
import { parseInteger } from "../../src/ui/NumberInput";

const on = (userAgent) => vi.stubGlobal("navigator", { userAgent });
const press = (key, code, ...held) => ({
  key,
  code,
  ...Object.fromEntries(
    ["ctrl", "meta", "alt", "shift"].map((name) => [`${name}Key`, held.includes(name)]),
  ),
});
afterEach(() => vi.unstubAllGlobals());

test.each([
  ["Windows", press("z", "KeyZ", "ctrl"), "mod+z", true],
  ["Windows", press("Z", "KeyZ", "ctrl", "shift"), "mod+z", false],
  ["Windows", press("z", "KeyZ", "meta"), "mod+z", false],
  ["Windows", press("z", "KeyY", "ctrl"), "mod+z", true],
  ["Windows", press("я", "KeyZ", "ctrl"), "mod+z", true],
  ["Windows", press("ArrowLeft", "ArrowLeft", "alt"), ["mod+[", "alt+left"], true],
  ["Macintosh", press("z", "KeyZ", "meta"), "mod+z", true],
  ["Macintosh", press("z", "KeyZ", "ctrl"), "mod+z", false],
  ["Macintosh", press("¡", "Digit1", "alt"), "alt+1", true],
])("shortcut %# on %s", (system, event, keys, matches) => {
  on(system);
  expect(matchesKeys(event, keys)).toBe(matches);
});

test("a shortcut is written as the platform writes it", () => {
  on("Windows");
  expect(formatKeys("mod+shift+z")).toBe("Ctrl+Shift+Z");
  on("Macintosh");
  expect(formatKeys("mod+shift+z")).toBe("⌘⇧Z");
});

test("integers are read in either width, and nothing else is", () => {
  expect(["－１２", "　＋７", "−3", "-0"].map(parseInteger)).toEqual([-12, 7, -3, 0]);
  expect(["", "-", "1.5", "1e3", "0x10", "十"].flatMap((text) => parseInteger(text) ?? [])).toEqual(
    [],
  );
});
