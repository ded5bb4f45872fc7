import { findRecord } from "@casewright/engine/draft";
import { languageOf } from "@casewright/engine/format";
import { mention, plainText } from "@casewright/engine/prose";
import { BUILT_IN_ENDINGS } from "@casewright/schemas";
import { Plus } from "lucide-react";
import { Button } from "../../ui";
import { addressOf, createNamed, reveal, useVoice } from "../../workbench";
import { useT } from "./messages";

/** Death and madness end any game, but have no row, and so no text, until they are declared. */
export function BuiltInEndings() {
  const t = useT();
  const { scenario, language } = useVoice();
  const missing = BUILT_IN_ENDINGS.filter((id) => !findRecord(scenario, id));
  if (missing.length === 0) return null;

  const label = (id: string) =>
    t("declareEnding", { name: plainText(mention({ scenario, language }, id)) });
  const declare = (id: string) => {
    // Players read the title, so it is in the scenario's language.
    const title = plainText(mention({ scenario, language: languageOf(scenario) }, id));
    const address = addressOf(createNamed(label(id), "endings", title, { id }));
    if (address) reveal({ ...address, path: ["text"] }, { view: "database" });
  };
  return (
    <div className="database-note">
      <span className="muted">{t("builtInEndings")}</span>
      {missing.map((id) => (
        <Button key={id} size="sm" icon={Plus} onClick={() => declare(id)}>
          {label(id)}
        </Button>
      ))}
    </div>
  );
}
