import { placeholdersIn } from "@casewright/engine/format";
import { nameOf } from "@casewright/engine/prose";
import { PLAYER } from "@casewright/schemas";
import { Braces } from "lucide-react";
import { type ClipboardEvent, useRef } from "react";
import { IconButton, TextArea, toast } from "../../ui";
import { asOneStep, useDocument } from "../../workbench";
import { RecordPicker } from "../pickers";
import { BoundField, type FieldOf } from "./basic";
import { passagesOf } from "./keeper-text";
import { useT } from "./messages";

/** Text that the player reads, with a picker for the placeholders that it may hold. */
export function ProseField(props: FieldOf<string> & { rows?: number; placeholder?: string }) {
  const { rows = 2, placeholder, ...field } = props;
  const { of, required } = field;
  const t = useT();
  const area = useRef<HTMLTextAreaElement>(null);
  const text = of.text ?? "";
  const builtIn = [
    { id: PLAYER, label: t("investigatorName") },
    { id: "time", label: t("timeOfDay") },
  ];
  const legend = useDocument(({ scenario }) =>
    [...new Set(placeholdersIn(text))]
      .map((name) => {
        const meaning = builtIn.find(({ id }) => id === name)?.label ?? nameOf(scenario, name);
        return `{{${name}}} ${meaning}`;
      })
      .join(t("comma")),
  );

  const insert = (id: string) => {
    const control = area.current;
    if (!control) return;
    const head = `${text.slice(0, control.selectionStart)}{{${id}}}`;
    of.set(head + text.slice(control.selectionEnd));
    requestAnimationFrame(() => {
      control.focus();
      control.setSelectionRange(head.length, head.length);
    });
  };

  /** What a draft marks for the keeper goes into the record's notes. */
  const onPaste = (event: ClipboardEvent<HTMLTextAreaElement>) => {
    const passages = passagesOf(event.clipboardData.getData("text/plain"));
    const lines = (wanted: boolean) =>
      passages.flatMap(({ text, forKeeper }) => (forKeeper === wanted ? text : []));
    const secrets = lines(true);
    if (secrets.length === 0) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    const shown =
      text.slice(0, selectionStart) + lines(false).join("\n").trim() + text.slice(selectionEnd);
    asOneStep(() => {
      of.set(shown || required ? shown : undefined);
      of.fromRecord(["keeper", "notes"]).update((notes) =>
        [notes ?? [], secrets].flat().join("\n"),
      );
    });
    toast(t("movedToNotes", { count: secrets.length }));
  };

  return (
    <BoundField {...field} hint={legend || field.hint}>
      <div className="field-prose">
        <TextArea
          ref={area}
          {...{ rows, placeholder, onPaste }}
          value={text}
          onChange={(typed) => of.type(typed || required ? typed : undefined)}
        />
        <RecordPicker
          tables={["variables"]}
          extras={builtIn}
          value={undefined}
          onChange={insert}
          aria-label={t("insertValue")}
          trigger={<IconButton icon={Braces} size="sm" label={t("insertValue")} />}
        />
      </div>
    </BoundField>
  );
}
