import { allTexts, everyRecord, type PlacedText } from "@casewright/engine/analysis";
import { recordAt } from "@casewright/engine/draft";
import {
  describeAddress,
  kindName,
  mention,
  nameField,
  plainText,
  recordName,
  type Voice,
} from "@casewright/engine/prose";
import type { Address } from "@casewright/schemas";
import { bestMatches, type Choice, type Scorer, scoreChoice } from "../../parts/pickers";
import { Kbd, TableIcon } from "../../ui";
import {
  type Action,
  currentActions,
  fieldKey,
  isEnabled,
  recentRecords,
  reveal,
  textField,
} from "../../workbench";
import { Excerpt } from "./Excerpt";
import { findText } from "./find";
import { t } from "./messages";

const MOST_IN_GROUP = 20;
const MOST_RECENT = 5;
/** 》 is what the same key types in a Chinese input method. */
export const COMMANDS_ONLY = /^[>》＞]/;

function commandChoice({ id, label, icon: Icon, keys, run }: Action): Choice {
  return {
    key: id,
    label,
    group: t("commands"),
    icon: Icon ? <Icon size={14} className="muted" /> : <span className="palette-no-icon" />,
    detail: keys && <Kbd keys={keys} />,
    // Once the dialog has given the focus back.
    run: () => setTimeout(() => setTimeout(run)),
  };
}

function recordChoice(
  voice: Voice,
  { table, index }: Pick<Address, "table" | "index">,
  group: string,
): Choice {
  const address = { table, index, path: [] };
  const place = textField(recordAt(voice.scenario, address), "at");
  const details = [place && plainText(mention(voice, place)), kindName(table, voice.language)];
  return {
    key: fieldKey(address),
    label: recordName(voice, table, index),
    group,
    icon: <TableIcon table={table} />,
    detail: details.filter(Boolean).join(" · "),
    run: () => reveal(address),
  };
}

const isName = ({ at }: PlacedText) => at.path.length === 1 && at.path[0] === nameField(at.table);

/** Reads the scenario once, and gives the function that answers each query. */
export function paletteSearch(voice: Voice) {
  const commands = currentActions()
    .filter((action) => action.id !== "palette" && isEnabled(action))
    .map(commandChoice);
  const recent = new Map(
    recentRecords()
      .map((address) => recordChoice(voice, address, t("recent")))
      .map((choice) => [choice.key, choice]),
  );
  let names: (Pick<Address, "table" | "index"> & Pick<Choice, "label" | "aliases">)[] | undefined;
  let prose: PlacedText[] | undefined;

  return (query: string, matcher: (query: string) => Scorer): Choice[] => {
    if (query === "") return [...[...recent.values()].slice(0, MOST_RECENT), ...commands];
    if (COMMANDS_ONLY.test(query))
      return bestMatches(commands, scoreChoice(matcher(query.slice(1))));

    names ??= [...everyRecord(voice.scenario)].map(({ table, index, record }) => ({
      table,
      index,
      label: recordName(voice, table, index),
      aliases: [textField(record, "id") ?? ""],
    }));
    prose ??= allTexts(voice.scenario).filter((text) => !isName(text));

    const score = scoreChoice(matcher(query));
    const records = bestMatches(names, score).slice(0, MOST_IN_GROUP);
    const matchingCommands = bestMatches(commands, score).slice(0, MOST_IN_GROUP);
    const [record, command] = [records[0], matchingCommands[0]];
    const groups = [
      records.map((found) => recordChoice(voice, found, t("records"))),
      matchingCommands,
    ];
    if (record && command && score(command) > score(record)) groups.reverse();

    const texts = findText(prose, query)
      .slice(0, MOST_IN_GROUP)
      .map(({ at, text, parts }) => ({
        key: fieldKey(at),
        label: text,
        content: <Excerpt parts={parts} />,
        group: t("texts"),
        icon: <TableIcon table={at.table} />,
        detail: describeAddress(voice, at),
        run: () => reveal(at),
      }));
    return [...groups.flat(), ...texts];
  };
}
