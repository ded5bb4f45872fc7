import { allTexts } from "@casewright/engine/analysis";
import { TextSearch } from "lucide-react";
import { useMemo, useState } from "react";
import { Button, Checkbox, Dialog, EmptyState, Field, Segmented, TextInput, toast } from "../../ui";
import { edit, fieldKey, projectStore, reveal, undoButton, useDocument } from "../../workbench";
import { findText, matchCount, replaceHits } from "./find";
import { HitList } from "./HitList";
import { useT } from "./messages";

const SCOPES = ["everything", "player", "keeper"] as const;

/** Outlives the dialog, so that the author can visit one match and come back for the next. */
export const useFindForm = projectStore(() => ({
  query: "",
  replacement: undefined as string | undefined,
  matchCase: false,
  scope: "everything" as (typeof SCOPES)[number],
}));

export function FindReplace({ onClose }: { onClose: () => void }) {
  const t = useT();
  const { query, replacement, matchCase, scope } = useFindForm();
  const [skipped, setSkipped] = useState<ReadonlySet<string>>(new Set());
  const scenario = useDocument((project) => project.scenario);
  const texts = useMemo(
    () => allTexts(scenario).filter(({ audience }) => scope === "everything" || audience === scope),
    [scenario, scope],
  );
  const hits = useMemo(() => findText(texts, query, matchCase), [texts, query, matchCase]);
  const chosen = skipped.size > 0 ? hits.filter(({ at }) => !skipped.has(fieldKey(at))) : hits;
  const count = matchCount(chosen);

  function toggle(key: string) {
    const next = new Set(skipped);
    if (!next.delete(key)) next.add(key);
    setSkipped(next);
  }

  function replace() {
    edit(
      t("replaceStep", { text: query }),
      (draft) => replaceHits(draft, chosen, replacement ?? ""),
      { sweeping: true },
    );
    toast(t("replaced", { count }), { tone: "success", action: undoButton() });
    onClose();
  }

  return (
    <Dialog
      size="lg"
      className="find-replace"
      title={t("findReplace")}
      onClose={onClose}
      footer={
        <>
          <span className="muted spacer" role="status">
            {hits.length > 0 && t("found", { count: matchCount(hits) })}
          </span>
          <Button
            variant={replacement || count === 0 ? "primary" : "danger"}
            disabled={count === 0 || query === replacement}
            onClick={replace}
          >
            {t(replacement || count === 0 ? "replaceAll" : "removeAll", { count })}
          </Button>
        </>
      }
    >
      <div className="row">
        <Field label={t("find")} className="spacer">
          <TextInput
            value={query}
            onChange={(query) => {
              useFindForm.setState({ query });
              setSkipped(new Set());
            }}
          />
        </Field>
        <Field label={t("replaceWith")} className="spacer">
          <TextInput
            value={replacement}
            onChange={(replacement) => useFindForm.setState({ replacement })}
          />
        </Field>
      </div>
      <div className="row">
        <Segmented
          label={t("scope")}
          value={scope}
          options={SCOPES.map((value) => ({ value, label: t(value) }))}
          onChange={(scope) => useFindForm.setState({ scope })}
        />
        <span className="spacer" />
        <Checkbox
          label={t("matchCase")}
          checked={matchCase}
          onChange={(matchCase) => useFindForm.setState({ matchCase })}
        />
      </div>
      {hits.length > 0 ? (
        <HitList
          {...{ hits, replacement, skipped }}
          onToggle={toggle}
          onOpen={({ at }) => {
            onClose();
            reveal(at, { words: query });
          }}
        />
      ) : (
        <div className="hits">
          <EmptyState
            icon={TextSearch}
            title={query ? t("nothing", { text: query }) : t("findReplace")}
          >
            {t("hint", { placeholder: "{{…}}" })}
          </EmptyState>
        </div>
      )}
    </Dialog>
  );
}
