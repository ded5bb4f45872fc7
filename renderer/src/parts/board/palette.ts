import { useTheme } from "../../workbench";

const TOKENS = {
  canvas: "--canvas",
  card: "--surface-raised",
  border: "--border-strong",
  text: "--text",
  muted: "--text-muted",
  accent: "--accent",
  line: "--board-line",
  lock: "--board-lock",
  danger: "--danger",
  success: "--success",
  npcs: "--table-npcs",
  items: "--table-items",
  events: "--table-events",
  facts: "--table-facts",
  beats: "--table-beats",
  rules: "--table-rules",
  endings: "--table-endings",
};

export type Palette = Record<keyof typeof TOKENS | "font", string>;

const palettes = new Map<string, Palette>();

/** The theme's colours, in a form that a canvas understands. */
export function usePalette(): Palette {
  const theme = useTheme();
  const palette = palettes.get(theme) ?? readPalette();
  palettes.set(theme, palette);
  return palette;
}

function readPalette(): Palette {
  const probe = document.body.appendChild(document.createElement("span"));
  const colours = Object.entries(TOKENS).map(([name, token]) => {
    probe.style.color = `var(${token})`;
    return [name, getComputedStyle(probe).color];
  });
  const font = getComputedStyle(probe).fontFamily;
  probe.remove();
  return { ...Object.fromEntries(colours), font };
}
