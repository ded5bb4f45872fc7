import { CONVERSIONS, canConvert, isProse, SECTION_TABLES } from "@casewright/engine/manuscript";
import { nameOf } from "@casewright/engine/prose";
import { Dices } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect, useRef, useState } from "react";
import { RecordPicker } from "../../../parts/pickers";
import { Button, Kbd } from "../../../ui";
import { findRecord, getProject, useSteadyVoice } from "../../../workbench";
import { KEYS } from "../keys";
import { useT } from "../messages";
import type { Cue } from "../prose/decorations";
import { RICH } from "../prose/schema";
import { type Caret, useManuscript } from "../state";
import { actionOf, cueAt, make, takeCue, toggleScene } from "./caret";

/** Stands above a position in the text, inside the sheet, and so scrolls with it. */
function Above({
  caret,
  position,
  label,
  children,
}: {
  caret: Caret;
  position: number;
  label?: string;
  children: ReactNode;
}) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const box = element.current;
    const page = box?.closest(".page")?.getBoundingClientRect();
    const sheet = box?.parentElement?.getBoundingClientRect();
    if (!box || !page || !sheet || caret.view.isDestroyed) return;
    const line = caret.view.coordsAtPos(position);
    const top = label ? Math.max(line.top - box.offsetHeight - 6, page.top + 4) : line.bottom;
    const left = Math.min(line.left - (label ? 24 : 0), page.right - box.offsetWidth - 20);
    box.style.translate = `${Math.max(left, page.left + 4) - sheet.left}px ${top - sheet.top}px`;
  });
  if (!label)
    return (
      <div ref={element} className="page-anchor">
        {children}
      </div>
    );
  return (
    <div
      ref={element}
      className="page-anchor page-bubble ui-floating"
      role="toolbar"
      aria-label={label}
      onMouseDown={(event) => event.preventDefault()}
    >
      {children}
    </div>
  );
}

function Conversions({ caret }: { caret: Caret }) {
  const t = useT();
  const { at } = caret.of;
  const { $from, $to } = caret.state.selection;
  const isLine =
    isProse(at) &&
    $from.sameParent($to) &&
    $from.parentOffset === 0 &&
    $to.parentOffset === $to.parent.content.size;
  const button = (kind: keyof typeof KEYS, label: string, run: () => void) => (
    <Button
      key={kind}
      size="sm"
      variant="ghost"
      data-tip={t("make", { kind: label })}
      data-tip-keys={KEYS[kind]}
      onClick={run}
    >
      {label}
    </Button>
  );
  return (
    <Above caret={caret} position={$from.pos} label={t("makeOf")}>
      {isLine && button("scene", t("scene"), toggleScene)}
      {CONVERSIONS.filter((kind) => canConvert(at, kind)).map((kind) =>
        button(kind, t(kind === "aloud" && at.table === "chapters" ? "opening" : kind), () =>
          make(kind),
        ),
      )}
    </Above>
  );
}

function Offer({ caret, cue }: { caret: Caret; cue: Cue }) {
  const t = useT();
  useSteadyVoice();
  const { check, sanity = "" } = cue;
  const difficulty =
    check?.difficulty === "hard" || check?.difficulty === "extreme" ? t(check.difficulty) : "";
  const name = check
    ? t("checkOf", { skill: difficulty + [check.skill].flat().join("/") })
    : t("lossOf", { sanity });
  return (
    <Above caret={caret} position={cue.from} label={t("takeCue")}>
      <Button
        size="sm"
        variant="ghost"
        icon={Dices}
        onClick={({ detail }) => detail > 1 || takeCue()}
      >
        {t(actionOf(caret.of.at, cue) ? "open" : "make", { kind: name })}
        <Kbd keys={KEYS.cue} />
      </Button>
    </Above>
  );
}

function Mention({ caret }: { caret: Caret }) {
  const t = useT();
  const { view, state } = caret;
  const end = state.selection.from;
  const link = (id: string) => {
    const node = RICH.node("link", { id, label: nameOf(getProject().scenario, id) });
    view.dispatch(view.state.tr.replaceWith(end - 1, end, node));
  };
  const close = () => {
    useManuscript.setState({ caret: { ...caret, mentions: false } });
    view.focus();
  };
  return (
    <Above caret={caret} position={end - 1}>
      <RecordPicker
        defaultOpen
        tables={[...SECTION_TABLES, "events"]}
        value={undefined}
        filter={(id) => findRecord(id) !== undefined}
        aria-label={t("link")}
        trigger={
          <button type="button" tabIndex={-1} aria-label={t("link")} className="visually-hidden" />
        }
        onChange={link}
        onOpenChange={close}
      />
    </Above>
  );
}

/** A selection that is still being dragged out is no offer yet. */
function useIsDragging(): boolean {
  const [isDown, setDown] = useState(false);
  useEffect(() => {
    const mounted = new AbortController();
    addEventListener(
      "pointerdown",
      ({ target }) => setDown(Boolean((target as Element).closest?.(".prose"))),
      mounted,
    );
    for (const type of ["pointerup", "pointercancel"])
      addEventListener(type, () => setDown(false), mounted);
    return () => mounted.abort();
  }, []);
  return isDown;
}

/** What the words at the caret can become. */
export function Bubble() {
  const caret = useManuscript(({ caret }) => caret);
  const isDragging = useIsDragging();
  if (caret?.mentions) return <Mention caret={caret} />;
  if (!caret?.hasFocus || isDragging || caret.view.composing) return null;
  if (!caret.state.selection.empty) return <Conversions caret={caret} />;
  const cue = cueAt(caret);
  return cue && <Offer {...{ caret, cue }} />;
}
