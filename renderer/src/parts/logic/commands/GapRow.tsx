import type { Sentence } from "@casewright/engine/prose";
import type { Path } from "@casewright/schemas";
import type { ClipboardEvent, CSSProperties } from "react";
import { asOneStep } from "../../../workbench";
import { SentenceText } from "../../pickers";
import { Composer } from "../composer/Composer";
import { useT } from "../messages";
import { commandsFromText } from "./clipboard";
import { useDrop } from "./drop";
import { commandRecipes } from "./forms";
import { leftCommands, withTyped } from "./typed";
import { stopProps, type Tree } from "./useTree";

export const indent = (depth: number) => ({ "--depth": depth }) as CSSProperties;

interface GapProps {
  tree: Tree;
  gap: Path;
  depth: number;
  /** An empty branch has its heading on the same line. */
  heading?: Sentence;
  /** Between two commands, it lasts only while it is typed in. */
  passing?: boolean;
}

/** The line at which commands and dialogue are typed. */
export function GapRow({ tree, gap, depth, heading, passing }: GapProps) {
  const t = useT();
  const event = tree.event;
  const isMain = gap.length === 1;
  const onPasteCapture = (paste: ClipboardEvent) => {
    const text = paste.clipboardData.getData("text/plain");
    if (!commandsFromText(text)) return;
    paste.preventDefault();
    tree.paste(gap, text);
  };
  const onLeave = (text: string, begun?: string) => {
    if (text) asOneStep(() => tree.keep(gap, leftCommands(text, begun, event)));
    return text !== "";
  };
  return (
    <div
      role="treeitem"
      tabIndex={-1}
      aria-level={depth + 1}
      aria-selected={false}
      aria-label={t("addCommand")}
      className="command-line command-gap"
      style={indent(depth)}
      data-needs-enter
      data-main={isMain || undefined}
      onPasteCapture={onPasteCapture}
      onFocus={tree.clearSelection}
      onBlur={({ currentTarget }) =>
        passing && !currentTarget.querySelector("textarea")?.value && tree.stopTyping()
      }
      {...stopProps("gap", gap)}
      {...useDrop(tree, { above: gap })}
    >
      {heading && (
        <span className="command-heading">
          <SentenceText sentence={heading} />
        </span>
      )}
      <Composer
        label={t("addCommand")}
        placeholder={isMain || passing ? t("typeCommand") : t("typeHere")}
        tabIndex={isMain ? 0 : -1}
        recipes={commandRecipes(event)}
        onInsert={(command, opens) => tree.insert(gap, [command], opens)}
        widen={(text, found) => withTyped(text, event, found, (all) => tree.insert(gap, all))}
        onLeave={onLeave}
      />
    </div>
  );
}

export function HeadingRow({ tree, gap, depth, heading = [] }: GapProps) {
  return (
    <div
      role="treeitem"
      tabIndex={-1}
      aria-level={depth + 1}
      aria-selected={false}
      className="command-line"
      style={indent(depth)}
      {...useDrop(tree, { below: gap })}
    >
      <span className="command-heading">
        <SentenceText sentence={heading} />
      </span>
    </div>
  );
}
