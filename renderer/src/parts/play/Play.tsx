import type { View } from "@casewright/engine/play";
import type { Acquaintance } from "@casewright/engine/publish";
import { translatorOf } from "@casewright/schemas";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { Ambience } from "./Ambience";
import { PlayContext, type PlayHost } from "./context";
import { useSinglePresses } from "./double-tap";
import { MESSAGES } from "./messages";
import { Notebook } from "./Notebook";
import { actingMember, Members, Sheet, StatusBar, TurnOrder } from "./Party";
import { QuestionBox } from "./QuestionBox";
import { Exits, Scene } from "./Scene";
import { type Aside, Story } from "./Story";
import "./modal.css";
import "./play.css";
import "./stage.css";

interface PlayProps extends PlayHost {
  view: View;
  asides?: readonly Aside[];
  /** Further pages beside the scene, clues and skills, such as a map. */
  pages?: readonly { label: string; node: ReactNode }[];
  people?: Acquaintance[];
  /** What there is to press once the game has ended. */
  onward?: { label?: string; run: () => void };
  /** Carried things start folded, for a narrow pane. */
  compact?: boolean;
  /** Stands at the end of the status bar, such as a menu. */
  tools?: ReactNode;
  /** Stands under the exits, such as a box for free text. */
  children?: ReactNode;
}

/** When what the player pressed has gone, the keyboard goes on from the question or the scene. */
function useKeptFocus() {
  const stage = useRef<HTMLDivElement>(null);
  const acted = useRef(false);
  useEffect(() => {
    if (!acted.current) return;
    acted.current = false;
    const find = (selector: string) => stage.current?.querySelector<HTMLElement>(selector);
    const question = find(".play-question :is(input, button:enabled)");
    if (question || document.activeElement === document.body) {
      (question ?? find(".play-page"))?.focus({ preventScroll: true });
    }
  });
  const keepingFocus =
    <Value,>(act: (value: Value) => void) =>
    (value: Value) => {
      acted.current = true;
      act(value);
    };
  return { stage, keepingFocus };
}

/** A whole game, drawn from the player's view. It fills a flex box, and goes side by side when that is wide. */
export function Play({
  view,
  asides,
  pages = [],
  people = [],
  onward,
  tools,
  compact,
  children,
  ...host
}: PlayProps) {
  const t = translatorOf(MESSAGES, () => host.language);
  const [chosen, choose] = useState<number>();
  const unfolding = useState(!compact);
  const { stage, keepingFocus } = useKeptFocus();
  const singlePresses = useSinglePresses();
  const onCommand = keepingFocus((command: Parameters<PlayHost["onCommand"]>[0]) => {
    choose(undefined);
    host.onCommand(command);
  });
  const { question, ending, location, clues, party } = view;
  const [picked, pick] = useState<string>();
  const member = actingMember(view, picked);
  const hasStory = party.length > 1 || party.some(({ id }) => host.handoutOf?.(id));
  const all = [
    { label: t("here"), node: <Scene view={view} unfolding={unfolding} /> },
    {
      label: `${t("notebook")}${clues.length > 0 ? ` ${clues.length}` : ""}`,
      node: <Notebook clues={clues} people={people} />,
    },
    { label: t(hasStory ? "sheet" : "skills"), node: <Sheet member={member} /> },
    ...pages,
  ];
  const page = all[chosen ?? 0];

  return (
    <PlayContext
      value={{ ...host, actor: member.id, onCommand, onAnswer: keepingFocus(host.onAnswer) }}
    >
      <div className="play" {...singlePresses}>
        <StatusBar view={view}>
          <Ambience path={ending ? undefined : location.sound} quietAtFirst={compact} />
          {tools}
        </StatusBar>
        {party.length > 1 && <Members view={view} actor={member.id} onChoose={pick} />}
        <TurnOrder view={view} />
        <div className="play-body">
          <Story view={view} asides={asides} />
          <div
            className="play-stage"
            ref={stage}
            data-paused={Boolean(question || ending) && chosen === undefined}
          >
            <div className="play-pages">
              <div className="play-name">
                <h2>{location.name}</h2>
                {host.trimmings?.record?.(location.id)}
              </div>
              <div className="play-tabs">
                {[...all.entries()].map(([position, { label }]) => (
                  <button
                    key={position}
                    type="button"
                    aria-pressed={position === (chosen ?? (question || ending ? undefined : 0))}
                    onClick={() => choose(position)}
                  >
                    {label}
                  </button>
                ))}
              </div>
            </div>
            <section
              key={`${chosen ?? 0} ${location.id} ${view.fight && view.turn}`}
              className="play-page"
              data-main-control
              aria-label={page?.label}
              // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
              tabIndex={0}
            >
              {page?.node}
            </section>
            <Exits key={location.id} view={view} />
            {question && <QuestionBox key={view.log.at(-1)?.id} view={view} question={question} />}
            {ending && onward && (
              <div className="play-question">
                <button type="button" className="play-button" data-primary onClick={onward.run}>
                  {onward.label ?? t("again")}
                </button>
              </div>
            )}
            {children}
          </div>
        </div>
      </div>
    </PlayContext>
  );
}
