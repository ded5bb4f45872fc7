import { differenceText, nameIn } from "@casewright/engine/debug";
import { fieldsOf, listOf } from "@casewright/engine/draft";
import type { Walkthrough } from "@casewright/schemas";
import { CircleCheck, CircleDashed, CircleX, Footprints, Pencil, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { useLanguage } from "../../i18n";
import { Button, EmptyState, IconButton, TextInput, toast } from "../../ui";
import {
  edit,
  showGameDialog,
  showSidePane,
  useChecked,
  useDocument,
  usePlaytest,
} from "../../workbench";
import { playableScenario } from "../../workbench/game/program";
import { replayWalkthrough } from "../../workbench/game/start";
import { CoverageList } from "./CoverageList";
import { useT } from "./messages";
import { type Run, useRuns } from "./runs";
import "./walkthroughs.css";

const ICONS = { passed: CircleCheck, failed: CircleX, running: CircleDashed };

function Row({ file, walkthrough, run }: { file: string; walkthrough: Walkthrough; run?: Run }) {
  const t = useT();
  const language = useLanguage();
  const [renaming, setRenaming] = useState(false);
  const written = fieldsOf(walkthrough);
  const name = String(written.name || file);
  const result =
    run?.project.walkthroughs[file] === walkthrough
      ? run.results.find((each) => each.file === file)
      : undefined;
  const status = result ? (result.passed ? "passed" : "failed") : "running";
  const Icon = ICONS[status];
  const detail = () => {
    const steps = t("steps", { count: listOf(written.steps).length });
    if (!run || !result) return steps;
    const { failure, ending } = result;
    if (failure)
      return t("failure", {
        step: failure.step,
        reason: differenceText(run.project, failure.fault, language),
      });
    return ending === undefined ? steps : `${steps} → ${nameIn(run.project, ending, language)}`;
  };
  const rename = (text: string) =>
    text.trim() &&
    edit(t("rename"), (draft) => {
      draft.walkthroughs[file] = { ...walkthrough, name: text.trim() };
    });
  const remove = () => {
    edit(t("delete"), (draft) => {
      delete draft.walkthroughs[file];
    });
    toast(t("deleted", { name }));
  };
  return (
    <li data-status={status}>
      <Icon size={15} role="img" aria-hidden={false} aria-label={t(status)} />
      {renaming ? (
        <TextInput
          autoFocus
          aria-label={t("name")}
          value={name}
          onCommit={rename}
          onBlur={() => setRenaming(false)}
          onKeyDown={({ key }) => ["Enter", "Escape"].includes(key) && setRenaming(false)}
        />
      ) : (
        <button
          type="button"
          className="walkthroughs-open"
          data-tip={t("open")}
          onClick={() => replayWalkthrough(walkthrough, file)}
        >
          <strong>{name}</strong> <span>{detail()}</span>
        </button>
      )}
      <IconButton
        size="sm"
        icon={Pencil}
        label={t("renameOne", { name })}
        onClick={() => setRenaming(true)}
      />
      <IconButton size="sm" icon={Trash2} label={t("deleteOne", { name })} onClick={remove} />
    </li>
  );
}

export default function WalkthroughsPanel() {
  const t = useT();
  const walkthroughs = Object.entries(useDocument((project) => project.walkthroughs));
  const { latest, crash } = useRuns();
  const paused = useChecked() !== undefined && !playableScenario();
  const playing = usePlaytest((state) => state.session !== undefined);
  const add = (
    <Button
      size="sm"
      icon={Plus}
      onClick={() => (playing ? showGameDialog({ name: "keep" }) : showSidePane("playtest"))}
    >
      {t(playing ? "keep" : "play")}
    </Button>
  );
  if (walkthroughs.length === 0) {
    return (
      <EmptyState icon={Footprints} title={t("none")} action={add}>
        {t("noneHint")}
      </EmptyState>
    );
  }
  const run = paused ? undefined : latest;
  const summary = () => {
    if (paused) return t("paused");
    if (crash) return t("crashed", { reason: crash });
    const passed = run?.results.filter((result) => result.passed).length ?? 0;
    return run ? t("tally", { passed, count: run.results.length }) : t("running");
  };
  return (
    <div className="walkthroughs">
      <div className="walkthroughs-side">
        <div className="walkthroughs-head">
          <span className="truncate spacer" role="status">
            {summary()}
          </span>
          {add}
        </div>
        <ul className="walkthroughs-list ui-scroll">
          {walkthroughs.map(([file, walkthrough]) => (
            <Row key={file} file={file} walkthrough={walkthrough} run={run} />
          ))}
        </ul>
      </div>
      {run && <CoverageList run={run} />}
    </div>
  );
}
