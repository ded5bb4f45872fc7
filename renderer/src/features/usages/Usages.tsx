import { type Usage, usagesInSteps } from "@casewright/engine/analysis";
import { recordAt } from "@casewright/engine/draft";
import { ownStateWords } from "@casewright/engine/edit";
import type { Address, Project, Role } from "@casewright/schemas";
import { memo, useEffect, useEffectEvent, useState } from "react";
import { UsageList } from "../../parts/records";
import { Section } from "../../ui";
import { runInSlices } from "../../ui/run-in-slices";
import { steadyVersion, useChecked, useDocument } from "../../workbench";
import { useT } from "./messages";
import { StateWords } from "./StateWords";

const ACCESSES = ["write", "read", "mention"] as const;

/** Nothing can refer to these. */
const UNNAMED: readonly Address["table"][] = ["head", "pages", "rules"];

/** A place on the map, and an event's own pages, are part of the record to an author. */
const UNTOLD: readonly Role[] = ["layout", "event"];

const PAUSE_MS = 250;

/** It reads the whole scenario, so it is searched in slices, and again only when typing pauses. */
function useUsages(id: string | undefined) {
  const project = useChecked()?.project;
  const [found, setFound] = useState<{ id: string; project: Project; usages: Usage[] }>();
  const isOnlyReworded = useEffectEvent(
    ({ scenario }: Project) =>
      found && found.id === id && steadyVersion(found.project.scenario) === steadyVersion(scenario),
  );
  useEffect(() => {
    if (!project || !id) return undefined;
    const show = (usages: Usage[]) =>
      setFound({ id, project, usages: usages.filter(({ role }) => !UNTOLD.includes(role)) });
    return runInSlices(usagesInSteps(project, id), show, isOnlyReworded(project) ? PAUSE_MS : 0);
  }, [project, id]);
  return found?.id === id ? found : undefined;
}

/** A section that lists who sets a record and who reads it. It follows the last check, not each key. */
export const Usages = memo(({ table, index }: Pick<Address, "table" | "index">) => {
  const t = useT();
  const written = useDocument(({ scenario }) => recordAt(scenario, { table, index })?.id);
  const id = UNNAMED.includes(table) ? undefined : written;
  const { project, usages = [] } = useUsages(id) ?? {};
  if (!id) return null;
  return (
    <Section title={t("title")} aria-label={t("title")} collapsible>
      {project && (table === "items" || table === "npcs" || table === "investigators") && (
        <StateWords
          thing={{ table, index }}
          words={ownStateWords(project, { table, index }, usages)}
        />
      )}
      {project &&
        ACCESSES.map((access) => {
          // What a walkthrough expects does not bear on play.
          const sites = usages.filter((usage) => (usage.at ? usage.access : "mention") === access);
          return (
            sites.length > 0 && (
              <UsageList
                key={`${id} ${access}`}
                title={t(access)}
                project={project}
                sites={sites}
                linked
              />
            )
          );
        })}
      {project && usages.length === 0 && <div className="muted">{t("unused")}</div>}
    </Section>
  );
});
