import { slotName, valueText } from "@casewright/engine/debug";
import {
  BEAT_STATUSES,
  NOWHERE,
  type Program,
  placeId,
  placeNumber,
} from "@casewright/engine/program";
import { INVENTORY, type TableName } from "@casewright/schemas";
import { useLanguage } from "../../i18n";
import { RecordPicker } from "../../parts/pickers";
import { Checkbox, parseInteger, Select, TextInput } from "../../ui";

interface ValueControlProps {
  program: Program;
  slot: number;
  value: number;
  onChange: (value: number) => void;
}

/** Shows and sets one value of a game. */
export function ValueControl({ program, slot, value, onChange }: ValueControlProps) {
  const language = useLanguage();
  const { kind, id } = program.slots.at(slot);
  const label = { "aria-label": slotName(program, slot, language) };
  const text = (shown: number) => valueText(program, slot, shown, language);
  switch (kind) {
    case "location":
    case "place": {
      const isItem = program.things.get(id)?.kind === "item";
      const tables: TableName[] = isItem ? ["locations", "items", "npcs"] : ["locations"];
      return (
        <RecordPicker
          {...label}
          tables={tables}
          extras={isItem ? [INVENTORY] : []}
          create={false}
          filter={(place) => place !== id && program.records.has(place)}
          value={placeId(program, value)}
          onChange={(place) => onChange(placeNumber(program, place))}
          onNowhere={kind === "place" ? () => onChange(NOWHERE) : undefined}
        />
      );
    }
    case "beat":
      return (
        <Select
          {...label}
          value={value}
          onChange={onChange}
          options={BEAT_STATUSES.map((_, status) => ({ value: status, label: text(status) }))}
        />
      );
    case "hp":
    case "san":
    case "mp":
    case "skill":
    case "npc_hp":
    case "variable": {
      // Only play itself ends the game, so HP and SAN stay above 0.
      const least = kind === "hp" || kind === "san" ? 1 : -Infinity;
      const commit = (typed: string) => {
        const number = parseInteger(typed);
        if (number !== undefined) onChange(program.slots.clamp(slot, Math.max(least, number)));
      };
      return <TextInput {...label} inputMode="numeric" value={String(value)} onCommit={commit} />;
    }
    case "check":
      return <span>{text(value)}</span>;
    default:
      return (
        <Checkbox
          {...label}
          checked={value === 1}
          label={text(value)}
          onChange={(on) => onChange(Number(on))}
        />
      );
  }
}
