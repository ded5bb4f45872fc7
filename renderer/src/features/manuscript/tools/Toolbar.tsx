import { SECTION_TABLES } from "@casewright/engine/manuscript";
import {
  AtSign,
  Bold,
  ChevronDown,
  Heading,
  ImagePlus,
  Italic,
  List,
  ListOrdered,
  Plus,
  Quote,
  Table,
} from "lucide-react";
import {
  addColumnAfter,
  addRowAfter,
  deleteColumn,
  deleteRow,
  deleteTable,
} from "prosemirror-tables";
import { memo, useRef } from "react";
import { endingsFor } from "../../../parts/assets";
import { Button, FileInput, IconButton, Menu, TABLE_ICONS } from "../../../ui";
import { insertSection, kindOf } from "../edits";
import { useT } from "../messages";
import { FORMATS, formatsAt } from "../prose/commands";
import { insertPictures } from "../prose/paste";
import { RICH } from "../prose/schema";
import { useManuscript } from "../state";
import { getCaret, runCommand } from "./caret";
import { WordCount } from "./WordCount";

const BUTTONS = [
  ["heading", Heading],
  ["bold", Bold, "mod+b"],
  ["italic", Italic, "mod+i"],
  ["bullets", List],
  ["numbers", ListOrdered],
  ["quote", Quote],
  ["table", Table],
] as const;
const TABLE_COMMANDS = { addRowAfter, addColumnAfter, deleteRow, deleteColumn, deleteTable };

function mention() {
  runCommand(({ tr }, dispatch) => {
    dispatch?.(tr.insertText("@"));
    return true;
  });
  const caret = getCaret();
  useManuscript.setState({ caret: caret && { ...caret, mentions: true } });
}

export const Toolbar = memo(() => {
  const t = useT();
  const chooser = useRef<HTMLInputElement>(null);
  const formats = useManuscript(({ caret }) =>
    caret?.state.schema === RICH ? formatsAt(caret.state).join() : undefined,
  );
  const disabled = formats === undefined;
  const keepsCaret = {
    disabled,
    onMouseDown: (event: { preventDefault(): void }) => event.preventDefault(),
  };
  return (
    <div className="toolbar manuscript-tools" role="toolbar" aria-label={t("tools")}>
      <Menu
        items={SECTION_TABLES.map((table) => ({
          label: kindOf(table),
          icon: TABLE_ICONS[table],
          run: () => insertSection(table),
        }))}
        trigger={
          <Button variant="ghost" icon={Plus}>
            {t("insert")}
          </Button>
        }
      />
      <hr />
      {BUTTONS.map(([name, icon, keys]) => (
        <IconButton
          key={name}
          {...{ icon, keys }}
          {...keepsCaret}
          label={t(name)}
          pressed={formats?.includes(name)}
          onClick={() => runCommand(FORMATS[name])}
        />
      ))}
      <IconButton
        {...keepsCaret}
        icon={ImagePlus}
        label={t("picture")}
        onClick={() => chooser.current?.click()}
      />
      <IconButton {...keepsCaret} icon={AtSign} label={t("link")} onClick={mention} />
      {formats?.includes("table") && (
        <Menu
          items={Object.entries(TABLE_COMMANDS).map(([name, command]) => ({
            label: t(name as keyof typeof TABLE_COMMANDS),
            run: () => runCommand(command),
          }))}
          trigger={
            <Button variant="ghost">
              {t("rowsAndColumns")}
              <ChevronDown size={14} />
            </Button>
          }
        />
      )}
      <FileInput
        ref={chooser}
        accept={endingsFor({}).join()}
        onPick={(file) => {
          const view = getCaret()?.view;
          if (view) void insertPictures(view, [file]);
        }}
      />
      <span className="spacer" />
      <WordCount />
    </div>
  );
});
