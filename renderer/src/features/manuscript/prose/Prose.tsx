import { linkedAsset } from "@casewright/engine/markdown";
import { gapCursor } from "prosemirror-gapcursor";
import type { Node } from "prosemirror-model";
import { EditorState, Selection, TextSelection, type Transaction } from "prosemirror-state";
import { tableEditing } from "prosemirror-tables";
import { type EditorProps, EditorView } from "prosemirror-view";
import { useEffectEvent, useLayoutEffect, useRef } from "react";
import { anchor, type Cursor } from "../../../parts/fields";
import { matchesKeys } from "../../../ui";
import { assetUrl, fieldKey, REDO_KEYS, redo, revealId, UNDO_KEYS, undo } from "../../../workbench";
import { KEYS } from "../keys";
import { putOutSpot, useManuscript } from "../state";
import { findQuote, readPlain, write } from "./codec";
import { plainKeys, richKeys } from "./commands";
import { decorator, MAPPINGS } from "./decorations";
import { insertPictures, pasteFromOutside } from "./paste";
import { readMarkdown } from "./read";
import { ENTER } from "./stops";
import "prosemirror-view/style/prosemirror.css";
import "prosemirror-gapcursor/style/gapcursor.css";
import "./prose.css";

interface ProseProps {
  of: Cursor<string>;
  label: string;
  placeholder?: string;
  /** Markdown, as keeper's prose is; what players read is plain. */
  rich?: boolean;
  /** Emptying it leaves an empty text, instead of removing the field. */
  required?: boolean;
  /** The rolls that are actions already, a line for each. Without it, no check in the text is marked. */
  rolls?: string;
}

const WINDOW_KEYS = [UNDO_KEYS, ...REDO_KEYS, KEYS.cue, KEYS.moveUp, KEYS.moveDown];

const RICH_PROPS: EditorProps = {
  nodeViews: {
    picture({ attrs }) {
      const asset = linkedAsset(attrs.href);
      return {
        dom: Object.assign(new Image(), { alt: attrs.label }, asset && { src: assetUrl(asset) }),
      };
    },
  },
  handleClickOn(_view, _position, node, _start, _event, direct) {
    if (direct && node.type.name === "link") revealId(node.attrs.id);
    return false;
  },
  handlePaste: pasteFromOutside,
  handleDrop(view, event) {
    const pictures = [...(event.dataTransfer?.files ?? [])].filter(({ type }) =>
      type.startsWith("image/"),
    );
    const place = view.posAtCoords({ left: event.clientX, top: event.clientY });
    if (pictures.length === 0 || !place) return false;
    view.dispatch(
      view.state.tr.setSelection(TextSelection.near(view.state.doc.resolve(place.pos))),
    );
    void insertPictures(view, pictures);
    return true;
  },
};

/** Changes only what differs, and leaves the caret there, as an author expects of undo. */
function changeTo(state: EditorState, doc: Node): Transaction {
  const from = state.doc.content.findDiffStart(doc.content);
  const ends = state.doc.content.findDiffEnd(doc.content);
  const change = state.tr.replaceWith(0, state.doc.content.size, doc.content);
  const caret =
    from === null || !ends
      ? state.selection.from
      : ends.b + Math.max(0, from - Math.min(ends.a, ends.b));
  return change.setSelection(
    TextSelection.near(change.doc.resolve(Math.min(caret, doc.content.size)), -1),
  );
}

/** A text field of the document, edited as it reads. It keeps no history: undo is the document's. */
export function Prose({ of, label, placeholder, rich, required, rolls }: ProseProps) {
  const element = useRef<HTMLDivElement>(null);
  const editor = useRef<{ view: EditorView; text: string }>(undefined);
  const text = of.text ?? "";
  const key = fieldKey(of.at);
  const spot = useManuscript(({ spot }) => (spot && fieldKey(spot.at) === key ? spot : undefined));
  const query = useManuscript(({ query }) => query);
  const read = (before?: Node) => (rich ? readMarkdown(text, before) : readPlain(text));

  const announce = useEffectEvent((view: EditorView, mentions = false) =>
    useManuscript.setState({
      caret: {
        view,
        state: view.state,
        of,
        hasFocus: view.hasFocus(),
        hasCues: rolls !== undefined,
        mentions,
      },
    }),
  );

  const save = useEffectEvent(() => {
    const { current } = editor;
    // Half-composed pinyin is no text yet.
    if (!current || current.view.composing) return;
    const written = write(current.view.state.doc);
    if (written === current.text) return;
    current.text = written;
    of.type(written || required ? written : undefined);
  });

  const open = useEffectEvent((mount: HTMLElement) => {
    let isEdited = false;
    const settle = () => {
      if (isEdited) save();
    };
    const plugins = rich ? [gapCursor(), tableEditing(), ...richKeys()] : plainKeys();
    const view: EditorView = new EditorView(
      { mount },
      {
        ...(rich && RICH_PROPS),
        state: EditorState.create({ doc: read(), plugins }),
        scrollMargin: 64,
        scrollThreshold: 16,
        dispatchTransaction(change) {
          const before = view.state.doc.content.size;
          if (change.docChanged) MAPPINGS.set(change.doc, change.mapping);
          view.updateState(view.state.apply(change));
          isEdited ||= change.docChanged;
          if (change.docChanged) save();
          if (change.docChanged || change.getMeta("pointer")) putOutSpot();
          const { $from } = view.state.selection;
          const typedAt =
            view.state.doc.content.size === before + 1 &&
            /(^|[^a-z\d])[@＠]$/i.test($from.nodeBefore?.text ?? "");
          if (view.hasFocus()) announce(view, Boolean(rich && typedAt));
        },
        handleDOMEvents: {
          // The editor would swallow these, though it does nothing with them.
          keydown: (_, event) => matchesKeys(event, WINDOW_KEYS),
          focus: () => announce(view),
          blur() {
            settle();
            const { caret } = useManuscript.getState();
            if (caret?.view === view && !caret.mentions) announce(view);
          },
          compositionend: () => void setTimeout(settle),
          click: (_, event) => event.preventDefault(),
          beforeinput(_, event) {
            if (!event.inputType.startsWith("history")) return;
            event.preventDefault();
            (event.inputType === "historyUndo" ? undo : redo)();
          },
        },
      },
    );
    // Before each commit React would walk the whole text to note the selection, which the editor keeps itself.
    Object.defineProperty(mount, "contentEditable", { value: "inherit", configurable: true });
    editor.current = { view, text };
    mount.addEventListener(ENTER, ({ detail }: CustomEventInit<"start" | "end">) => {
      const { doc, tr } = view.state;
      view.focus();
      view.dispatch(
        tr.setSelection(Selection[detail === "end" ? "atEnd" : "atStart"](doc)).scrollIntoView(),
      );
    });
    return () => {
      editor.current = undefined;
      if (useManuscript.getState().caret?.view === view)
        useManuscript.setState({ caret: undefined });
      view.destroy();
    };
  });
  useLayoutEffect(() => open(element.current as HTMLElement), []);

  const follow = useEffectEvent((text: string) => {
    const { current } = editor;
    if (!current || text === current.text) return;
    const { view } = current;
    current.text = text;
    const change = changeTo(view.state, read(view.state.doc));
    view.updateState(view.state.apply(view.hasFocus() ? change.scrollIntoView() : change));
    if (useManuscript.getState().caret?.view === view) announce(view);
  });
  useLayoutEffect(() => follow(text), [text]);

  useLayoutEffect(() => {
    editor.current?.view.setProps({
      attributes: {
        role: "textbox",
        "aria-multiline": "true",
        "aria-label": label,
        spellcheck: "false",
        class: rich ? "prose" : "prose prose-plain",
        "data-stop": "",
      },
      decorations: decorator({ rolls, query, placeholder, spot: spot?.quote }),
    });
  }, [label, placeholder, rich, rolls, query, spot]);

  useLayoutEffect(() => {
    const view = editor.current?.view;
    const range = spot?.selects && spot.quote && view && findQuote(view.state.doc, spot.quote);
    if (!view || !range) return;
    view.focus();
    view.dispatch(
      view.state.tr.setSelection(TextSelection.create(view.state.doc, range.from, range.to)),
    );
  }, [spot]);

  return <div ref={element} {...anchor(of)} />;
}
