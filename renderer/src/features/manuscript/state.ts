import type { Sentence } from "@casewright/engine/prose";
import type { Remark } from "@casewright/engine/remarks";
import type { Address } from "@casewright/schemas";
import type { EditorState } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { Cursor } from "../../parts/fields";
import { projectStore } from "../../workbench";
import type { Quote } from "./prose/codec";

/** The text that the author is in, or was in last. */
export interface Caret {
  view: EditorView;
  state: EditorState;
  of: Cursor<string>;
  hasFocus: boolean;
  hasCues: boolean;
  /** An `@` has just been typed. */
  mentions: boolean;
}

/** What the page scrolls to. Its words are lit up, or else selected. */
export interface Spot {
  at: Address;
  quote?: Quote;
  selects?: boolean;
}

interface Manuscript {
  /** Until one is chosen, it is the review if there is one. */
  tab?: "contents" | "review";
  caret?: Caret;
  spot?: Spot;
  /** What is being looked for. */
  query: string;
  /** The position of the first section in sight. */
  top: number;
  /** The position of the review's current step. */
  step: number;
}

export const useManuscript = projectStore<Manuscript>(() => ({ query: "", top: 0, step: 0 }));

export const showSpot = (spot: Spot | undefined) => useManuscript.setState({ spot });

export function putOutSpot(): void {
  if (useManuscript.getState().spot) showSpot(undefined);
}

export interface Finding {
  remark: Remark;
  detail?: Sentence;
}

/** The solver's verdict in a line, and what it says of each section. */
export const useFindings = projectStore<{ summary?: Remark; bySection?: Map<string, Finding[]> }>(
  () => ({}),
);
