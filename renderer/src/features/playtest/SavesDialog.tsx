import { parseJson, printJson } from "@casewright/engine/files";
import { saveGame } from "@casewright/engine/play";
import { Save } from "@casewright/schemas";
import { Download, FolderOpen, Trash2 } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { useLanguage } from "../../i18n";
import { formatTime } from "../../i18n/format-time";
import {
  Button,
  confirm,
  Dialog,
  EmptyState,
  FileInput,
  IconButton,
  TextInput,
  toast,
} from "../../ui";
import { download } from "../../ui/download";
import {
  closeGameDialog,
  deleteSlot,
  listSlots,
  readSlot,
  type Session,
  showError,
  writeSlot,
} from "../../workbench";
import { useLiveReplay } from "../../workbench/game/live";
import { loadSave } from "../../workbench/game/start";
import { t, useT } from "./messages";
import "./playtest.css";

function load(value: unknown, name: string): void {
  if (!Save.safeParse(value).success) toast(t("notASave", { name }), { tone: "danger" });
  else if (loadSave(value as Save)) closeGameDialog();
}

const loadFile = async (file: File) => load(parseJson(await file.text(), file.name), file.name);

export function SavesDialog({ session: { timeline, view } }: { session: Session }) {
  const t = useT();
  const language = useLanguage();
  const [slots, setSlots] = useState<Awaited<ReturnType<typeof listSlots>>>();
  const [name, setName] = useState(`${view.location.name} · ${t("turn", { turn: view.turn })}`);
  const fileInput = useRef<HTMLInputElement>(null);
  useLiveReplay();
  useEffect(() => {
    listSlots().then(setSlots, showError);
  }, []);

  async function save() {
    const slot = name.trim();
    if (!slot || !slots) return;
    const taken = slots.some((each) => each.name === slot);
    if (
      taken &&
      !(await confirm({ title: t("replaceSlot", { name: slot }), confirmLabel: t("replace") }))
    )
      return;
    await writeSlot(slot, saveGame(timeline.game));
    toast(t("saved", { name: slot }));
    closeGameDialog();
  }

  async function remove(slot: string) {
    if (
      !(await confirm({
        title: t("confirmDelete", { name: slot }),
        confirmLabel: t("delete"),
        danger: true,
      }))
    )
      return;
    await deleteSlot(slot);
    setSlots(await listSlots());
  }

  return (
    <Dialog
      title={t("savesTitle")}
      description={t("savesHint")}
      onClose={closeGameDialog}
      footer={
        <Button icon={FolderOpen} onClick={() => fileInput.current?.click()}>
          {t("importSave")}
        </Button>
      }
    >
      <FileInput
        ref={fileInput}
        accept=".json"
        onPick={(file) => loadFile(file).catch(showError)}
      />
      <div className="row">
        <TextInput
          aria-label={t("slotName")}
          maxLength={60}
          value={name}
          onChange={setName}
          onKeyDown={({ key }) => key === "Enter" && save().catch(showError)}
        />
        <Button
          variant="primary"
          disabled={!name.trim() || !slots}
          onClick={() => save().catch(showError)}
        >
          {t("save")}
        </Button>
      </div>
      {slots?.length === 0 && <EmptyState title={t("noSlots")} />}
      <ul className="playtest-slots">
        {slots?.map(({ name: slot, savedAt, turn }) => (
          <li key={slot} className="row">
            <strong className="truncate spacer">{slot}</strong>
            <span className="muted">
              {turn !== undefined && `${t("turn", { turn })} · `}
              {formatTime(savedAt, language)}
            </span>
            <Button
              size="sm"
              aria-label={t("loadSlot", { name: slot })}
              onClick={() => readSlot(slot).then((value) => load(value, slot), showError)}
            >
              {t("load")}
            </Button>
            <IconButton
              size="sm"
              icon={Download}
              label={t("exportSlot", { name: slot })}
              onClick={() =>
                readSlot(slot).then(
                  (value) => download(`${slot}.json`, printJson(value)),
                  showError,
                )
              }
            />
            <IconButton
              size="sm"
              icon={Trash2}
              label={t("deleteSlot", { name: slot })}
              onClick={() => remove(slot).catch(showError)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
