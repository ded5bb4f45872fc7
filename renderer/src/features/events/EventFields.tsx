import type { GameEvent } from "@casewright/schemas";
import { BoundField, type Cursor, Problems } from "../../parts/fields";
import { NameField } from "../../parts/forms";
import { RecordPicker } from "../../parts/pickers";
import { asOneStep, findRecord } from "../../workbench";
import { useT } from "./messages";

/** An event stands at a location or goes with a person, so one picker serves both fields. */
export function EventFields({ of }: { of: Cursor<GameEvent> }) {
  const t = useT();
  const [at, npc] = [of.key("at"), of.key("npc")];
  const place = (id?: string) =>
    asOneStep(() => {
      const isPerson = id !== undefined && findRecord(id)?.table === "npcs";
      at.set(isPerson ? undefined : id);
      npc.set(isPerson ? id : undefined);
    });
  const field = npc.isSet ? npc : at;
  return (
    <>
      <NameField of={of.key("name")} />
      <BoundField of={field} label={t(npc.isSet ? "follows" : "place")} inline>
        <RecordPicker
          tables={["locations", "npcs"]}
          placeholder={t("everywhere")}
          value={field.text}
          onChange={place}
          onClear={() => place()}
        />
        {npc.isSet && <Problems at={at.at} />}
      </BoundField>
    </>
  );
}
