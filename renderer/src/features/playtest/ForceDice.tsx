import type { Wishes } from "@casewright/engine/playtest";
import { OUTCOME_NAMES } from "@casewright/engine/prose";
import { OUTCOMES } from "@casewright/schemas";
import { Dices } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { useLanguage } from "../../i18n";
import { Button, Field, IconButton, NumberInput, Popover } from "../../ui";
import { withTimeline } from "../../workbench/game/session";
import { useT } from "./messages";

const wish = (wishes: Wishes) =>
  withTimeline((timeline) => {
    timeline.wishes = { ...timeline.wishes, ...wishes };
  });

export function ForceDice({ wishes: { percentile, sum } }: { wishes: Wishes }) {
  const t = useT();
  const language = useLanguage();
  const [open, setOpen] = useState(false);
  const forcing = percentile !== undefined || sum !== undefined;
  const choose = (wishes: Wishes) => {
    wish(wishes);
    setOpen(false);
  };
  const closeOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter") return;
    // The key would otherwise go on to press the button that gets the focus back.
    event.preventDefault();
    setOpen(false);
  };
  return (
    <Popover
      label={t("forceDice")}
      align="end"
      open={open}
      onOpenChange={setOpen}
      trigger={<IconButton icon={Dices} label={t("forceDice")} pressed={forcing} />}
    >
      <div className="stack playtest-force">
        <Field label={t("nextPercentile")}>
          <div className="playtest-outcomes">
            {OUTCOMES.map((outcome) => (
              <Button
                key={outcome}
                aria-pressed={percentile === outcome}
                onClick={() => choose({ percentile: outcome })}
              >
                {OUTCOME_NAMES[outcome][language]}
              </Button>
            ))}
          </div>
        </Field>
        <Field label={t("exactRoll")}>
          <NumberInput
            min={1}
            max={100}
            value={typeof percentile === "number" ? percentile : undefined}
            onChange={(roll) => wish({ percentile: roll })}
            onKeyDown={closeOnEnter}
          />
        </Field>
        <Field label={t("nextSum")}>
          <NumberInput
            min={1}
            value={sum}
            onChange={(value) => wish({ sum: value })}
            onKeyDown={closeOnEnter}
          />
        </Field>
        <Button
          disabled={!forcing}
          onClick={() => choose({ percentile: undefined, sum: undefined })}
        >
          {t("unforce")}
        </Button>
      </div>
    </Popover>
  );
}
