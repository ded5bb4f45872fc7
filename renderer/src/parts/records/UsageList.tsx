import { describeLogicAt } from "@casewright/engine/analysis";
import { describeAddress, plainText } from "@casewright/engine/prose";
import type { Address, Project } from "@casewright/schemas";
import { Footprints } from "lucide-react";
import { useState } from "react";
import { useLanguage } from "../../i18n";
import { Badge, Button, TableIcon } from "../../ui";
import { fieldKey, reveal, showPanel } from "../../workbench";
import { useT } from "./messages";
import "./usages.css";

/** A place in the scenario, or a walkthrough by its file name. */
type Site = { at: Address; walkthrough?: undefined } | { at?: undefined; walkthrough: string };

interface UsageListProps {
  title: string;
  project: Project;
  sites: readonly Site[];
  /** Makes each row a link. */
  linked?: boolean;
}

const FIRST_ROWS = 8;
const MORE_ROWS = 100;

function SiteText({ project, site }: { project: Project; site: Site }) {
  const t = useT();
  const voice = { scenario: project.scenario, language: useLanguage() };
  if (!site.at) {
    const name = String(project.walkthroughs[site.walkthrough]?.name || site.walkthrough);
    return (
      <>
        <Footprints size={14} className="muted" />
        <span className="truncate">{t("walkthrough", { name })}</span>
      </>
    );
  }
  const logic = plainText(describeLogicAt(voice, site.at));
  return (
    <>
      <TableIcon table={site.at.table} />
      <span className="truncate">{describeAddress(voice, site.at)}</span>
      {logic && <span className="usage-logic muted truncate">{logic}</span>}
    </>
  );
}

export function UsageList({ title, project, sites, linked }: UsageListProps) {
  const t = useT();
  const [limit, setLimit] = useState(FIRST_ROWS);
  const rows = [
    ...new Map(sites.map((site) => [site.at ? fieldKey(site.at) : `/${site.walkthrough}`, site])),
  ];
  const rest = rows.length - limit;
  return (
    <div className="usage-list">
      <div className="usage-title row muted">
        {title} <Badge>{rows.length}</Badge>
      </div>
      <ul aria-label={title}>
        {rows.slice(0, limit).map(([key, site]) => (
          <li key={key}>
            {linked ? (
              <button
                type="button"
                className="usage"
                onClick={() => (site.at ? reveal(site.at) : showPanel("walkthroughs"))}
              >
                <SiteText project={project} site={site} />
              </button>
            ) : (
              <div className="usage">
                <SiteText project={project} site={site} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {rest > 0 && (
        <Button size="sm" variant="ghost" onClick={() => setLimit(limit + MORE_ROWS)}>
          {t("more", { count: Math.min(rest, MORE_ROWS) })}
        </Button>
      )}
    </div>
  );
}
