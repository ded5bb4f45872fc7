import { X } from "lucide-react";
import { useState } from "react";
import { isSound } from "../assets/sounds";
import { usePlay } from "./context";

interface PictureProps {
  path: string | undefined;
  /** Left out where the name stands beside the picture. */
  alt?: string;
  shape?: "wide" | "portrait";
}

const showModal = (dialog: HTMLDialogElement | null) => dialog?.showModal();

/** Shows nothing for a file that is missing. It is cropped or small in its place, so a press shows all of it. */
export function Picture({ path, alt = "", shape = "wide" }: PictureProps) {
  const { assetUrl, t } = usePlay();
  const [broken, setBroken] = useState<string>();
  const [enlarged, setEnlarged] = useState(false);
  const url = path && assetUrl(path);
  if (!url || url === broken) return null;
  return (
    <>
      <button
        type="button"
        className="play-picture"
        data-shape={shape}
        aria-label={t("enlarge")}
        onClick={() => setEnlarged(true)}
      >
        <img src={url} alt={alt} onError={() => setBroken(url)} />
      </button>
      {enlarged && (
        <dialog
          ref={showModal}
          className="play-enlarged"
          aria-label={t("picture")}
          onClose={() => setEnlarged(false)}
        >
          <button
            type="button"
            aria-label={t("close")}
            onClick={({ currentTarget }) => currentTarget.closest("dialog")?.close()}
          >
            <img src={url} alt={alt} />
            <X size={22} />
          </button>
        </dialog>
      )}
    </>
  );
}

/** A sound plays by itself only when it has just happened. */
export function Shown({ path, fresh }: { path: string; fresh: boolean }) {
  const { assetUrl, t } = usePlay();
  if (!isSound(path)) return <Picture path={path} alt={t("picture")} />;
  // biome-ignore lint/a11y/useMediaCaption: a scenario has no place for captions
  return <audio controls autoPlay={fresh} src={assetUrl(path)} aria-label={t("sound")} />;
}
