import {
  baseKeymap,
  chainCommands,
  lift,
  setBlockType,
  toggleMark,
  wrapIn,
} from "prosemirror-commands";
import {
  inputRules,
  textblockTypeInputRule,
  undoInputRule,
  wrappingInputRule,
} from "prosemirror-inputrules";
import { keymap } from "prosemirror-keymap";
import type { Node, NodeType } from "prosemirror-model";
import { liftListItem, sinkListItem, splitListItem, wrapInList } from "prosemirror-schema-list";
import { type Command, type EditorState, Selection, TextSelection } from "prosemirror-state";
import { addRowAfter, goToNextCell, isInTable } from "prosemirror-tables";
import { RICH } from "./schema";
import { goToStop } from "./stops";

const { nodes, marks } = RICH;

const isIn = ({ selection: { $from } }: EditorState, type: NodeType) =>
  Array.from({ length: $from.depth + 1 }, (_, depth) => $from.node(depth).type).includes(type);

const toggle =
  (type: NodeType, on: Command, off: Command): Command =>
  (state, dispatch) =>
    (isIn(state, type) ? off : on)(state, dispatch);

const list = (type: NodeType) => toggle(type, wrapInList(type), liftListItem(nodes.item));

const insertTable: Command = (state, dispatch) => {
  if (isInTable(state)) return false;
  const thrice = (type: NodeType, content?: Node[]) =>
    Array(3).fill(type.createAndFill(null, content));
  const table = nodes.table.create(null, thrice(nodes.table_row, thrice(nodes.table_cell)));
  const change = state.tr.replaceSelectionWith(table);
  const start = change.doc.resolve(change.mapping.map(state.selection.from, -1));
  dispatch?.(change.setSelection(TextSelection.near(change.doc.resolve(start.pos + 1))));
  return true;
};

export const FORMATS = {
  heading: toggle(nodes.heading, setBlockType(nodes.heading), setBlockType(nodes.paragraph)),
  bold: toggleMark(marks.strong),
  italic: toggleMark(marks.em),
  bullets: list(nodes.bullets),
  numbers: list(nodes.numbers),
  quote: toggle(nodes.quote, wrapIn(nodes.quote), lift),
  table: insertTable,
};

/** Those that hold where the selection begins. */
export function formatsAt(state: EditorState): string[] {
  const { $from, empty } = state.selection;
  const here = state.storedMarks ?? (empty ? $from.marks() : ($from.nodeAfter?.marks ?? []));
  const blocks = ["heading", "bullets", "numbers", "quote", "table"] as const;
  return [
    ...blocks.filter((name) => isIn(state, nodes[name])),
    ...(marks.strong.isInSet(here) ? ["bold"] : []),
    ...(marks.em.isInSet(here) ? ["italic"] : []),
  ];
}

/** After the last cell comes a new row. */
const nextCell: Command = (state, dispatch, view) =>
  goToNextCell(1)(state, dispatch) ||
  (addRowAfter(state, dispatch) && goToNextCell(1)(view?.state ?? state, dispatch));

const breakLine: Command = (state, dispatch) => {
  dispatch?.(state.tr.replaceSelectionWith(nodes.lineBreak.create()).scrollIntoView());
  return true;
};

/** At a field's edge the arrows go on into the next, as if the page were one text. */
const leave =
  (way: "up" | "down" | "left" | "right"): Command =>
  ({ selection, doc }, _dispatch, view) => {
    const onward = way === "down" || way === "right";
    const edge = onward ? Selection.atEnd(doc) : Selection.atStart(doc);
    const isAtEdge =
      selection.empty && selection.$from.sameParent(edge.$from) && view?.endOfTextblock(way);
    return Boolean(view && isAtEdge && goToStop(view.dom, onward ? 1 : -1));
  };

const backToReview: Command = () => {
  document.querySelector<HTMLElement>(".review")?.focus();
  return false;
};

const WAYS_OUT = {
  Escape: backToReview,
  ArrowUp: leave("up"),
  ArrowDown: leave("down"),
  ArrowLeft: leave("left"),
  ArrowRight: leave("right"),
};

export const plainKeys = () => [
  keymap({ ...baseKeymap, ...WAYS_OUT, "Shift-Enter": baseKeymap.Enter as Command }),
];

export const richKeys = () => [
  inputRules({
    rules: [
      textblockTypeInputRule(/^(#{1,4}) $/, nodes.heading, ([, hashes = ""]) => ({
        // The two highest levels are the book's own.
        level: Math.max(3, hashes.length),
      })),
      wrappingInputRule(/^[-*] $/, nodes.bullets),
      wrappingInputRule(/^1\. $/, nodes.numbers),
      wrappingInputRule(/^[>》] $/, nodes.quote),
    ],
  }),
  keymap({
    "Mod-b": FORMATS.bold,
    "Mod-i": FORMATS.italic,
    Enter: chainCommands(nextCell, splitListItem(nodes.item)),
    "Shift-Enter": chainCommands(nextCell, breakLine),
    Tab: chainCommands(nextCell, sinkListItem(nodes.item)),
    "Shift-Tab": chainCommands(goToNextCell(-1), liftListItem(nodes.item)),
    Backspace: undoInputRule,
  }),
  keymap({ ...baseKeymap, ...WAYS_OUT }),
];
