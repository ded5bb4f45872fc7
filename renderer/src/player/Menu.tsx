import type { PlainKey } from "@casewright/schemas";
import { BookOpen, Download, MenuIcon } from "lucide-react";
import { useState } from "react";
import { scenario, t } from "./edition";
import { LoadButton } from "./LoadButton";
import { type Preferences, setPreference } from "./preferences";
import { Sheet } from "./Sheet";
import { downloadSave, usePlayer } from "./store";

function Preference({ name, values }: { name: keyof Preferences; values: PlainKey<typeof t>[] }) {
  return (
    <div className="player-preference" role="radiogroup" aria-label={t(name)}>
      <span className="muted">{t(name)}</span>
      {values.map((value) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            defaultChecked={document.documentElement.dataset[name] === value}
            onChange={() => setPreference(name, value)}
          />
          {t(value)}
        </label>
      ))}
    </div>
  );
}

export function Menu() {
  const [open, setOpen] = useState(false);
  const kept = usePlayer((player) => player.kept);
  const close = () => setOpen(false);
  return (
    <>
      <button
        type="button"
        className="player-icon"
        aria-label={t("menu")}
        onClick={() => setOpen(true)}
      >
        <MenuIcon size={20} />
      </button>
      {open && (
        <Sheet title={scenario.title} onClose={close}>
          <p className="muted">{kept === "browser" ? t("autosaved") : t("notKept")}</p>
          <div className="player-pair">
            <button type="button" className="play-button" onClick={downloadSave}>
              <Download size={16} />
              {t("save")}
            </button>
            <LoadButton onPicked={close} />
          </div>
          <Preference name="theme" values={["auto", "light", "dark"]} />
          <Preference name="size" values={["small", "medium", "large"]} />
          <button
            type="button"
            className="play-button"
            onClick={() => usePlayer.setState({ playing: false })}
          >
            <BookOpen size={16} />
            {t("toTitle")}
          </button>
        </Sheet>
      )}
    </>
  );
}
