import { applyCure, type Cure } from "@casewright/engine/cures";
import type { Remark } from "@casewright/engine/remarks";
import { Play, Wrench } from "lucide-react";
import { getLanguage, useLanguage } from "../../i18n";
import { Button, toast } from "../../ui";
import { edit, getChecked, getProject } from "../../workbench";
import { replayWalkthrough } from "../../workbench/game/start";
import { t, useT } from "./messages";

function cure(chosen: Cure) {
  // It was checked against the scenario as it then stood.
  if (getChecked()?.project.scenario !== getProject().scenario) return toast(t("changed"));
  edit(chosen.label[getLanguage()], (draft) => applyCure(draft, chosen));
}

export function Cures({ cures = [] }: Pick<Remark, "cures">) {
  const t = useT();
  const language = useLanguage();
  return cures.map((each, position) => (
    <Button
      key={each.label.en}
      size="sm"
      className="quick-fix"
      variant={position === 0 ? "default" : "ghost"}
      icon={Wrench}
      data-tip={t(each.proved ? "cureTip" : "unprovedTip", { label: each.label[language] })}
      onClick={({ detail }) => detail < 2 && cure(each)}
    >
      <span className="truncate">{each.label[language]}</span>
    </Button>
  ));
}

export function Replay({ walkthrough }: Pick<Remark, "walkthrough">) {
  const t = useT();
  if (!walkthrough) return null;
  return (
    <Button size="sm" variant="ghost" icon={Play} onClick={() => replayWalkthrough(walkthrough)}>
      {t("replay")}
    </Button>
  );
}

/** What can be done about a finding, where it is marked. */
export default function RemarkActions({ remark }: { remark: Remark }) {
  return (
    <span className="remark-actions">
      <Cures cures={remark.cures} />
      <Replay walkthrough={remark.walkthrough} />
    </span>
  );
}
