import { BookOpenText, Dices, Gavel, History, MenuIcon, Redo2, Undo2, X } from "lucide-react";
import { useState } from "react";
import { useStore } from "zustand";
import { useLanguage } from "../../i18n";
import { Button, IconButton } from "../../ui/Button";
import { Members, PlayContext, TurnOrder, useSinglePresses } from "../play";
import { Outlook } from "./Advice";
import { Clock } from "./Clock";
import { Clues } from "./Clues";
import { TableContext, useGame, useTable } from "./context";
import { Journal } from "./Journal";
import { useT } from "./messages";
import { DownloadButton, NewGame, Overlays } from "./Overlays";
import { Prompt } from "./Prompt";
import { SceneColumn } from "./SceneColumn";
import { useHealth } from "./Sheets";
import type { Table } from "./table";
import "./screen.css";
import "./cards.css";
import "./dialogs.css";

function Bar() {
  const t = useT();
  const { sitting, view, isFree, show, change } = useGame();
  const toggleDice = () =>
    change((each) => {
      each.asksRolls = !each.asksRolls;
    });
  return (
    <header className="screen-bar">
      <h1 className="truncate">{view.title}</h1>
      <Clock />
      <div className="screen-tools">
        <Outlook />
        <Button icon={Gavel} disabled={!isFree} onClick={() => show({ name: "ruling" })}>
          <span>{t("ruling")}</span>
        </Button>
        <Button icon={BookOpenText} onClick={() => show({ name: "lookup" })}>
          <span>{t("lookUp")}</span>
        </Button>
        <Button icon={History} onClick={() => show({ name: "recap" })}>
          <span>{t("recap")}</span>
        </Button>
        <Button
          icon={Dices}
          aria-pressed={sitting.asksRolls}
          data-tip={t("ownDiceHint")}
          onClick={toggleDice}
        >
          <span>{t("ownDice")}</span>
        </Button>
        <IconButton
          icon={Undo2}
          label={t("undoStep")}
          disabled={!sitting.canUndo}
          onClick={() => change((each) => each.undo())}
        />
        <IconButton
          icon={Redo2}
          label={t("redoStep")}
          disabled={!sitting.canRedo}
          onClick={() => change((each) => each.redo())}
        />
        <IconButton icon={MenuIcon} label={t("menu")} onClick={() => show({ name: "menu" })} />
      </div>
    </header>
  );
}

const PAGES = ["scene", "missing"] as const;

function Game() {
  const t = useT();
  const { view, actor, program, missing, chooseActor, show } = useGame();
  const [page, setPage] = useState<(typeof PAGES)[number]>("scene");
  const healthOf = useHealth();
  const open = (id: string) => show({ name: "lookup", at: program.records.get(id) });
  return (
    <>
      <Bar />
      <Members view={view} actor={actor} onChoose={chooseActor} onOpen={open} />
      <TurnOrder view={view} aside={(id) => healthOf(id) && ` ${healthOf(id)}`} />
      <main className="screen-body" data-page={page}>
        <div className="screen-tabs">
          {PAGES.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === page}
              onClick={() => setPage(name)}
            >
              {t(name)} {name === "missing" && missing.length}
            </button>
          ))}
        </div>
        <SceneColumn />
        <div className="screen-story">
          <Journal />
          <Prompt />
        </div>
        <Clues />
      </main>
    </>
  );
}

function Opening() {
  const t = useT();
  const { scenario } = useTable();
  return (
    <main className="screen-opening">
      <div>
        <header>
          <p>{t("screen")}</p>
          <h1>{scenario.title}</h1>
          <p>{t("screenHint")}</p>
        </header>
        <NewGame />
      </div>
    </main>
  );
}

/** The keeper's screen. It fills a flex box. */
export function Screen({ table }: { table: Table }) {
  const t = useT();
  const language = useLanguage();
  const { position, notice, isKept } = useStore(table.store);
  const { assetUrl } = table.host;
  const onAnswer = (text: string) => table.press({ do: "answer", text });
  return (
    <TableContext value={table}>
      <PlayContext value={{ language, assetUrl, onCommand: table.press, onAnswer }}>
        <div className="play screen" {...useSinglePresses()}>
          {notice && (
            <div className="screen-notice" role="alert">
              <p className="spacer">{notice}</p>
              <IconButton icon={X} label={t("close")} onClick={() => table.notify(undefined)} />
            </div>
          )}
          {position && !isKept && (
            <div className="screen-notice" role="status">
              <p className="spacer">{t("notKept")}</p>
              <DownloadButton />
            </div>
          )}
          {position ? <Game /> : <Opening />}
          <Overlays />
        </div>
      </PlayContext>
    </TableContext>
  );
}
