import { toFileName } from "@casewright/engine/files";
import { partyInProgram } from "@casewright/engine/player";
import { recapOf, recapText } from "@casewright/engine/publish";
import { saveSitting } from "@casewright/engine/screen";
import { Download, Users } from "lucide-react";
import { download } from "../../ui/download";
import { LoadButton, PartyPicker, Recap } from "../play";
import { HintDialog, WarningDialog } from "./Advice";
import { UpcomingDialog } from "./Clock";
import { Copy } from "./Copy";
import { useGame, useTable } from "./context";
import { Dialog } from "./Dialog";
import { Lookup } from "./Lookup";
import { useT } from "./messages";
import { RulingDialog } from "./RulingDialog";

export function DownloadButton() {
  const t = useT();
  const { sitting, view } = useGame();
  const name = `${toFileName(view.title)} - ${t("saveName", { turn: view.turn })}.json`;
  return (
    <button
      type="button"
      className="play-button"
      onClick={() => download(name, JSON.stringify(saveSitting(sitting)))}
    >
      <Download size={16} />
      {t("download")}
    </button>
  );
}

export function NewGame() {
  const t = useT();
  const { scenario, position, begin, loadText } = useTable();
  const program = position?.sitting.game.program;
  return (
    <PartyPicker
      scenario={scenario}
      initial={program && partyInProgram(program)}
      label={t("begin")}
      onBegin={begin}
    >
      <LoadButton onText={loadText} />
    </PartyPicker>
  );
}

function RecapDialog() {
  const t = useT();
  const { view, language } = useGame();
  const parts = recapOf(view, language);
  return (
    <Dialog title={t("recap")}>
      <Recap parts={parts} />
      <div className="row">
        <small className="spacer">{t("recapHint")}</small>
        <Copy text={recapText(view.title, parts)} what={t("recap")} spelt />
      </div>
    </Dialog>
  );
}

function MenuDialog() {
  const t = useT();
  const { view, isKept, show, loadText } = useGame();
  return (
    <Dialog title={view.title} narrow>
      <p className="muted">{isKept ? t("autosaved") : t("notKept")}</p>
      <div className="play-pair">
        <DownloadButton />
        <LoadButton onText={loadText} />
      </div>
      <button type="button" className="play-button" onClick={() => show({ name: "party" })}>
        <Users size={16} />
        {t("newGame")}
      </button>
    </Dialog>
  );
}

function ReplaceDialog({ run }: { run: () => void }) {
  const t = useT();
  const { show } = useTable();
  return (
    <Dialog title={t("replace")} narrow>
      <p className="muted">{t("replaceHint")}</p>
      <DownloadButton />
      <div className="play-pair">
        <button type="button" className="play-button" onClick={() => show(undefined)}>
          {t("cancel")}
        </button>
        <button type="button" className="play-button" data-primary onClick={run}>
          {t("replaceAnyway")}
        </button>
      </div>
    </Dialog>
  );
}

export function Overlays() {
  const t = useT();
  const { overlay } = useTable();
  switch (overlay?.name) {
    case undefined:
      return null;
    case "lookup":
      return <Lookup at={overlay.at} />;
    case "ruling":
      return <RulingDialog />;
    case "hint":
      return <HintDialog />;
    case "upcoming":
      return <UpcomingDialog />;
    case "warning":
      return <WarningDialog {...overlay} />;
    case "recap":
      return <RecapDialog />;
    case "menu":
      return <MenuDialog />;
    case "replace":
      return <ReplaceDialog run={overlay.run} />;
    case "party":
      return (
        <Dialog key="party" title={t("newGame")}>
          <NewGame />
        </Dialog>
      );
    case "copy":
      return (
        <Dialog key="copy" title={t("notCopied")}>
          <p className="play-prose screen-selectable">{overlay.text}</p>
        </Dialog>
      );
  }
}
