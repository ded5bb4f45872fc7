import { type Diagnostic, diagnosticText, SEVERITY_NAMES } from "@casewright/engine/analysis";
import { describeAddress, type Voice } from "@casewright/engine/prose";
import { useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, useEffect, useEffectEvent, useRef } from "react";
import {
  goToProblem,
  problemKey,
  QuickFixes,
  SeverityIcon,
  useCurrentProblem,
} from "../../parts/problems";
import { TableIcon } from "../../ui";
import { useT } from "./messages";

const rowHeight = () => 46;

export function ProblemList({ problems, voice }: { problems: Diagnostic[]; voice: Voice }) {
  const t = useT();
  const current = useCurrentProblem();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: problems.length,
    getScrollElement: () => scroller.current,
    estimateSize: rowHeight,
    overscan: 6,
  });

  const scrollTo = useEffectEvent((key: string) => {
    const index = problems.findIndex((problem) => problemKey(problem) === key);
    if (index >= 0) virtualizer.scrollToIndex(index);
  });
  useEffect(() => scrollTo(current), [current]);

  const moveFocus = (event: KeyboardEvent, index: number) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    scroller.current
      ?.querySelector<HTMLElement>(`[data-index="${index + step}"] > button`)
      ?.focus();
  };

  return (
    <div className="problem-list" ref={scroller}>
      <ul aria-label={t("list")} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const problem = problems[index] as Diagnostic;
          return (
            <li
              key={index}
              ref={virtualizer.measureElement}
              data-index={index}
              aria-current={problemKey(problem) === current || undefined}
              aria-posinset={index + 1}
              aria-setsize={problems.length}
              style={{ top: start }}
              onKeyDown={(event) => moveFocus(event, index)}
            >
              <button type="button" className="problem" onClick={() => goToProblem(problem)}>
                <SeverityIcon severity={problem.severity} />
                <span className="visually-hidden">
                  {SEVERITY_NAMES[problem.severity][voice.language]}
                </span>
                <span className="problem-message">{diagnosticText(problem, voice.language)}</span>
                <span className="problem-place muted">
                  <TableIcon table={problem.at.table} size={12} />
                  <span className="truncate">{describeAddress(voice, problem.at)}</span>
                </span>
              </button>
              <QuickFixes problem={problem} />
            </li>
          );
        })}
      </ul>
    </div>
  );
}
