import { Volume2, VolumeX } from "lucide-react";
import { useEffect, useState } from "react";
import { usePlay } from "./context";

const VOLUME = 0.6;
const FADE_STEP_MS = 50;
const FADE_STEPS = 20;

/** Loops a sound, fading it in. The result fades it out. */
function loop(url: string): () => void {
  const audio = Object.assign(new Audio(url), { loop: true, volume: 0 });
  let [level, direction] = [0, 1];
  const timer = setInterval(() => {
    level = Math.min(FADE_STEPS, level + direction);
    audio.volume = (VOLUME * Math.max(0, level)) / FADE_STEPS;
    if (level > 0) return;
    clearInterval(timer);
    audio.pause();
  }, FADE_STEP_MS);
  // A browser may refuse until the page has been touched. The button then starts it.
  audio.play().catch(() => {});
  return () => {
    direction = -1;
  };
}

/** The sound of the place, and its switch. Places that share a sound do not restart it. */
export function Ambience({
  path,
  quietAtFirst,
}: {
  path: string | undefined;
  quietAtFirst?: boolean;
}) {
  const { assetUrl, t } = usePlay();
  const [on, setOn] = useState(!quietAtFirst);
  const url = path && assetUrl(path);
  useEffect(() => (url && on ? loop(url) : undefined), [url, on]);
  if (!url) return null;
  const Icon = on ? Volume2 : VolumeX;
  return (
    <button
      type="button"
      className="play-icon"
      aria-label={t("ambience")}
      aria-pressed={on}
      onClick={() => setOn(!on)}
    >
      <Icon size={18} />
    </button>
  );
}
