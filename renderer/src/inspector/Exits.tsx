import { describeNeed, joined, mention, plainText, words } from "@casewright/engine/prose";
import { listOf } from "@casewright/engine/rules";
import { Exit, type Location } from "@casewright/schemas";
import { Plus } from "lucide-react";
import { editAt, findRecord, useVoice } from "../document";
import { CommandList } from "../logic/commands/CommandList";
import { AccessFields } from "../logic/commands/fields";
import type { Cursor } from "../logic/cursor";
import { revealField } from "../logic/document-cursor";
import { NumberField, QuotedTextField, RecordField } from "../logic/fields/basic";
import { AddButton } from "../logic/fields/lists";
import { More } from "../logic/fields/More";
import { RecordPicker } from "../pickers";
import { IconButton } from "../ui";
import { Cards } from "./Cards";
import { KeeperBlock } from "./KeeperBlock";
import { useT } from "./messages";

export function Exits({ of }: { of: Cursor<Location> }) {
  const t = useT();
  const voice = useVoice();
  const exits = of.key("exits");
  const here = of.key("id").text ?? "";

  /** The far location, if it has no exit that leads back here. */
  const deadEnd = (to: string | undefined) => {
    const far = findRecord(to ?? "");
    const isOneWay =
      far?.table === "locations" && !listOf(far.record.exits).some((exit) => exit?.to === here);
    return isOneWay ? far : undefined;
  };
  const addWayBack = (to: string | undefined, via: string) => {
    const far = deadEnd(to);
    if (!far) return;
    const path = ["exits", listOf(far.record.exits).length];
    editAt(
      t("addWayBack"),
      { table: far.table, index: far.index, path },
      { to: here, via },
      { merge: false },
    );
  };
  const add = (to: string) => {
    exits.append({ to, via: t("newVia") });
    revealField(exits.into([exits.list.length, "via"]));
  };

  return (
    <Cards
      of={exits}
      title={t("exits")}
      empty={t("noExits")}
      shape={Exit.shape}
      adder={
        <RecordPicker
          tables={["locations"]}
          value={undefined}
          filter={(id) => id !== here}
          onChange={add}
          aria-label={t("addExit")}
          trigger={<IconButton icon={Plus} label={t("addExit")} />}
        />
      }
      summary={(exit) => {
        const [to, need] = [exit.key("to").text, exit.key("need").list as Exit["need"]];
        const parts = [
          words(exit.key("via").text),
          deadEnd(to) ? words(t("oneWay")) : [],
          need?.length ? describeNeed(voice, need) : [],
        ];
        return {
          name: `→ ${plainText(mention(voice, to))}`,
          detail: joined(parts.filter(plainText), words(" · ")),
        };
      }}
    >
      {(exit) => (
        <>
          <RecordField of={exit.key("to")} label={t("to")} tables={["locations"]} required />
          <QuotedTextField of={exit.key("via")} label={t("via")} />
          {deadEnd(exit.key("to").text) && (
            <AddButton
              label={t("addWayBack")}
              onClick={() => addWayBack(exit.key("to").text, exit.key("via").text ?? "")}
            />
          )}
          <AccessFields of={exit.as()} />
          <More fields={[exit.key("then"), exit.key("time"), exit.key("keeper")]}>
            <CommandList of={exit.key("then")} label={t("exitThen")} />
            <NumberField of={exit.key("time")} label={t("time")} min={0} />
            <KeeperBlock of={exit.key("keeper")} />
          </More>
        </>
      )}
    </Cards>
  );
}
