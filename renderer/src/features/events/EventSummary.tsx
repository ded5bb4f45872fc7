import { referencesIn } from "@casewright/engine/analysis";
import { rowsOf } from "@casewright/engine/draft";
import { describeCondition } from "@casewright/engine/prose";
import { type Page, Slot } from "@casewright/schemas";
import { isAlways } from "../../parts/logic";
import { SentenceText } from "../../parts/pickers";
import { ProblemMark } from "../../parts/problems";
import { Badge, Button, Section } from "../../ui";
import { reveal, textField, useSelection, useVoice } from "../../workbench";
import { t, useT } from "./messages";
import { usePageInPlay, usePages } from "./usePages";
import "./events.css";

function slotUse(pages: Page[], event: string | undefined, slot: Slot): string {
  const uses = [
    ["slotOn", "write", true],
    ["slotOff", "write", false],
    ["slotRead", "read"],
  ] as const;
  const clauses = uses.flatMap(([key, access, on]) => {
    const users = pages.filter((page) =>
      referencesIn("pages", page).some(
        (reference) =>
          reference.id === event &&
          reference.word === slot &&
          reference.access === access &&
          (on === undefined || (reference.on ?? true) === on),
      ),
    );
    return users.length > 0
      ? t(key, { pages: users.map(({ page }) => page).join(t("comma")) })
      : [];
  });
  return clauses.join(t("semicolon"));
}

/** Which page wins under which conditions, and what the event's self switches are used for. */
export function EventSummary({ index }: { index: number }) {
  const t = useT();
  const voice = useVoice();
  const selection = useSelection();
  const event = textField(rowsOf(voice.scenario, "events")[index], "id");
  const pages = usePages(event).flatMap((entry) => {
    const record = rowsOf(voice.scenario, "pages")[entry.index];
    return record ? { ...entry, record } : [];
  });
  const playing = usePageInPlay(event);
  const ladder = pages.toReversed();
  const last = ladder.findIndex(({ record }) => isAlways(record.when) && !record.once);
  const slots = Slot.options
    .map((slot) => ({
      slot,
      use: slotUse(
        pages.map(({ record }) => record),
        event,
        slot,
      ),
    }))
    .filter(({ use }) => use);

  return (
    <Section title={t("ladder")}>
      <ol className="ladder">
        {ladder.map(({ index, number, record: { when, once } }, rung) => (
          <li key={index} aria-current={selection?.table === "pages" && selection.index === index}>
            <Button
              size="sm"
              onClick={() => reveal({ table: "pages", index, path: [] }, { view: "events" })}
            >
              {t("pageNumber", { page: number })}
            </Button>
            <span>
              {rung === last ? (
                t(rung === 0 ? "always" : "otherwise")
              ) : (
                <>
                  <span className="muted">{t(rung === 0 ? "ifFirst" : "ifNext")} </span>
                  {isAlways(when) && once ? (
                    t("notRun")
                  ) : (
                    <>
                      <SentenceText sentence={describeCondition(voice, when)} />
                      {once && t("untilRun")}
                    </>
                  )}
                </>
              )}{" "}
              {number === playing && <Badge tone="accent">{t("activeNow")}</Badge>}
              {last >= 0 && rung > last && <Badge tone="warning">{t("covered")}</Badge>}
            </span>
            <ProblemMark table="pages" index={index} />
          </li>
        ))}
      </ol>
      {last < 0 && <p className="ui-field-note">{t(pages.length > 0 ? "absent" : "noPages")}</p>}
      {slots.map(({ slot, use }) => (
        <p key={slot} className="ui-field-note">
          <Badge>{`${t("selfSwitch")} ${slot}`}</Badge> {use}
        </p>
      ))}
    </Section>
  );
}
