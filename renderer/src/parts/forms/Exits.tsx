import { listOf } from "@casewright/engine/draft";
import { addWayBack, claimName, redirectExit, renameExit, wayBack } from "@casewright/engine/edit";
import { describeNeed, joined, mention, plainText, words } from "@casewright/engine/prose";
import { type Address, Exit, type Location } from "@casewright/schemas";
import { Plus } from "lucide-react";
import { IconButton, TextInput } from "../../ui";
import { asOneStep, edit, fieldKey, findRecord, useSteadyVoice } from "../../workbench";
import {
  AddButton,
  BoundField,
  type Cursor,
  editLabel,
  More,
  NumberField,
  QuotedTextField,
  revealField,
  useRecordCursor,
} from "../fields";
import { AccessFields, CommandList } from "../logic";
import { RecordPicker } from "../pickers";
import { Cards } from "./Cards";
import { KeeperBlock } from "./KeeperBlock";
import { useT } from "./messages";

interface ExitField {
  of: Cursor<string>;
  exit: Address;
}

function Destination({ of, exit }: ExitField) {
  const t = useT();
  const redirect = (to: string) => edit(editLabel(of.at), (draft) => redirectExit(draft, exit, to));
  return (
    <BoundField of={of} label={t("to")} inline>
      <RecordPicker tables={["locations"]} value={of.text} onChange={redirect} />
    </BoundField>
  );
}

function Via({ of, exit }: ExitField) {
  const t = useT();
  const rename = (text: string) =>
    edit(editLabel(of.at), (draft) => renameExit(draft, exit, text), { mergeKey: fieldKey(of.at) });
  return (
    <BoundField of={of} label={t("via")} inline>
      <TextInput value={of.text} onChange={rename} />
    </BoundField>
  );
}

/** Names the way back alone, as for stairs that go up one way and down the other. */
function ViaBack({ at }: { at: Address | undefined }) {
  const t = useT();
  const far = useRecordCursor<Location>("locations", at?.index ?? -1);
  return at && <QuotedTextField of={far.into([...at.path, "via"])} label={t("viaBack")} />;
}

export function Exits({ of }: { of: Cursor<Location> }) {
  const t = useT();
  const voice = useSteadyVoice();
  const exits = of.key("exits");
  const here = of.key("id").text ?? "";

  const backOf = ({ at }: Cursor<Exit>) => wayBack(voice.scenario, at);
  const isOneWay = (exit: Cursor<Exit>) => {
    const to = exit.key("to").text ?? "";
    return to !== here && findRecord(to)?.table === "locations" && !backOf(exit);
  };
  const add = (to: string) => {
    const added = exits.into([exits.list.length]);
    const taken = new Set(listOf(exits.value as Exit[]).map((exit) => exit?.to === to && exit.via));
    asOneStep(() => {
      exits.append({ to, via: claimName(taken, t("newVia")) });
      edit(t("addExit"), (draft) => addWayBack(draft, added.at));
    });
    revealField(added.into(["via"]));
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
          isOneWay(exit) ? words(t("oneWay")) : [],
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
          <Destination of={exit.key("to")} exit={exit.at} />
          <Via of={exit.key("via")} exit={exit.at} />
          {isOneWay(exit) && (
            <AddButton
              label={t("addWayBack")}
              onClick={() => edit(t("addWayBack"), (draft) => addWayBack(draft, exit.at))}
            />
          )}
          <AccessFields of={exit.as()} />
          <More fields={[exit.key("then"), exit.key("time"), exit.key("keeper")]}>
            <CommandList of={exit.key("then")} label={t("exitThen")} />
            <NumberField of={exit.key("time")} label={t("time")} min={0} />
            <ViaBack at={backOf(exit)} />
            <KeeperBlock of={exit.key("keeper")} />
          </More>
        </>
      )}
    </Cards>
  );
}
