import { Fault, type FaultData, printJson, sameJson } from "@casewright/engine/files";
import { recordName, tableName } from "@casewright/engine/prose";
import type { Scenario } from "@casewright/schemas";
import type { editor } from "monaco-editor/editor";
import { createStore } from "zustand";
import { getLanguage } from "../../i18n";
import type { Mounted } from "../../parts/json-editor/monaco/CodeEditor";
import { replaceText } from "../../parts/json-editor/monaco/model";
import { toast } from "../../ui";
import { edit, getProject, onEdit, sealUndoStep, textField } from "../../workbench";
import { type Draft, draftsKey, getDrafts, replaceDraft, sameTarget, targetOf } from "./drafts";
import { t } from "./messages";
import { Outline } from "./text/outline";
import { mergeTyped, readTarget, type Target, valueFor, withValue } from "./text/target";

export function targetName(scenario: Scenario, { table, index }: Target) {
  const language = getLanguage();
  return index === undefined
    ? tableName(table, language)
    : recordName({ scenario, language }, table, index);
}

interface BufferState {
  /** Why the text is not in the document. */
  fault?: FaultData;
  /** The document has moved on since the draft began. */
  isBehind: boolean;
  /** Counts the times that text and document were brought together. */
  settlements: number;
}

/** A long text waits for a pause before it is read or printed again. */
const CHARACTERS_PER_MS = 2000;
const LONGEST_WAIT_MS = 700;

/** Keeps a target's text and the document in step. Text that cannot go into the document is kept as a draft. */
export class SourceBuffer {
  readonly model: editor.ITextModel;
  readonly state = createStore<BufferState>(() => ({ isBehind: false, settlements: 0 }));
  isOpen = true;
  readonly #draftsKey = draftsKey();
  readonly #stops: (() => void)[];
  /** The latest document in which the target's position is known to be right. */
  #scenario = getProject().scenario;
  #base: unknown;
  #draft: Draft | undefined;
  #isTyped = false;
  #isPrinting = false;
  #isComposing = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #outline: Outline | undefined;

  constructor(
    { monaco, view }: Mounted,
    readonly target: Target,
  ) {
    const scenario = this.#scenario;
    this.#draft = getDrafts(this.#draftsKey).find((draft) =>
      sameTarget(targetOf(scenario, draft), target),
    );
    this.#base = this.#draft ? this.#draft.base : valueFor(scenario, target);
    const uri = monaco.Uri.parse(modelPath(target));
    // Models are emptied and used again: Monaco throws if one is disposed while its worker is answering.
    this.model = monaco.editor.getModel(uri) ?? monaco.editor.createModel("", "json", uri);
    this.model.setValue(this.#draft?.text ?? printJson(this.#base));
    this.model.setEOL(monaco.editor.EndOfLineSequence.LF);
    view.setModel(this.model);
    const listeners = [
      this.model.onDidChangeContent(() => {
        this.#outline = undefined;
        if (this.#isPrinting) return;
        this.#isTyped = true;
        this.#schedule();
      }),
      view.onDidCompositionStart(() => {
        this.#isComposing = true;
      }),
      view.onDidCompositionEnd(() => {
        this.#isComposing = false;
        this.#schedule();
      }),
      view.onDidBlurEditorText(() => this.settle()),
    ];
    this.#stops = [
      ...listeners.map((listener) => () => listener.dispose()),
      onEdit(() => this.#schedule()),
    ];
    this.#isTyped = this.#draft !== undefined;
    this.settle();
  }

  get outline() {
    this.#outline ??= new Outline(this.model.getValue(), this.target);
    return this.#outline;
  }

  #schedule() {
    clearTimeout(this.#timer);
    const wait = Math.min(LONGEST_WAIT_MS, this.model.getValueLength() / CHARACTERS_PER_MS);
    this.#timer = setTimeout(() => this.#isComposing || this.settle(), wait);
  }

  /** Takes what was typed into the document if it can go there, and shows what changed elsewhere. */
  settle() {
    if (!this.isOpen) return;
    clearTimeout(this.#timer);
    this.#scenario = getProject().scenario;
    if (this.#isTyped) this.#read();
    const value = valueFor(this.#scenario, this.target);
    const isBehind = !sameJson(value, this.#base);
    if (isBehind && !this.#draft && value !== undefined) this.#print(value);
    this.state.setState(({ settlements }) => ({
      isBehind: isBehind && this.#draft !== undefined,
      settlements: settlements + 1,
    }));
  }

  #print(value: unknown) {
    this.#base = value;
    this.#isPrinting = true;
    replaceText(this.model, printJson(value));
    this.#isPrinting = false;
  }

  #read() {
    this.#isTyped = false;
    try {
      this.#apply(readTarget(this.model.getValue(), this.target));
      this.#keep(false);
      this.state.setState({ fault: undefined });
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      this.#keep(true);
      this.state.setState({ fault: error.data });
    }
  }

  #apply(typed: unknown) {
    const { target } = this;
    const current = valueFor(this.#scenario, target);
    const { value, conflicts } = sameJson(current, this.#base)
      ? { value: typed, conflicts: 0 }
      : mergeTyped(target, this.#base, typed, current);
    this.#base = typed;
    if (sameJson(value, current)) return;
    const scenario = withValue(this.#scenario, target, value);
    edit(t("edit"), (draft) => Object.assign(draft, { scenario }), { mergeKey: this.model.id });
    this.#scenario = getProject().scenario;
    if (conflicts > 0) toast(t("overrode", { count: conflicts }));
  }

  #keep(isUnfinished: boolean) {
    const { target } = this;
    const id =
      target.index === undefined ? undefined : textField(valueFor(this.#scenario, target), "id");
    const name = targetName(this.#scenario, target);
    const draft = isUnfinished
      ? { ...target, id, name, text: this.model.getValue(), base: this.#base }
      : undefined;
    replaceDraft(this.#draftsKey, this.#draft, draft);
    this.#draft = draft;
  }

  discardDraft() {
    this.#isTyped = false;
    this.#keep(false);
    this.#print(valueFor(getProject().scenario, this.target));
    this.state.setState({ fault: undefined });
    this.settle();
  }

  dispose() {
    clearTimeout(this.#timer);
    for (const stop of this.#stops) stop();
    // After an edit elsewhere the position may hold another record, so the text is not applied there.
    if (this.#isTyped && this.#scenario === getProject().scenario) this.#read();
    else if (this.#isTyped || this.#draft) this.#keep(true);
    sealUndoStep();
    this.isOpen = false;
    this.model.setValue("");
  }
}

/** Tells the JSON service which schema applies. */
export const modelPath = ({ table, index }: Target) =>
  `casewright://source/${index === undefined ? "all" : "one"}/${table}.json`;
