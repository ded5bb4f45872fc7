import { useLanguage } from "../../i18n";
import { PartyPicker, PlayContext } from "../../parts/play";
import { Dialog } from "../../ui";
import { assetUrl, closeGameDialog, useChecked } from "../../workbench";
import { playableScenario } from "../../workbench/game/program";
import { answer, play } from "../../workbench/game/session";
import { presentParty, restart } from "../../workbench/game/start";
import { useT } from "./messages";

export function PartyDialog() {
  const t = useT();
  const language = useLanguage();
  const scenario = useChecked() && playableScenario();
  return (
    <Dialog
      title={t("partyTitle")}
      description={!scenario && t("cannotStart")}
      onClose={closeGameDialog}
    >
      {scenario && (
        <PlayContext value={{ language, assetUrl, onCommand: play, onAnswer: answer }}>
          <PartyPicker
            scenario={scenario}
            initial={presentParty()}
            label={t("begin")}
            onBegin={(party) => restart(party) && closeGameDialog()}
          >
            <button type="button" className="play-button" onClick={closeGameDialog}>
              {t("cancel")}
            </button>
          </PartyPicker>
        </PlayContext>
      )}
    </Dialog>
  );
}
