import { assetFile } from "@casewright/engine/format";
import { ImageOff, Volume2 } from "lucide-react";
import { useState } from "react";
import { assetUrl, useAssets } from "../../workbench";
import { useT } from "./messages";
import { isSound } from "./sounds";
import "./assets.css";

/** Undefined while the project has no such file. */
function useAssetUrl(asset: string) {
  const exists = useAssets().some(({ name }) => name === assetFile(asset));
  return exists ? assetUrl(asset) : undefined;
}

export function Thumbnail({ asset }: { asset: string }) {
  const url = useAssetUrl(asset);
  if (!url) return <ImageOff size={14} />;
  if (isSound(asset)) return <Volume2 size={14} />;
  return <img className="asset-thumbnail" src={url} alt="" loading="lazy" draggable={false} />;
}

export function Preview({ asset }: { asset: string }) {
  const t = useT();
  const url = useAssetUrl(asset);
  const [broken, setBroken] = useState<string>();
  if (!url) return null;
  if (broken === url) return <p className="ui-field-note">{t("unreadable")}</p>;
  const onError = () => setBroken(url);
  return isSound(asset) ? (
    // biome-ignore lint/a11y/useMediaCaption: it is the author's own sound, which has no captions
    <audio
      className="asset-preview"
      controls
      src={url}
      aria-label={assetFile(asset)}
      onError={onError}
    />
  ) : (
    <img className="asset-preview" src={url} alt={assetFile(asset)} onError={onError} />
  );
}
