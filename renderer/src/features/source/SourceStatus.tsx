import { useEffect } from "react";
import { useStore } from "zustand";
import { useLanguage } from "../../i18n";
import { useMatcher } from "../../parts/pickers";
import { Button } from "../../ui";
import { assist } from "./assist";
import { type Linked, useCaretSelection, useMarkers, useSharedUndo } from "./links";
import { useT } from "./messages";

/** Says whether the text has taken effect. While shown, it keeps the editor's helpers running. */
export function SourceStatus(props: Linked) {
  const { mounted, buffer } = props;
  const t = useT();
  const language = useLanguage();
  const matcher = useMatcher();
  const { fault, isBehind } = useStore(buffer.state);
  useMarkers(props);
  useSharedUndo(props);
  useCaretSelection(props);
  useEffect(() => {
    const parts = assist(mounted, buffer, matcher, t);
    return () => {
      for (const part of parts) part.dispose();
    };
  }, [mounted, buffer, matcher, t]);

  return (
    <div className="source-status" data-unfinished={fault && true}>
      <span role="status">
        {fault
          ? t("unfinished", { line: fault.line ?? 1, cause: fault.cause[language] })
          : t("applied")}
        {isBehind && <div>{t("changedSince")}</div>}
      </span>
      {fault && (
        <Button size="sm" onClick={() => buffer.discardDraft()}>
          {t("discard")}
        </Button>
      )}
    </div>
  );
}
