import { kindName } from "@casewright/engine/prose";
import type { StoryNode } from "@casewright/engine/story";
import type { NodeProps } from "@xyflow/react";
import { Trophy } from "lucide-react";
import { type CSSProperties, createContext, memo, use } from "react";
import { useLanguage } from "../../i18n";
import { usePictureDrop } from "../../parts/assets";
import { Shading, useShading } from "../../parts/board";
import { ProblemMark } from "../../parts/problems";
import { TableIcon } from "../../ui";
import { recordTitle, useDocument } from "../../workbench";
import { type Story, useVerdict } from "./derive";
import { useT } from "./messages";
import type { Emphasis } from "./paint-story";
import { Verdict } from "./Verdict";

export const StoryContext = createContext<{ story: Story; emphasis: Emphasis } | null>(null);

export function StoryCardNode({ id }: NodeProps) {
  const context = use(StoryContext);
  const number = context?.story.numbers.get(id);
  const node = context?.story.nodes[number ?? -1];
  if (!context || !node || number === undefined) return null;
  const { current, lit } = context.emphasis;
  return (
    <StoryCard {...node} selected={current === number} dim={lit?.nodes.has(number) === false} />
  );
}

const StoryCard = memo((props: StoryNode & { selected: boolean; dim: boolean }) => {
  const { table, index, junction, selected, dim } = props;
  const t = useT();
  const language = useLanguage();
  const title = useDocument(({ scenario }) => recordTitle({ scenario, language }, table, index));
  const wins = useDocument(({ scenario }) => table === "endings" && scenario.endings?.[index]?.win);
  const shading = useShading(useDocument(({ scenario }) => scenario[table]?.[index]?.id));
  const pictureDrop = usePictureDrop({ table, index });
  const verdict = useVerdict(table === "facts" ? index : undefined);

  return (
    <article
      className="board-card story-card"
      style={{ "--tint": wins ? "var(--success)" : `var(--table-${table})` } as CSSProperties}
      aria-label={title}
      aria-current={selected || undefined}
      data-table={junction ? "junction" : table}
      data-dim={dim || undefined}
      data-shading={shading}
      data-tip={title}
      {...pictureDrop}
    >
      <div className="board-tags">
        <Shading shading={shading} />
      </div>
      <div className="story-card-kind">
        {wins ? <Trophy size={13} /> : <TableIcon table={table} size={13} />}
        {!junction && (wins ? t("win") : kindName(table, language))}
        <span className="spacer" />
        {verdict && verdict !== "free" && <Verdict verdict={verdict} />}
        <ProblemMark table={table} index={index} />
      </div>
      <div className="story-card-title truncate">{title}</div>
    </article>
  );
});
