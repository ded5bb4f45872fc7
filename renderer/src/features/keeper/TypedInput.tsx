import { TURN_LIMITS } from "@casewright/engine/keeper";
import { refusalText, type View } from "@casewright/engine/play";
import { type Choice, choiceText, matchInput } from "@casewright/engine/player";
import { Bot } from "lucide-react";
import { useState } from "react";
import { useLanguage } from "../../i18n";
import { Button, IconButton, TextInput } from "../../ui";
import { answer, play } from "../../workbench/game/session";
import { useT } from "./messages";
import { takeTurn } from "./run-turn";
import { noteUnmet, setUpKeeper, useKeeper } from "./store";
import { TurnStatus } from "./TurnStatus";
import "./keeper.css";

const GUESSES_SHOWN = 6;

/** Free text, for the model keeper if there is one, or else matched to exits and actions by name. */
export default function TypedInput({ view }: { view: View }) {
  const t = useT();
  const language = useLanguage();
  const [text, setText] = useState("");
  const [reply, setReply] = useState<{ turn: number; text: string; guesses?: Choice[] }>();
  const hasModel = useKeeper((state) => state.endpoint !== null);
  const isBusy = useKeeper(({ open }) => open !== undefined && !open.fault);
  const canType = !view.ending && view.question?.kind !== "ask";

  const choose = (choice: Choice) => {
    const result = choice.command ? play(choice.command) : answer(choice.answer);
    setReply(
      result.ok
        ? undefined
        : { turn: view.turn, text: choice.blocked ?? refusalText(result.refusal, language) },
    );
    if (result.ok) setText("");
  };
  const submit = () => {
    const words = text.trim();
    if (!words || isBusy) return;
    if (hasModel) {
      setText("");
      return takeTurn(words);
    }
    const { choice, candidates } = matchInput(view, text, language);
    if (choice) return choose(choice);
    if (candidates.length === 0) noteUnmet({ words, location: view.location.id });
    const guesses = candidates.slice(0, GUESSES_SHOWN);
    setReply({
      turn: view.turn,
      text: t(guesses.length > 0 ? "doYouMean" : "notUnderstood"),
      guesses,
    });
  };
  return (
    <div className="playtest-typing">
      {reply?.turn === view.turn && (
        <div className="play-offers muted" role="status">
          {reply.text}
          {reply.guesses?.map((guess) => (
            <Button key={JSON.stringify(guess)} size="sm" onClick={() => choose(guess)}>
              {choiceText(guess, language)}
            </Button>
          ))}
        </div>
      )}
      <TurnStatus />
      {canType && (
        <div className="row">
          <TextInput
            data-native-undo=""
            aria-label={t("typeHere")}
            placeholder={hasModel ? t("typeFreely") : t("typeHere")}
            maxLength={TURN_LIMITS.words}
            value={text}
            onChange={setText}
            onKeyDown={({ key }) => key === "Enter" && submit()}
          />
          <IconButton icon={Bot} label={t("keeper")} pressed={hasModel} onClick={setUpKeeper} />
        </div>
      )}
    </div>
  );
}
