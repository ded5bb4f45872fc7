import type { Step } from "@casewright/engine/manuscript";
import { type ReactNode, useState } from "react";
import { Button, Kbd } from "../../../ui";
import { useT } from "../messages";
import type { Range } from "../prose/codec";
import { showSpot } from "../state";
import { accept } from "./answers";
import { type Text, wordsIn } from "./stretches";

interface KeyedProps {
  keys: string;
  primary?: boolean;
  onClick(): void;
  children: ReactNode;
}

/** A button that the review's list presses for any of its keys. */
export const Keyed = ({ keys, primary, onClick, children }: KeyedProps) => (
  <Button size="sm" variant={primary ? "primary" : "default"} data-keys={keys} onClick={onClick}>
    {children}
    <Kbd keys={keys.split(" ")} />
  </Button>
);

/** The first nine answers have a digit. */
export const digitOf = (position: number) => (position < 9 ? `${position + 1}` : undefined);

interface OptionsProps<Option> {
  options: readonly Option[];
  label(option: Option): string;
  onPoint?(option: Option): void;
  onChoose(chosen: Option[]): void;
  /** Several may be ticked, and this says what choosing none means. */
  none?: string;
  /** More buttons. */
  children?: ReactNode;
}

/** A digit chooses one and goes on. With Shift it ticks it, and Enter takes all that are ticked. */
export function Options<Option>({
  options,
  label,
  onPoint,
  onChoose,
  none,
  children,
}: OptionsProps<Option>) {
  const t = useT();
  const [ticked, setTicked] = useState<number[]>([]);
  const toggle = (position: number) =>
    setTicked(
      ticked.includes(position)
        ? ticked.filter((other) => other !== position)
        : [...ticked, position],
    );
  const chosen = options.filter((_, position) => ticked.includes(position));
  return (
    <>
      <ul className="review-options">
        {[...options.entries()].map(([position, option]) => {
          const digit = digitOf(position);
          return (
            <li key={position} onPointerEnter={() => onPoint?.(option)}>
              <button
                type="button"
                data-keys={digit}
                onClick={() => (ticked.length > 0 ? toggle(position) : onChoose([option]))}
              >
                <kbd>{digit ?? "·"}</kbd>
                <span>{label(option)}</span>
              </button>
              {none && options.length > 1 && (
                <input
                  type="checkbox"
                  aria-label={t("tick", { words: label(option).slice(0, 20) })}
                  data-tip={t("tickHint")}
                  data-keys={digit && `shift+${digit}`}
                  checked={ticked.includes(position)}
                  onChange={() => toggle(position)}
                />
              )}
            </li>
          );
        })}
      </ul>
      <div className="review-buttons">
        {none && (
          <Keyed keys="enter" primary={chosen.length > 0} onClick={() => onChoose(chosen)}>
            {chosen.length > 0 ? t("takeTicked", { count: chosen.length }) : none}
          </Keyed>
        )}
        {children}
      </div>
    </>
  );
}

export interface StepProps {
  step: Step;
  /** All the steps of its kind. */
  fellows: Step[];
  place: Text & { range?: Range };
}

export const stretches = (text: Text) => ({
  label: (range: Range) => wordsIn(text, range),
  onPoint: ({ from, to }: Range) => showSpot({ at: text.at, quote: { from, to } }),
});

export function All({ fellows, label }: { fellows: Step[]; label: "acceptAll" | "skipAll" }) {
  const t = useT();
  return (
    fellows.length > 1 && (
      <Keyed keys="shift+enter" onClick={() => accept(fellows)}>
        {t(label, { count: fellows.length })}
      </Keyed>
    )
  );
}
