import { describeEffect, type EffectBranch, plainText } from "@casewright/engine/prose";
import { type Effect, type Path, tagEffect } from "@casewright/schemas";
import { ChevronRight, Diamond, Pencil, Plus, X } from "lucide-react";
import type { KeyboardEvent, MouseEvent } from "react";
import { ContextMenu, IconButton, matchesKeys } from "../../../ui";
import { useVoice } from "../../../workbench";
import { Thumbnail } from "../../assets";
import { anchor, Problems, samePath } from "../../fields";
import { SentenceText } from "../../pickers";
import { ProblemMark } from "../../problems";
import { gapAfter, isInside } from "../command-tree";
import type { FormSpec } from "../composer/recipe";
import { Chances } from "../fields/CheckFields";
import { InlineEditor } from "../InlineEditor";
import { useT } from "../messages";
import { rowActions } from "./actions";
import { dragProps, useDrop } from "./drop";
import { COMMAND_FORMS } from "./forms";
import { indent } from "./GapRow";
import { stopProps, type Tree } from "./useTree";

interface CommandRowProps {
  tree: Tree;
  path: Path;
  depth: number;
  branches: EffectBranch[];
}

const isOnLine = ({ target }: MouseEvent) =>
  target instanceof Element && target.closest(".command-line") && !target.closest("button");

export function CommandRow({ tree, path, depth, branches }: CommandRowProps) {
  const t = useT();
  const of = tree.of.into<Effect>(path);
  const sentence = describeEffect(useVoice(), of.value as Effect);
  const kind = tagEffect(of.value)?.kind;
  const form = kind && (COMMAND_FORMS[kind] as FormSpec<Effect>);
  const isSelected = tree.isSelected(path);
  const isOpen = form && tree.editing && samePath(tree.editing.path, path);
  const isTabStop = samePath(tree.selected.at(-1) ?? [0], path);
  const [firstBranch] = branches;
  const expanded = firstBranch && !tree.isCollapsed(of.value);
  const picture = of.into<string>([kind === "say" ? "image" : "show"]);
  const drop = useDrop(tree, {
    above: path,
    below: expanded ? [...path, ...firstBranch.path, 0] : gapAfter(path),
    onPicture: kind === "say" || kind === "show" ? (asset) => picture.set(asset) : undefined,
  });

  const onClick = (event: MouseEvent) => {
    if (!isOnLine(event)) return;
    if (event.shiftKey) tree.extendTo(path);
    else if (event.ctrlKey || event.metaKey) tree.toggleSelected(path);
    // The first half of a double click may have opened it already.
    else if (event.detail > 1) tree.toggleEditor(path, false);
    else if (isSelected && tree.selected.length === 1) tree.toggleEditor(path);
    else tree.select([path]);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== event.currentTarget) return;
    const pressed = (keys: string | readonly string[] = []) => matchesKeys(event.nativeEvent, keys);
    const action = rowActions(tree, path).find(({ keys }) => pressed(keys));
    if (action) action.run();
    else if (firstBranch && pressed(["left", "right"])) tree.setCollapsed(path, pressed("left"));
    else return;
    event.preventDefault();
  };
  const tool = (icon: typeof X, label: string, run: () => void) => (
    <IconButton {...{ icon, label }} size="sm" tabIndex={-1} onClick={run} />
  );

  return (
    <div
      role="treeitem"
      className="command"
      style={indent(depth)}
      data-kind={kind}
      aria-label={plainText(sentence)}
      aria-level={depth + 1}
      aria-selected={isSelected}
      aria-expanded={expanded}
      tabIndex={isTabStop ? 0 : -1}
      onClick={onClick}
      onMouseDown={(event) => event.detail > 1 && isOnLine(event) && event.preventDefault()}
      onKeyDown={onKeyDown}
      onKeyUp={({ target, currentTarget }) =>
        target === currentTarget && tree.selected.length === 0 && tree.select([path])
      }
      {...stopProps("command", path)}
      {...(!isOpen && anchor(of))}
    >
      <ContextMenu items={() => rowActions(tree, path)}>
        <div
          className="command-line logic-line"
          onContextMenuCapture={() => isSelected || tree.select([path])}
          {...dragProps(tree, path)}
          {...drop}
        >
          {firstBranch ? (
            <span className="command-fold">
              {tool(ChevronRight, t(expanded ? "collapse" : "expand"), () =>
                tree.setCollapsed(path, Boolean(expanded)),
              )}
            </span>
          ) : (
            <Diamond className="command-bullet" size={8} />
          )}
          <span className="logic-sentence">
            <SentenceText sentence={sentence} />
            {kind === "check" && !isOpen && <Chances of={of.into(["check"])} brief />}
            {expanded === false && <ProblemMark {...of.at} />}
          </span>
          {picture.text && <Thumbnail asset={picture.text} />}
          <span className="command-tools">
            {form && tool(Pencil, t("edit"), () => tree.toggleEditor(path))}
            {tool(Plus, t("insertBelow"), () => tree.typeAt(gapAfter(path)))}
            {tool(X, t("delete"), () => tree.remove([path]))}
          </span>
        </div>
      </ContextMenu>
      {isOpen ? (
        <div {...anchor(of)}>
          <InlineEditor
            label={t("command")}
            takesFocus={tree.editing?.takesFocus ?? false}
            onClose={() => tree.toggleEditor(path)}
          >
            <form.Fields of={of} />
          </InlineEditor>
        </div>
      ) : (
        <Problems
          at={of.at}
          except={(rest) => branches.some((branch) => isInside(rest, branch.path))}
        />
      )}
    </div>
  );
}
