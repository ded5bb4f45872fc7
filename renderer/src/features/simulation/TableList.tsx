import { compile } from "@casewright/engine/program";
import { plainText } from "@casewright/engine/prose";
import { simulatedName, tableWalkthrough } from "@casewright/engine/simulate";
import { Play } from "lucide-react";
import { useState } from "react";
import { Select } from "../../ui";
import { Capped } from "../../ui/Capped";
import { replayWalkthrough } from "../../workbench/game/start";
import type { ChartProps } from "./Charts";
import { useT } from "./messages";

/** No id is empty, or has a space. */
const [ALL, UNFINISHED] = ["", " "];

export function TableList({ result, voice }: ChartProps) {
  const t = useT();
  const [wanted, setWanted] = useState(ALL);
  const { scenario, party, seed, tables } = result;
  const name = (id: string) =>
    id === UNFINISHED ? t("unfinished") : plainText(simulatedName(voice, id));
  const rows = tables.map((table, position) => ({
    ...table,
    ending: table.ending ?? UNFINISHED,
    number: position + 1,
  }));
  const endings = [...new Set(rows.map(({ ending }) => ending))];
  const only = endings.includes(wanted) ? wanted : ALL;
  const options = [
    { value: ALL, label: t("all") },
    ...endings.map((value) => ({ value, label: name(value) })),
  ];
  const replay = (number: number) =>
    replayWalkthrough(tableWalkthrough(compile(scenario, party), seed, number));
  return (
    <section className="simulation-tables" aria-label={t("tables")}>
      <Select aria-label={t("filter")} value={only} options={options} onChange={setWanted} />
      <Capped items={rows.filter(({ ending }) => only === ALL || ending === only)}>
        {({ number, ending, at, steps, facts }) => (
          <button
            key={number}
            type="button"
            data-tip={t("replay")}
            onClick={({ detail }) => detail < 2 && replay(number)}
          >
            <Play size={12} />
            <span>{t("table", { number })}</span>
            <strong className="truncate">{name(ending)}</strong>
            <span className="muted truncate">
              {[
                name(at),
                t("stepCount", { count: steps }),
                t("clueCount", { count: facts.length }),
              ].join(" · ")}
            </span>
          </button>
        )}
      </Capped>
    </section>
  );
}
