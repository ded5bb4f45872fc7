import { nameOf } from "@casewright/engine/prose";
import { placeholdersIn } from "@casewright/engine/rules";
import { PLAYER } from "@casewright/schemas";
import { Braces } from "lucide-react";
import { useRef } from "react";
import { useDocument } from "../../document";
import { RecordPicker } from "../../pickers";
import { IconButton, TextArea } from "../../ui";
import { useT } from "../messages";
import { BoundField, type FieldOf } from "./basic";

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

  return (
    <BoundField {...field} hint={legend || field.hint}>
      <div className="field-prose">
        <TextArea
          ref={area}
          {...{ rows, placeholder }}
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
