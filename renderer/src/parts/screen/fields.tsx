/** The few controls that rulings are made with. Each is a plain element, which a tablet knows how to serve. */
import { slotName } from "@casewright/engine/debug";
import { type Deed, ruleValue } from "@casewright/engine/screen";
import { useState } from "react";
import { Button } from "../../ui/Button";
import { useGame } from "./context";
import { useT } from "./messages";

export function wholeNumber(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().replace("−", "-");
  return /^[-+]?\d{1,8}$/.test(plain) ? Number(plain) : undefined;
}

interface PickProps {
  label: string;
  value: string;
  options: { id: string; name: string }[];
  onChange: (id: string) => void;
}

export function Pick({ label, value, options, onChange }: PickProps) {
  return (
    <label className="screen-field">
      <span>{label}</span>
      <select
        className="screen-input"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface EnteredProps {
  label: string;
  example: string;
  /** Undefined for text that it cannot make out. */
  read: (text: string) => Deed | undefined;
  unlabelled?: boolean;
}

/** A ruling that is typed. It can be made only once the text reads as one. */
export function Entered({ label, example, read, unlabelled }: EnteredProps) {
  const t = useT();
  const { press, isFree } = useGame();
  const [text, setText] = useState("");
  const deed = text.trim() && isFree ? read(text) : undefined;
  return (
    <form
      className="screen-field"
      onSubmit={(event) => {
        event.preventDefault();
        if (!deed) return;
        setText("");
        press(deed);
      }}
    >
      {!unlabelled && <span aria-hidden>{label}</span>}
      <input
        className="screen-input"
        data-native-undo
        autoComplete="off"
        aria-label={label}
        aria-invalid={text.trim() !== "" && !deed}
        placeholder={example}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" disabled={!deed} aria-label={`${t("enter")} ${label}`}>
        {t("enter")}
      </Button>
    </form>
  );
}

/** `7` sets it; `-3` and `+2` change it. */
export function NumberSetter({ slot }: { slot: number }) {
  const t = useT();
  const { game, program, voice } = useGame();
  const now = game.state.get(slot);
  const read = (text: string) => {
    const number = wholeNumber(text);
    if (number === undefined) return undefined;
    const isChange = !/^\s*\p{N}/u.test(text);
    const value = program.slots.clamp(slot, isChange ? now + number : number);
    return value === now ? undefined : ruleValue(game.state, slot, value);
  };
  return (
    <>
      <b>{now}</b>
      <Entered
        label={slotName(program, slot, voice.language)}
        example={t("numberExample")}
        read={read}
        unlabelled
      />
    </>
  );
}
