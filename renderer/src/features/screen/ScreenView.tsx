import type { Save, Scenario } from "@casewright/schemas";
import { CircleAlert } from "lucide-react";
import { useEffect, useState } from "react";
import { defineMessages } from "../../i18n";
import { createTable, Screen, type Table } from "../../parts/screen";
import { Button, EmptyState } from "../../ui";
import {
  assetUrl,
  listSlots,
  perProject,
  readSlot,
  reveal,
  showPanel,
  showView,
  useChecked,
  writeSlot,
} from "../../workbench";
import { playableScenario, playsAlike } from "../../workbench/game/program";

const { useT } = defineMessages({
  hasErrors: { zh: "改正剧本的错误之后才能带团", en: "Mend the scenario's errors to run it" },
  showProblems: { zh: "查看问题", en: "Show problems" },
});

/** Among the project's saves, whatever the window's language. */
const SLOT = "带团 · Keeper's screen";

const held = perProject((closed) => {
  const own: { table?: Promise<Table>; closed: AbortSignal } = { closed };
  return own;
});

async function openTable(scenario: Scenario, closed: AbortSignal): Promise<Table> {
  let writing = Promise.resolve(true);
  const keep = (save: Save) => {
    // In turn, so that an earlier game cannot overtake a later one.
    writing = writing
      .then(() => writeSlot(SLOT, save))
      .then(
        () => true,
        () => false,
      );
    return writing;
  };
  const table = createTable(
    {
      assetUrl,
      keep,
      startAdviser: () =>
        new Worker(new URL("../../parts/screen/adviser-worker.ts", import.meta.url), {
          type: "module",
        }),
      onEdit(at) {
        showView("database");
        reveal({ ...at, path: [] });
      },
    },
    scenario,
  );
  closed.addEventListener("abort", table.close);
  const isKept = (await listSlots().catch(() => [])).some(({ name }) => name === SLOT);
  const save = isKept && (await readSlot(SLOT).catch(() => undefined));
  if (isKept) table.resume(() => save);
  return table;
}

export default function ScreenView() {
  const t = useT();
  const checked = useChecked();
  const scenario = checked && playableScenario();
  const [table, setTable] = useState<Table>();
  useEffect(() => {
    if (!scenario) return;
    const own = held();
    own.table ??= openTable(scenario, own.closed);
    own.table.then((opened) => {
      if (!playsAlike(opened.store.getState().scenario, scenario)) opened.follow(scenario);
      setTable(opened);
    });
  }, [scenario]);
  if (scenario || !checked) return table && <Screen table={table} />;
  return (
    <EmptyState
      icon={CircleAlert}
      title={t("hasErrors")}
      action={<Button onClick={() => showPanel("problems")}>{t("showProblems")}</Button>}
    />
  );
}
