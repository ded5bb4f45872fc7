import { findUsages } from "@casewright/engine/analysis";
import { lastChanges, slotName } from "@casewright/engine/debug";
import { sameJson } from "@casewright/engine/files";
import type { Entry } from "@casewright/engine/play";
import { conditionOn, settingOf, type Timeline } from "@casewright/engine/playtest";
import { Pin, Target } from "lucide-react";
import { useMemo, useState } from "react";
import { useLanguage } from "../../i18n";
import { RecordLink, useMatcher } from "../../parts/pickers";
import { Checkbox, EmptyState, IconButton, SearchInput, Section } from "../../ui";
import { Capped } from "../../ui/Capped";
import { type Session, usePlaytest } from "../../workbench";
import { setValue } from "../../workbench/game/session";
import { LastChange } from "./EntryRow";
import { useT } from "./messages";
import { ValueControl } from "./ValueControl";
import {
  presentExpectations,
  slotsOfKinds,
  toggleExpectation,
  toggleWatch,
  valueGroups,
  valueKey,
} from "./values";

function ValueRow({
  timeline,
  slot,
  changedBy,
}: {
  timeline: Timeline;
  slot: number;
  changedBy?: Entry;
}) {
  const t = useT();
  const { game, program } = timeline;
  const info = program.slots.at(slot);
  const name = slotName(program, slot, useLanguage());
  const watched = usePlaytest((state) => state.watched.includes(valueKey(info)));
  const condition = conditionOn(game.state, slot);
  const expected = presentExpectations(timeline);
  return (
    <div className="playtest-value">
      <span className="truncate">
        {program.records.has(info.id) ? <RecordLink id={info.id}>{name}</RecordLink> : name}
      </span>
      <LastChange game={game} entry={changedBy} />
      <fieldset disabled={game.pending !== undefined}>
        <ValueControl
          program={program}
          slot={slot}
          value={game.state.get(slot)}
          onChange={(value) => setValue(settingOf(program, slot, value))}
        />
      </fieldset>
      <IconButton
        size="sm"
        icon={Pin}
        label={t("watch", { name })}
        pressed={watched}
        onClick={() => toggleWatch(valueKey(info))}
      />
      <IconButton
        size="sm"
        icon={Target}
        label={t("expect", { name })}
        disabled={!expected}
        pressed={expected?.some((each) => sameJson(each, condition)) ?? false}
        onClick={() => condition && toggleExpectation(condition)}
      />
    </div>
  );
}

export function StateTab({ session: { timeline } }: { session: Session }) {
  const t = useT();
  const language = useLanguage();
  const [query, setQuery] = useState("");
  const [changedOnly, setChangedOnly] = useState(false);
  const score = useMatcher()(query);
  const { game, program } = timeline;
  const changes = lastChanges(game);
  // Every item can be `open`, but few are ever opened.
  const openable = useMemo(() => {
    const usages = findUsages(
      { scenario: program.scenario, walkthroughs: {} },
      ({ word }) => word === "open",
    );
    return new Set(usages.map(({ id }) => id));
  }, [program]);
  const isListed = (slot: number) => {
    const { kind, id, word, initial } = program.slots.at(slot);
    const changed = changes.has(slot) || game.state.get(slot) !== initial;
    const idle = kind === "state" && word === "open" && !initial && !openable.has(id);
    if (!changed && (changedOnly || (idle && !query))) return false;
    return !query || score(slotName(program, slot, language)) > 0;
  };
  const groups = valueGroups(language)
    .map(({ title, kinds }) => ({ title, slots: slotsOfKinds(program, kinds).filter(isListed) }))
    .filter(({ slots }) => slots.length > 0);
  return (
    <>
      <div className="toolbar">
        <SearchInput
          className="spacer"
          placeholder={t("findValue")}
          value={query}
          onChange={setQuery}
        />
        <Checkbox checked={changedOnly} onChange={setChangedOnly} label={t("changedOnly")} />
      </div>
      <div className="ui-scroll">
        {groups.length === 0 && <EmptyState title={t("nothingFound")} />}
        {groups.map(({ title, slots }) => (
          <Section key={title} title={title} collapsible>
            <div className="playtest-list">
              <Capped items={slots}>
                {(slot) => (
                  <ValueRow
                    key={slot}
                    timeline={timeline}
                    slot={slot}
                    changedBy={changes.get(slot)}
                  />
                )}
              </Capped>
            </div>
          </Section>
        ))}
      </div>
      <p className="ui-footnote">{t(game.pending ? "answerFirst" : "settles")}</p>
    </>
  );
}
