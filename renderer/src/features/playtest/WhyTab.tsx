import {
  explain,
  lastChanges,
  obstaclesHere,
  type Standing,
  type Verdict,
  verdictsOn,
} from "@casewright/engine/debug";
import { startsWith } from "@casewright/engine/draft";
import { sameJson } from "@casewright/engine/files";
import {
  BEAT_STATUS_NAMES,
  describeAddress,
  describePart,
  recordName,
  tableName,
} from "@casewright/engine/prose";
import type { TableName } from "@casewright/schemas";
import { useLanguage } from "../../i18n";
import { Badge, Section, TableIcon, type Tone } from "../../ui";
import { Capped } from "../../ui/Capped";
import { reveal, type Session, useSelection } from "../../workbench";
import { ExplanationTree, type Scope } from "./ExplanationTree";
import { useT } from "./messages";

const TONES: Partial<Record<Standing, Tone>> = {
  allowed: "success",
  in_reach: "success",
  active: "success",
  done: "success",
  fired: "success",
  available: "accent",
  due: "accent",
  blocked: "warning",
  failed: "danger",
};

const SETTLED: Standing[] = ["fired", "done", "failed"];

const isBeatStatus = (standing: Standing): standing is keyof typeof BEAT_STATUS_NAMES =>
  Object.hasOwn(BEAT_STATUS_NAMES, standing);

function VerdictCard({
  verdict: { kind, at, standing, conditions },
  scope,
}: {
  verdict: Verdict;
  scope: Scope;
}) {
  const t = useT();
  const language = useLanguage();
  const voice = { scenario: scope.game.program.scenario, language };
  const title = describeAddress(voice, at);
  return (
    <article className="playtest-verdict" aria-label={title}>
      <div className="row">
        <TableIcon table={at.table} />
        <button type="button" className="ui-link" onClick={() => reveal(conditions[0]?.at ?? at)}>
          {title}
        </button>
        <Badge tone={TONES[standing]}>
          {isBeatStatus(standing) ? BEAT_STATUS_NAMES[standing][language] : t(standing)}
        </Badge>
      </div>
      {conditions.map(({ at: field, explanation }) => (
        <div key={field.path.join()}>
          {kind === "beat" && <span className="muted">{describePart(voice, field)}</span>}
          <ExplanationTree explanation={explanation} scope={scope} />
        </div>
      ))}
    </article>
  );
}

function Verdicts({
  title,
  verdicts,
  scope,
  empty,
}: {
  title: string;
  verdicts: Verdict[];
  scope: Scope;
  empty?: string;
}) {
  if (verdicts.length === 0 && !empty) return null;
  return (
    <Section title={title} count={verdicts.length} collapsible>
      {verdicts.length === 0 && <p className="muted">{empty}</p>}
      <Capped items={verdicts}>
        {(verdict) => (
          <VerdictCard key={JSON.stringify(verdict.at)} verdict={verdict} scope={scope} />
        )}
      </Capped>
    </Section>
  );
}

export function WhyTab({ session: { timeline } }: { session: Session }) {
  const t = useT();
  const language = useLanguage();
  const selection = useSelection();
  const { game, stop } = timeline;
  const { scenario } = game.program;
  const scope = { game, changes: lastChanges(game) };
  const all = selection ? verdictsOn(game, selection) : [];
  // A selected exit or action stands for itself, and not for all that its owner has.
  const pointedAt = all.filter(
    ({ at }) => at.path.length > 0 && startsWith(selection?.path ?? [], at.path),
  );
  const selected = pointedAt.length > 0 ? pointedAt : all;
  const isOther = (verdict: Verdict) => !selected.some(({ at }) => sameJson(at, verdict.at));
  const open = (table: TableName) =>
    (scenario[table] ?? [])
      .flatMap((_, index) => verdictsOn(game, { table, index }))
      .filter(({ standing, conditions }) => conditions.length > 0 && !SETTLED.includes(standing))
      .filter(isOther);
  return (
    <div className="ui-scroll">
      {stop?.difference.code === "expectation" && (
        <Section title={t("unmet")}>
          <ExplanationTree explanation={explain(game, stop.difference.condition)} scope={scope} />
        </Section>
      )}
      {selection && (
        <Verdicts
          title={t("selected", {
            name: recordName({ scenario, language }, selection.table, selection.index),
          })}
          verdicts={selected}
          scope={scope}
        />
      )}
      <Verdicts
        title={t("obstacles")}
        verdicts={obstaclesHere(game).filter(isOther)}
        scope={scope}
        empty={selected.length === 0 ? t("none") : undefined}
      />
      <Verdicts title={t("unfired")} verdicts={open("rules")} scope={scope} />
      <Verdicts title={t("unfinished")} verdicts={open("beats")} scope={scope} />
      <Verdicts title={tableName("endings", language)} verdicts={open("endings")} scope={scope} />
      {selected.length === 0 && <p className="ui-footnote">{t("selectHint")}</p>}
    </div>
  );
}
