/** A shortcut such as `mod+shift+z`, where `mod` is ⌘ on a Mac and Ctrl elsewhere; or several. */
export type Keys = string | readonly string[];

export const isMac = () => navigator.userAgent.includes("Mac");

/** Whether a key belongs to the input method. Safari reports the confirming Enter only by code. */
export function isComposing(event: KeyboardEvent | { nativeEvent: KeyboardEvent }) {
  const native = "nativeEvent" in event ? event.nativeEvent : event;
  return native.isComposing || native.keyCode === 229;
}

/** The key's name in a shortcut. Option and non-Latin layouts change `key`, so fall back on `code`. */
function keyName({ key, code }: KeyboardEvent) {
  if (key === " ") return "space";
  const physical = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const name = physical && !/^[a-z?]$/i.test(key) ? physical : key;
  return name.toLowerCase().replace(/^arrow/, "");
}

export function matchesKeys(event: KeyboardEvent, keys: Keys) {
  const [mod, other] = isMac() ? [event.metaKey, event.ctrlKey] : [event.ctrlKey, event.metaKey];
  return [keys].flat().some((shortcut) => {
    const parts = shortcut.toLowerCase().split("+");
    return (
      parts.at(-1) === keyName(event) &&
      !other &&
      parts.includes("mod") === mod &&
      parts.includes("alt") === event.altKey &&
      (parts.includes("shift") === event.shiftKey || event.key === "?")
    );
  });
}

const NAMES = new Map(Object.entries({ left: "←", right: "→", up: "↑", down: "↓", escape: "Esc" }));
const MAC_NAMES = new Map(Object.entries({ mod: "⌘", alt: "⌥", shift: "⇧", enter: "↩" }));

/** The first shortcut, as this platform writes it. */
export function formatKeys(keys: Keys) {
  const parts = ([keys].flat()[0] ?? "").toLowerCase().split("+");
  const names = parts.map(
    (part) =>
      (isMac() ? MAC_NAMES.get(part) : undefined) ??
      NAMES.get(part) ??
      (part === "mod" ? "Ctrl" : part.charAt(0).toUpperCase() + part.slice(1)),
  );
  return names.join(isMac() ? "" : "+");
}
