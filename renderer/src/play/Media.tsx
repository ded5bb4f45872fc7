import { useState } from "react";
import { usePlay } from "./context";

const SOUND = /\.(mp3|ogg|oga|opus|wav|m4a|aac|flac|weba)$/i;

interface PictureProps {
  path: string | undefined;
  /** Left out where the name stands beside the picture. */
  alt?: string;
  shape?: "wide" | "portrait";
}

/** Shows nothing for a file that is missing. */
export function Picture({ path, alt = "", shape = "wide" }: PictureProps) {
  const { assetUrl } = usePlay();
  const [broken, setBroken] = useState<string>();
  const url = path && assetUrl(path);
  if (!url || url === broken) return null;
  return (
    <img
      className="play-picture"
      data-shape={shape}
      src={url}
      alt={alt}
      onError={() => setBroken(url)}
    />
  );
}

/** A sound plays by itself only when it has just happened. */
export function Shown({ path, fresh }: { path: string; fresh: boolean }) {
  const { assetUrl, words } = usePlay();
  if (!SOUND.test(path)) return <Picture path={path} alt={words.picture} />;
  // biome-ignore lint/a11y/useMediaCaption: a scenario has no place for captions
  return <audio controls autoPlay={fresh} src={assetUrl(path)} aria-label={words.sound} />;
}
