/** What the game waits for: a roll, an answer, or nothing more. */
import { ACCEPT, type Asking, holds, PUSH, render } from "@casewright/engine/play";
import { describeRoll, pushLabels, questionPrompt } from "@casewright/engine/player";
import { nameOf } from "@casewright/engine/prose";
import {
  type AwaitedRoll,
  canShow,
  type Deed,
  facesOf,
  parseRolls,
  unmet,
  writtenAt,
} from "@casewright/engine/screen";
import type { Option } from "@casewright/schemas";
import { Dices, Lock } from "lucide-react";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { Button } from "../../ui/Button";
import { useSeen } from "../play/double-tap";
import { TrapMark } from "./Advice";
import { BotLine, Copy } from "./Copy";
import { useGame } from "./context";
import { useT } from "./messages";
import { Notes } from "./Notes";
import { Lacks } from "./Words";

/** A tablet's keyboard would cover what is to be read. */
const hasKeyboard = () => matchMedia("(pointer: fine)").matches;

function RollPrompt({ awaited }: { awaited: AwaitedRoll }) {
  const t = useT();
  const { program, voice, change } = useGame();
  const [isWrong, setWrong] = useState(false);
  const { entry, request } = awaited;
  const roll = entry.type === "dice" ? undefined : describeRoll(entry, voice.language);
  const who = entry.type === "sanity" && entry.who && nameOf(program.scenario, entry.who);
  const title = [
    who || (entry.type === "check" && entry.who),
    roll?.title ?? t("rollDice", { dice: facesOf(request) }),
  ];
  const terms = [
    roll?.needed !== undefined && t("needs", { roll: roll.needed }),
    ...(roll?.tags ?? []),
    !roll && t("facesOnly"),
  ];
  const submit = (event: SubmitEvent<HTMLFormElement>) => {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get("roll"));
    const rolls = parseRolls(text);
    if (rolls[0] && canShow(request, rolls[0])) change((sitting) => sitting.type(rolls));
    else setWrong(true);
  };
  return (
    <form
      className="screen-prompt"
      aria-label={t("roll")}
      data-unseen={!useSeen()}
      onSubmit={submit}
    >
      <header>
        <Dices size={18} />
        <div>
          <strong>{title.filter(Boolean).join(" · ")}</strong>
          <small>{terms.filter(Boolean).join(" · ")}</small>
        </div>
        <BotLine line={awaited.botLine} />
      </header>
      <div className="play-answer">
        <input
          name="roll"
          data-native-undo
          // biome-ignore lint/a11y/noAutofocus: the game can go on only from here
          autoFocus={hasKeyboard()}
          autoComplete="off"
          inputMode="numeric"
          aria-label={t("typedRoll")}
          aria-invalid={isWrong}
          placeholder={t("typeRoll", { least: request.least, most: request.most })}
          onChange={() => setWrong(false)}
        />
        <button type="submit" className="play-button" data-primary>
          {t("enter")}
        </button>
      </div>
      {isWrong && <p role="alert">{t("badRoll", { least: request.least, most: request.most })}</p>}
      <div className="play-offers">
        <button type="button" className="play-button" onClick={() => change((s) => s.rollOne())}>
          {t("rollHere")}
        </button>
        <button type="button" className="play-button" onClick={() => change((s) => s.rollRest())}>
          {t("rollRest")}
        </button>
        <span className="spacer" />
        <TakeBack />
      </div>
    </form>
  );
}

function TakeBack() {
  const t = useT();
  const { sitting, change } = useGame();
  if (!sitting.canUndo) return null;
  return (
    <Button variant="ghost" onClick={({ detail }) => detail < 2 && change((s) => s.undo())}>
      {t("takeBack")}
    </Button>
  );
}

function Answer({ text, children }: { text: string; children: ReactNode }) {
  const { press } = useGame();
  const deed: Deed = { do: "answer", text };
  return (
    <button type="button" className="play-button" onClick={() => press(deed)}>
      {children}
      <TrapMark deed={deed} />
    </button>
  );
}

function Answers({ op }: { op: Asking }) {
  const t = useT();
  const { game, voice } = useGame();
  const { state } = game;
  if (op.op === "ask") {
    return (
      <>
        <Answer text={op.answers[0] ?? ""}>
          {t("answeredRight")} <small>{op.answers.join(" / ")}</small>
        </Answer>
        <Answer text="…">{t("answeredWrong")}</Answer>
      </>
    );
  }
  if (op.op !== "choice") {
    return ([PUSH, ACCEPT] as const).map((text) => (
      <Answer key={text} text={text}>
        {pushLabels(voice.language)[text]}
      </Answer>
    ));
  }
  const written = (writtenAt(state, op.at) as { choice?: Option[] } | undefined)?.choice;
  return [...op.options.entries()].map(([position, { label, need }]) =>
    holds(state, need) ? (
      <Answer key={label} text={label}>
        {render(state, label)}
      </Answer>
    ) : (
      <p key={label} className="screen-barred">
        <Lock size={12} /> {render(state, label)}{" "}
        <Lacks lacks={unmet(state, written?.[position]?.need ?? [])} />
      </p>
    ),
  );
}

function QuestionPrompt({ op }: { op: Asking }) {
  const t = useT();
  const { view, language } = useGame();
  const seen = useSeen();
  const { question } = view;
  if (!question) return null;
  const prompt = questionPrompt(question, language);
  const options = question.kind === "choice" ? question.options.filter((o) => !o.blocked) : [];
  const text = [prompt, ...options.map(({ label }, position) => `${position + 1}. ${label}`)];
  return (
    <section className="screen-prompt" aria-label={t("question")} data-unseen={!seen}>
      <header>
        <p className="play-prose">{prompt}</p>
        <Copy text={text.join("\n")} what={t("question")} />
        <TakeBack />
      </header>
      <Answers op={op} />
    </section>
  );
}

export function Prompt() {
  const t = useT();
  const { game, view, awaited, serial, show } = useGame();
  if (awaited) return <RollPrompt key={serial} awaited={awaited} />;
  if (game.pending) return <QuestionPrompt key={serial} op={game.pending.op} />;
  if (!view.ending) return null;
  return (
    <section className="screen-prompt" aria-label={t("over")}>
      <Notes blocks={[game.ending?.keeper]} reward={game.ending?.reward} />
      <div className="play-offers">
        <strong className="spacer">{t("over")}</strong>
        <TakeBack />
        <Button onClick={() => show({ name: "recap" })}>{t("recap")}</Button>
      </div>
    </section>
  );
}
