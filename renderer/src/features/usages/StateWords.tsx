import type { Named } from "@casewright/engine/analysis";
import { renameState, stateRefusal } from "@casewright/engine/edit";
import { Pencil } from "lucide-react";
import { useState } from "react";
import { Button } from "../../ui";
import { edit, getProject } from "../../workbench";
import { useT } from "./messages";
import { RenameDialog } from "./RenameDialog";

/** The state words of an item or person, each of which can be renamed everywhere at once. */
export function StateWords({ thing, words }: { thing: Named; words: readonly string[] }) {
  const t = useT();
  const [from, setFrom] = useState<string>();
  if (words.length === 0) return null;
  return (
    <div className="state-words row">
      <span className="usage-title muted">{t("states")}</span>
      {words.map((word) => (
        <Button
          key={word}
          size="sm"
          icon={Pencil}
          aria-label={t("renameState", { word })}
          onClick={() => setFrom(word)}
        >
          {word}
        </Button>
      ))}
      {from !== undefined && (
        <RenameDialog
          title={t("renameState", { word: from })}
          label={t("states")}
          hint={t("renameStateHint")}
          from={from}
          refusalOf={(to) => stateRefusal(getProject(), thing, from, to)}
          onRename={(to) =>
            edit(t("renameState", { word: from }), (draft) => renameState(draft, thing, from, to))
          }
          onClose={() => setFrom(undefined)}
        />
      )}
    </div>
  );
}
