/** What is done to the words at the caret. */
import {
  actionOfCue,
  addRoll,
  type Conversion,
  canConvert,
  isProse,
} from "@casewright/engine/manuscript";
import { type Address, within } from "@casewright/schemas";
import { type Command, TextSelection } from "prosemirror-state";
import { edit, getProject, reveal, sealUndoStep } from "../../../workbench";
import { convertPassage, currentSection, makeHeading, makeProse } from "../edits";
import { t } from "../messages";
import { passageOf, type Range, sentencesIn } from "../prose/codec";
import { type Cue, cuesIn } from "../prose/decorations";
import { type Caret, useManuscript } from "../state";

export const getCaret = () => useManuscript.getState().caret;

export function runCommand(command: Command): void {
  const view = getCaret()?.view;
  if (!view) return;
  sealUndoStep();
  view.focus();
  command(view.state, view.dispatch, view);
  sealUndoStep();
}

function lineAt({ state }: Caret): Range | undefined {
  const { $from } = state.selection;
  return $from.parent.isTextblock ? { from: $from.start(), to: $from.end() } : undefined;
}

const BY_SENTENCE: Conversion[] = ["secret", "clue", "success", "failure"];

/** With nothing selected, it is the sentence or the paragraph that the caret is in. */
function rangeFor(caret: Caret, kind: Conversion): Range | undefined {
  const { doc, selection } = caret.state;
  if (!selection.empty) {
    // A triple click reaches into the next paragraph.
    const { $from, $to } = selection;
    const overshoots = $to.parentOffset === 0 && !$to.sameParent($from);
    return {
      from: selection.from,
      to: overshoots ? TextSelection.near(doc.resolve($to.before()), -1).to : selection.to,
    };
  }
  if (!BY_SENTENCE.includes(kind)) return lineAt(caret);
  const sentences = sentencesIn(doc, selection);
  return sentences.find(({ to }) => selection.from <= to) ?? sentences.at(-1);
}

export function canMake(kind: Conversion): boolean {
  const caret = getCaret();
  return Boolean(caret && canConvert(caret.of.at, kind));
}

export function make(kind: Conversion): void {
  const caret = getCaret();
  const range = caret && rangeFor(caret, kind);
  const passage = range && passageOf(caret.state.doc, caret.of.at, range);
  if (!caret || !passage || !(passage.text || (kind === "handout" && passage.source))) return;
  runCommand(({ tr, selection }, dispatch) => {
    dispatch?.(tr.setSelection(TextSelection.near(selection.$to, -1)));
    return true;
  });
  convertPassage(passage, kind);
}

/** In a title it makes the section plain prose; in prose, it makes the line a scene. */
export function toggleScene(): void {
  const caret = getCaret();
  if (document.activeElement?.closest(".page-heading")) {
    const at = currentSection();
    if (at.table !== "head" && at.table !== "facts") makeProse(at);
  } else if (caret && isProse(caret.of.at)) {
    const range = lineAt(caret);
    const line = range && passageOf(caret.state.doc, caret.of.at, range);
    if (line?.text) makeHeading(line, "locations");
  }
}

export function cueAt(caret: Caret | undefined): Cue | undefined {
  if (!caret?.hasCues || !caret.state.selection.empty) return undefined;
  const { from: here } = caret.state.selection;
  return cuesIn(caret.state.doc).find(({ from, to }) => from <= here && here <= to);
}

export const actionOf = (at: Address, cue: Cue) =>
  actionOfCue(getProject().scenario, at, cue, cue.nth);

/** Makes the check or the loss at the caret an action, or opens the one that it is. */
export function takeCue(): void {
  const caret = getCaret();
  const cue = cueAt(caret);
  if (!caret || !cue) return;
  const { at } = caret.of;
  const made = actionOf(at, cue);
  if (made) reveal(made.path[0] === "actions" ? within(made, "text") : made);
  else edit(t(cue.check ? "makeCheck" : "makeLoss"), (draft) => addRoll(draft, at, cue));
}
