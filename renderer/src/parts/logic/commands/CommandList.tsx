import { effectBranches, type Sentence } from "@casewright/engine/prose";
import type { Effect, Path } from "@casewright/schemas";
import { Fragment, type KeyboardEvent, type ReactNode, useEffect } from "react";
import { isComposing, matchesKeys } from "../../../ui";
import { useShortcutHelp, useVoice } from "../../../workbench";
import { FieldGroup, type FieldOf, listAt, pathKey, samePath, useEntryKeys } from "../../fields";
import { useT } from "../messages";
import { rowActions } from "./actions";
import { CommandRow } from "./CommandRow";
import { GapRow, HeadingRow } from "./GapRow";
import { focusStop, type Tree, useTree } from "./useTree";
import "../logic.css";
import "./commands.css";

interface ListProps {
  tree: Tree;
  list: Path;
  depth: number;
  heading?: Sentence;
}

function Rows({ tree, list, depth, heading }: ListProps): ReactNode {
  const voice = useVoice();
  const commands = listAt(tree.root, list);
  const keys = useEntryKeys(commands);
  const end = [...list, commands.length];
  if (heading && commands.length === 0) return <GapRow {...{ tree, depth, heading }} gap={end} />;

  const inner = heading ? depth + 1 : depth;
  return (
    <>
      {heading && <HeadingRow {...{ tree, depth, heading }} gap={[...list, 0]} />}
      {[...commands.entries()].map(([index, command]) => {
        const path = [...list, index];
        const branches = effectBranches(voice, command as Effect);
        return (
          <Fragment key={keys[index]}>
            {tree.typingAt && samePath(tree.typingAt, path) && (
              <GapRow tree={tree} gap={path} depth={inner} passing />
            )}
            <CommandRow {...{ tree, path, branches }} depth={inner} />
            {!tree.isCollapsed(command) &&
              branches.map(({ label, path: branch }) => (
                <Rows
                  key={pathKey(branch)}
                  tree={tree}
                  list={[...path, ...branch]}
                  // "Otherwise" lines up with its "if"; other headings stand under their command.
                  depth={branches[0]?.label.length === 0 && label.length > 0 ? inner : inner + 1}
                  heading={label.length > 0 ? label : undefined}
                />
              ))}
          </Fragment>
        );
      })}
      <GapRow tree={tree} gap={end} depth={inner} />
    </>
  );
}

/** Up and down walk the commands and the empty lines; with Shift they select commands. */
function walk(tree: Tree, event: KeyboardEvent): void {
  const { target, currentTarget, nativeEvent, shiftKey } = event;
  const keys = ["up", "down", "shift+up", "shift+down"];
  if (event.defaultPrevented || isComposing(event) || !matchesKeys(nativeEvent, keys)) return;
  const isEmptyLine = target instanceof HTMLTextAreaElement && target.value === "";
  const here = isEmptyLine ? target.closest(".command-gap") : target;
  const stops = [
    ...currentTarget.querySelectorAll<HTMLElement>(shiftKey ? ".command" : "[data-stop]"),
  ];
  const position = here instanceof HTMLElement ? stops.indexOf(here) : -1;
  if (position < 0) return;
  event.preventDefault();
  const next = stops[position + (event.key === "ArrowUp" ? -1 : 1)];
  const command = /^command(.*)/.exec(next?.dataset.stop ?? "")?.[1];
  if (command === undefined) focusStop(next);
  else if (shiftKey) tree.extendTo(JSON.parse(command));
  else tree.select([JSON.parse(command)]);
}

/** A list of effects as rows of sentences. */
export function CommandList(field: FieldOf<Effect[]>) {
  const t = useT();
  const tree = useTree(field.of, field.required ?? false);
  useShortcutHelp(
    t("commands"),
    rowActions(tree, []).flatMap(({ keys, label }) => (keys ? { keys, label } : [])),
  );

  // A row is not editable, so the browser aims its paste event at the page instead.
  useEffect(() => {
    const paste = (event: ClipboardEvent) => {
      const row = document.activeElement;
      if (event.defaultPrevented || !row?.matches(".command")) return;
      if (!tree.element.current?.contains(row)) return;
      event.preventDefault();
      tree.paste(tree.afterSelection(), event.clipboardData?.getData("text/plain") ?? "");
    };
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  });

  return (
    <FieldGroup {...field}>
      <div
        role="tree"
        className="commands"
        aria-label={field.label}
        aria-multiselectable
        ref={tree.element}
        onClick={({ target, currentTarget }) =>
          target === currentTarget && tree.typeAt([tree.root.length])
        }
        onKeyDown={(event) => walk(tree, event)}
      >
        <Rows tree={tree} list={[]} depth={0} />
      </div>
    </FieldGroup>
  );
}
