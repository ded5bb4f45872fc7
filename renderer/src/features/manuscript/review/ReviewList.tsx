import { questionsAfter, STEP_KINDS, type Step } from "@casewright/engine/manuscript";
import { Fragment, type KeyboardEvent, type MouseEvent, useEffect, useRef } from "react";
import { Badge, matchesKeys } from "../../../ui";
import { useShortcutHelp } from "../../../workbench";
import { KEYS } from "../keys";
import { useT } from "../messages";
import { useManuscript } from "../state";
import { Finished } from "./Finished";
import { StepCard } from "./StepCard";
import { stepName } from "./stretches";
import "./review.css";

/** It keeps the focus once a choice is made, and the keys must go on from there. */
const PICKER = "[role=combobox], [aria-haspopup]";

const goTo = (step: number) => useManuscript.setState({ step });

/** One kind is open at a time, and one step of it. A key presses the button of that step that shows it. */
export function ReviewList({ steps }: { steps: Step[] }) {
  const t = useT();
  const list = useRef<HTMLDivElement>(null);
  const wanted = useManuscript(({ step }) => step);
  const position = wanted < steps.length ? wanted : 0;
  const current = steps[position];
  const groups = STEP_KINDS.map((kind) => ({
    kind,
    first: steps.findIndex(({ entry }) => entry.kind === kind),
    members: steps.filter(({ entry }) => entry.kind === kind),
  })).filter(({ members }) => members.length > 0);
  const ahead = STEP_KINDS.filter(
    (kind) => questionsAfter(steps).has(kind) && !groups.some((group) => group.kind === kind),
  );
  const open = groups.findIndex(({ kind }) => kind === current?.entry.kind);
  const cardKey = JSON.stringify(current?.entry);

  useEffect(() => {
    // Opening the view must not take the keyboard from a field.
    if (!document.activeElement?.matches("input, [contenteditable]")) list.current?.focus();
  }, []);
  useEffect(() => {
    list.current?.querySelector(".review-card")?.scrollIntoView({ block: "nearest" });
    if (document.activeElement === document.body) list.current?.focus();
  }, [cardKey]);
  useShortcutHelp(t("review"), [
    { keys: KEYS.review, label: t("goToReview") },
    { keys: ["up", "down"], label: t("otherStep") },
    { keys: ["left", "right"], label: t("otherKind") },
  ]);

  function onKeyDownCapture(event: KeyboardEvent) {
    const target = event.target as HTMLElement;
    // A picker's keys come through its portal.
    if (!list.current?.contains(target)) return;
    const isOwn = target.matches("input:not([type=checkbox])")
      ? event.key !== "Enter"
      : event.key === "Enter" && target.matches(`button:not(${PICKER})`);
    if (isOwn) return;
    const moves = {
      up: position - 1,
      down: position + 1,
      left: groups[open - 1]?.first,
      right: groups[open + 1]?.first,
    };
    const move = Object.entries(moves).find(([key]) => matchesKeys(event.nativeEvent, key));
    const control = [...list.current.querySelectorAll<HTMLElement>("[data-keys]")].find(
      ({ dataset }) => matchesKeys(event.nativeEvent, dataset.keys?.split(" ") ?? []),
    );
    if (!move && !control) return;
    event.preventDefault();
    event.stopPropagation();
    list.current.focus();
    if (move?.[1] !== undefined && steps[move[1]]) goTo(move[1]);
    else if (control?.matches("input:not([type=checkbox])")) (control as HTMLInputElement).select();
    else if (!event.repeat) control?.click();
  }

  function onClickCapture(event: MouseEvent) {
    const button = (event.target as Element).closest(`button:not(${PICKER})`);
    if (!button || !list.current?.contains(button)) return;
    // The next step's button lies under the second half of a double click.
    if (event.detail > 1) event.stopPropagation();
    list.current.focus();
  }

  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no form
    <div
      ref={list}
      className="review"
      role="group"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: its keys work the current step
      tabIndex={0}
      aria-label={t("review")}
      data-main-control
      {...{ onKeyDownCapture, onClickCapture }}
    >
      {groups.map(({ kind, first, members }, group) => (
        <Fragment key={kind}>
          <button
            type="button"
            className="review-kind"
            tabIndex={-1}
            aria-expanded={group === open}
            onClick={() => goTo(first)}
          >
            {t(`${kind}Steps`)}
            <Badge>{members.length}</Badge>
          </button>
          {group === open &&
            [...members.entries()].map(([offset, step]) =>
              step === current ? (
                <StepCard key={cardKey} step={step} fellows={members} />
              ) : (
                <button
                  key={offset}
                  type="button"
                  className="review-row truncate"
                  tabIndex={-1}
                  onClick={() => goTo(first + offset)}
                >
                  {stepName(step)}
                </button>
              ),
            )}
        </Fragment>
      ))}
      {ahead.map((kind) => (
        <p key={kind} className="review-kind muted">
          {t(`${kind}Steps`)}
          <small>{t("ahead")}</small>
        </p>
      ))}
      {current ? <p className="ui-footnote">{t("reviewHint")}</p> : <Finished />}
    </div>
  );
}
