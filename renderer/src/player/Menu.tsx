import { BookOpen, Download, MenuIcon } from "lucide-react";
import { useState } from "react";
import { scenario, words } from "./edition";
import { LoadButton } from "./LoadButton";
import { type Preferences, setPreference } from "./preferences";
import { Sheet } from "./Sheet";
import { downloadSave, usePlayer } from "./store";

function Preference({ name, labels }: { name: keyof Preferences; labels: Record<string, string> }) {
  return (
    <div className="player-preference" role="radiogroup" aria-label={words[name]}>
      <span className="muted">{words[name]}</span>
      {Object.entries(labels).map(([value, label]) => (
        <label key={value}>
          <input
            type="radio"
            name={name}
            defaultChecked={document.documentElement.dataset[name] === value}
            onChange={() => setPreference(name, value)}
          />
          {label}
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
        aria-label={words.menu}
        onClick={() => setOpen(true)}
      >
        <MenuIcon size={20} />
      </button>
      {open && (
        <Sheet title={scenario.title} onClose={close}>
          <p className="muted">{kept === "browser" ? words.autosaved : words.notKept}</p>
          <div className="player-pair">
            <button type="button" className="play-button" onClick={downloadSave}>
              <Download size={16} />
              {words.save}
            </button>
            <LoadButton onPicked={close} />
          </div>
          <Preference name="theme" labels={words.themes} />
          <Preference name="size" labels={words.sizes} />
          <button
            type="button"
            className="play-button"
            onClick={() => usePlayer.setState({ playing: false })}
          >
            <BookOpen size={16} />
            {words.toTitle}
          </button>
        </Sheet>
      )}
    </>
  );
}
