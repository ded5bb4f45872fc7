import { type Choice, choiceText, matchInput } from "@casewright/engine/debug";
import { refusalText, type View } from "@casewright/engine/play";
import { useState } from "react";
import { useLanguage } from "../i18n";
import { Button, TextInput } from "../ui";
import { useT } from "./messages";
import { answer, play } from "./session";

const GUESSES_SHOWN = 6;

/** Free text, matched to the exits and actions on offer by name. */
export function TypedInput({ view }: { view: View }) {
  const t = useT();
  const language = useLanguage();
  const [text, setText] = useState("");
  const [reply, setReply] = useState<{ turn: number; text: string; guesses?: Choice[] }>();
  if (view.ending || view.question?.kind === "ask") return null;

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
    const { choice, candidates } = matchInput(view, text, language);
    if (choice) return choose(choice);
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
      <TextInput
        data-native-undo=""
        aria-label={t("typeHere")}
        placeholder={t("typeHere")}
        value={text}
        onChange={setText}
        onKeyDown={({ key }) => key === "Enter" && text.trim() && submit()}
      />
    </div>
  );
}
