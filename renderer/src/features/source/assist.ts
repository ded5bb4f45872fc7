/** Completion, hover and jumps in the source text. */
import { recordsByName } from "@casewright/engine/analysis";
import { findRecord } from "@casewright/engine/draft";
import { kindName, recordName } from "@casewright/engine/prose";
import type { Address } from "@casewright/schemas";
import type { IDisposable, IPosition, languages } from "monaco-editor/editor";
import type { Mounted } from "../../parts/json-editor/monaco/CodeEditor";
import { rangeOf } from "../../parts/json-editor/monaco/model";
import { bestMatches, type Scorer } from "../../parts/pickers";
import { askRenameId } from "../../parts/records";
import { getProject, getVoice, reveal, textField } from "../../workbench";
import type { SourceBuffer } from "./buffer";
import { t } from "./messages";
import { candidatesFor, isBuiltIn, type Mention, mentionAt, sentenceAt } from "./text/references";

const MOST_SUGGESTIONS = 100;

function inspect(buffer: SourceBuffer, position: IPosition) {
  const offset = buffer.model.getOffsetAt(position);
  const spot = buffer.outline.spotAt(offset);
  return { offset, spot, mention: spot && mentionAt(buffer.outline.text, offset, spot) };
}

function definitionOf({ id, role }: Mention): Address | undefined {
  const { scenario } = getProject();
  const named = role === "name" ? recordsByName(scenario, new Set([id])).get(id)?.[0] : undefined;
  const found = named ?? findRecord(scenario, id);
  return found && { table: found.table, index: found.index, path: [] };
}

/** Authors' text is shown as text, never as Markdown. */
const plain = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, "\\$&").replace(/\s+/g, " ");

function describeMention(mention: Mention): string | undefined {
  const at = definitionOf(mention);
  if (!at) return isBuiltIn(mention) ? undefined : t("undeclared");
  const { scenario, language } = getVoice();
  const record = findRecord(scenario, mention.id)?.record;
  const about = textField(record, "description") ?? textField(record, "text") ?? "";
  const name = plain(recordName(getVoice(), at.table, at.index).trim());
  return [
    `${kindName(at.table, language)} **${name}**`,
    plain(about.slice(0, 200)),
    `*${t("goHint")}*`,
  ]
    .filter(Boolean)
    .join("\n\n");
}

export function assist(
  { monaco, view }: Mounted,
  buffer: SourceBuffer,
  matcher: (query: string) => Scorer,
  label: typeof t,
): IDisposable[] {
  const { model } = buffer;

  const completion: languages.CompletionItemProvider = {
    triggerCharacters: ['"', ":", "{"],
    provideCompletionItems(asked, position) {
      const { offset, mention } = asked === model ? inspect(buffer, position) : {};
      if (!mention) return undefined;
      const typed = buffer.outline.text.slice(mention.start, offset);
      const score = matcher(typed);
      const matches = bestMatches(candidatesFor(getVoice(), mention), ({ name, insert }) =>
        Math.max(score(name), score(insert)),
      );
      const suggestions = matches
        .slice(0, MOST_SUGGESTIONS)
        .map(({ name, insert, kind }, rank) => ({
          label: {
            label: name,
            detail: insert === name ? undefined : `  ${insert}`,
            description: kind,
          },
          kind: monaco.languages.CompletionItemKind.Reference,
          insertText: JSON.stringify(insert).slice(1, -1),
          range: rangeOf(model, mention),
          // The matching, pinyin included, is done: Monaco must neither drop nor reorder.
          filterText: typed,
          sortText: String(rank).padStart(3, "0"),
        }));
      return { suggestions, incomplete: true };
    },
  };

  const hover: languages.HoverProvider = {
    provideHover(asked, position) {
      const { spot, mention } = asked === model ? inspect(buffer, position) : {};
      const sentence = spot && sentenceAt(getVoice(), spot);
      const parts = [sentence && plain(sentence), mention && describeMention(mention)];
      return {
        contents: parts.flatMap((value) => (value ? [{ value }] : [])),
        range: mention && rangeOf(model, mention),
      };
    },
  };

  function definitionAt(position: IPosition | null) {
    buffer.settle();
    const { spot, mention } = position ? inspect(buffer, position) : {};
    if (mention) return definitionOf(mention);
    const isOwnId = spot?.at.path.join() === "id" && !buffer.state.getState().fault;
    return isOwnId ? { ...spot.at, path: [] } : undefined;
  }

  function goTo(position: IPosition | null) {
    const at = definitionAt(position);
    if (at) reveal(at, { view: "source", focus: false });
  }

  const { KeyCode } = monaco;
  return [
    monaco.languages.registerCompletionItemProvider("json", completion),
    monaco.languages.registerHoverProvider("json", hover),
    view.addAction({
      id: "go-to-record",
      label: label("goTo"),
      keybindings: [KeyCode.F12],
      contextMenuGroupId: "navigation",
      run: () => goTo(view.getPosition()),
    }),
    view.addAction({
      id: "rename-id",
      label: label("rename"),
      keybindings: [KeyCode.F2],
      contextMenuGroupId: "navigation",
      run() {
        const at = definitionAt(view.getPosition());
        if (at && at.table !== "head") askRenameId({ table: at.table, index: at.index });
      },
    }),
    view.onMouseUp(({ event, target }) => {
      if (event.leftButton && (event.ctrlKey || event.metaKey)) goTo(target.position);
    }),
  ];
}
