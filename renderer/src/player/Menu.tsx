import { THEME_NAMES } from "@casewright/engine/publish";
import type { Localized } from "@casewright/schemas";
import { BookOpen, Download, MenuIcon } from "lucide-react";
import { useState } from "react";
import { LoadButton, Modal } from "../parts/play";
import { language, scenario, t } from "./edition";
import { MESSAGES } from "./messages";
import { type Preference, setPreference } from "./preferences";
import { downloadSave, loadText, usePlayer } from "./store";

const { small, medium, large } = MESSAGES;

function Choice({ name, values }: { name: Preference; values: Record<string, Localized> }) {
  return (
    <div className="player-preference" role="radiogroup" aria-label={t(name)}>
      <span className="muted">{t(name)}</span>
      {Object.entries(values).map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            defaultChecked={document.documentElement.dataset[name] === value}
            onChange={() => setPreference(name, value)}
          />
          {label[language]}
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
        className="play-icon"
        aria-label={t("menu")}
        onClick={() => setOpen(true)}
      >
        <MenuIcon size={20} />
      </button>
      {open && (
        <Modal closeLabel={t("close")} title={scenario.title} onClose={close}>
          <p className="muted">{kept === "browser" ? t("autosaved") : t("notKept")}</p>
          <div className="play-pair">
            <button type="button" className="play-button" onClick={downloadSave}>
              <Download size={16} />
              {t("save")}
            </button>
            <LoadButton
              onText={(text) => {
                loadText(text);
                close();
              }}
            />
          </div>
          <Choice name="look" values={THEME_NAMES} />
          <Choice name="size" values={{ small, medium, large }} />
          <button
            type="button"
            className="play-button"
            onClick={() => usePlayer.setState({ screen: "title" })}
          >
            <BookOpen size={16} />
            {t("toTitle")}
          </button>
        </Modal>
      )}
    </>
  );
}
