import { slotName } from "@casewright/engine/debug";
import { resolveSetting, type Setting, settingOf, setupFor } from "@casewright/engine/playtest";
import type { Program } from "@casewright/engine/program";
import { recordName, tableName } from "@casewright/engine/prose";
import type { Scenario } from "@casewright/schemas";
import { useMemo, useState } from "react";
import { useLanguage } from "../../i18n";
import { Combobox } from "../../parts/pickers";
import { Button, CancelButton, Checkbox, Dialog, Field, NumberInput, Select } from "../../ui";
import { Capped } from "../../ui/Capped";
import { closeGameDialog, getSession, type RecordAt, useChecked } from "../../workbench";
import { playableScenario, programFor } from "../../workbench/game/program";
import { presentParty, randomSeed, startPlaytest } from "../../workbench/game/start";
import { useT } from "./messages";
import { ValueControl } from "./ValueControl";
import { slotsOfKinds, valueGroups, valueKey } from "./values";
import "./inspect.css";

const STARTS = ["locations", "pages", "beats"] as const;

/** What the running game has changed, but for its having ended. */
function presentSettings(): Setting[] {
  const game = getSession()?.timeline.game;
  if (!game) return [];
  return game.program.slots.info.flatMap(({ kind, initial }, slot) => {
    const value = game.state.get(slot);
    const ends =
      kind === "ending" ||
      kind === "transient" ||
      (value === 0 && (kind === "hp" || kind === "san"));
    return value === initial || ends ? [] : settingOf(game.program, slot, value);
  });
}

function SettingRows({
  program,
  settings,
  onSet,
}: {
  program: Program;
  settings: Setting[];
  onSet: (setting: Setting) => void;
}) {
  const t = useT();
  const language = useLanguage();
  const groups = valueGroups(language);
  const set = (slot: number, value: number) => onSet(settingOf(program, slot, value));
  const rows = settings
    .filter(({ kind }) => groups.some(({ kinds }) => kinds.includes(kind)))
    .flatMap((setting) => resolveSetting(program, setting) ?? []);
  const others = () =>
    groups.flatMap(({ title, kinds }) =>
      slotsOfKinds(program, kinds)
        .filter((slot) => !rows.some((row) => row.slot === slot))
        .map((slot) => {
          const { initial, min, max } = program.slots.at(slot);
          const run = () => set(slot, min === 0 && max === 1 ? 1 - initial : initial);
          return { key: String(slot), label: slotName(program, slot, language), group: title, run };
        }),
    );
  return (
    <div className="playtest-list">
      <Capped items={rows}>
        {({ slot, value }) => (
          <div key={slot} className="playtest-value">
            <span className="truncate">{slotName(program, slot, language)}</span>
            <fieldset>
              <ValueControl
                program={program}
                slot={slot}
                value={value}
                onChange={(next) => set(slot, next)}
              />
            </fieldset>
          </div>
        )}
      </Capped>
      <Combobox
        aria-label={t("addValue")}
        placeholder={t("addValue")}
        list={() => ({ choices: others() })}
      />
    </div>
  );
}

function Form({ scenario, given }: { scenario: Scenario; given?: RecordAt }) {
  const t = useT();
  const language = useLanguage();
  const [at, setAt] = useState(STARTS.some((table) => table === given?.table) ? given : undefined);
  const [party, setParty] = useState(presentParty);
  const [seed, setSeed] = useState<number | undefined>(randomSeed);
  const [base, setBase] = useState<Setting[]>();
  const [byHand, setByHand] = useState<Setting[]>([]);
  const program = programFor(scenario, party);
  const { settings, sufficient } = useMemo(
    () => setupFor(program, at ?? { table: "head", index: 0 }, base),
    [program, at, base],
  );
  const setup = [
    ...new Map([...settings, ...byHand].map((setting) => [valueKey(setting), setting])).values(),
  ];
  const nameAt = ({ table, index }: RecordAt) => recordName({ scenario, language }, table, index);
  const starts = () => [
    { key: "start", label: t("atStart"), run: () => setAt(undefined) },
    ...STARTS.flatMap((table) =>
      (scenario[table] ?? []).map((_, index) => ({
        key: `${table} ${index}`,
        label: nameAt({ table, index }),
        group: tableName(table, language),
        run: () => setAt({ table, index }),
      })),
    ),
  ];
  const begin = () => startPlaytest({ party, seed, setup }) && closeGameDialog();

  return (
    <Dialog
      title={t("playFromTitle")}
      onClose={closeGameDialog}
      footer={
        <>
          <CancelButton onClick={closeGameDialog} />
          <Button variant="primary" autoFocus onClick={begin}>
            {t("begin")}
          </Button>
        </>
      }
    >
      <Field label={t("startAt")} error={!sufficient && t("insufficient")}>
        <Combobox list={() => ({ choices: starts() })}>
          <span className="truncate">{at ? nameAt(at) : t("atStart")}</span>
        </Combobox>
      </Field>
      <div className="playtest-pair">
        <Field label={t("investigator")}>
          {program.members.length > 1 ? (
            <p>{program.members.map(({ record }) => record.name).join(" · ")}</p>
          ) : (
            <Select
              value={program.investigator.id}
              onChange={(id) => setParty({ ids: [id], guests: party?.guests ?? [] })}
              options={(program.scenario.investigators ?? []).map(({ id, name }) => ({
                value: id,
                label: name,
              }))}
            />
          )}
        </Field>
        <Field label={t("seed")} hint={t("seedHint")}>
          <NumberInput value={seed} onChange={setSeed} min={0} max={2 ** 31 - 1} />
        </Field>
      </div>
      {getSession() && (
        <Checkbox
          label={t("carryOver")}
          checked={base !== undefined}
          onChange={(on) => setBase(on ? presentSettings() : undefined)}
        />
      )}
      <Field label={t("setup")}>
        <SettingRows
          program={program}
          settings={setup}
          onSet={(setting) => setByHand([...byHand, setting])}
        />
      </Field>
    </Dialog>
  );
}

export function PlayFromDialog({ at }: { at?: RecordAt }) {
  const t = useT();
  const scenario = useChecked() && playableScenario();
  if (scenario) return <Form scenario={scenario} given={at} />;
  return (
    <Dialog
      title={t("playFromTitle")}
      description={t("cannotStart")}
      size="sm"
      onClose={closeGameDialog}
    />
  );
}
