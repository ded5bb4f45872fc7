import { recordAt } from "@casewright/engine/draft";
import { countWords, textsOf } from "@casewright/engine/manuscript";
import { useEffect, useState } from "react";
import { getProject, onEdit } from "../../../workbench";
import { useT } from "../messages";
import { getSections } from "../sections";
import { useManuscript } from "../state";

const PAUSE_MS = 400;
const counts = new WeakMap<object, number>();

function countAll(): number {
  const { scenario } = getProject();
  return getSections().reduce((sum, section) => {
    const record = recordAt(scenario, section);
    if (!record || typeof record !== "object") return sum;
    if (!counts.has(record))
      counts.set(
        record,
        countWords(
          textsOf(scenario, section)
            .map(({ text }) => text)
            .join("\n"),
        ),
      );
    return sum + (counts.get(record) ?? 0);
  }, 0);
}

export function WordCount() {
  const t = useT();
  const [count, setCount] = useState<number>();
  const selected = useManuscript(({ caret }) => {
    const { from = 0, to = 0 } = caret?.state.selection ?? {};
    return from < to ? countWords(caret?.state.doc.textBetween(from, to, "\n") ?? "") : 0;
  });
  useEffect(() => {
    let timer = setTimeout(() => setCount(countAll()));
    const stop = onEdit(() => {
      clearTimeout(timer);
      timer = setTimeout(() => setCount(countAll()), PAUSE_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, []);
  return (
    count !== undefined && (
      <span className="muted manuscript-count">
        {selected > 0 ? t("selectedWords", { selected, count }) : t("words", { count })}
      </span>
    )
  );
}
