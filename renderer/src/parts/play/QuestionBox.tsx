import type { Question, View } from "@casewright/engine/play";
import { choicesOf, questionPrompt } from "@casewright/engine/player";
import { Lock } from "lucide-react";
import { type SubmitEvent, useId } from "react";
import { usePlay } from "./context";
import { useSeen } from "./double-tap";

export function QuestionBox({ view, question }: { view: View; question: Question }) {
  const { language, t, onAnswer } = usePlay();
  const promptId = useId();
  const seen = useSeen();
  // A form is not submitted by the Enter that ends a composition.
  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const form = event.currentTarget;
    onAnswer(String(new FormData(form).get("answer")));
    form.reset();
  };
  return (
    <form
      className="play-question"
      data-unseen={!seen}
      aria-labelledby={promptId}
      onSubmit={submit}
    >
      <p className="play-prose" id={promptId}>
        {questionPrompt(question, language)}
      </p>
      {question.kind === "ask" && (
        <div className="play-answer">
          <input
            name="answer"
            data-native-undo
            aria-labelledby={promptId}
            autoComplete="off"
            required
          />
          <button type="submit" className="play-button" data-primary>
            {t("answer")}
          </button>
        </div>
      )}
      {choicesOf(view, language).map(({ answer = "", label, blocked }) => (
        <button
          key={answer}
          type="button"
          className="play-button"
          disabled={blocked !== undefined}
          onClick={() => onAnswer(answer)}
        >
          {blocked && <Lock size={12} />}
          {label}
          {blocked && <small>{blocked}</small>}
        </button>
      ))}
    </form>
  );
}
