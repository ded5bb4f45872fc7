import { addTo } from "@casewright/engine/collections";
import type { Box } from "@casewright/engine/map";
import { recordName } from "@casewright/engine/prose";
import type { StoryNode, StoryTable } from "@casewright/engine/story";
import {
  cardsIn,
  type Frame,
  isDrawn,
  type Look,
  mayCross,
  OUTLINE_ZOOM,
  paintArrowhead,
  paintBlocks,
  paintCurves,
  paintHairs,
  paintOutline,
  prepareTitles,
} from "../../parts/board";
import { getVoice } from "../../workbench";
import type { Lineage, Story } from "./derive";

export interface Emphasis {
  current: number | undefined;
  lit: Lineage | undefined;
  unreachable: ReadonlySet<string> | undefined;
}

export function paintStory(frame: Frame, story: Story, emphasis: Emphasis): void {
  const { palette, view, zoom } = frame;
  const { nodes, edges, boxes } = story;
  if (zoom < OUTLINE_ZOOM) paintHairs(frame, boxes, edges);
  else paintEdges(frame, story, emphasis.lit);

  const voice = getVoice();
  const lookOf = (card: number): Look => {
    const { table, index, junction } = nodes[card] as StoryNode;
    const shaded = emphasis.unreachable?.has(voice.scenario[table]?.[index]?.id ?? "");
    const tint = junction ? undefined : palette[table as StoryTable];
    return { tint, selected: card === emphasis.current, shaded };
  };
  const cards = cardsIn(boxes, view).filter((card) => isDrawn(frame, boxes[card] as Box));
  if (zoom < OUTLINE_ZOOM) {
    paintBlocks(frame, boxes, cards, lookOf);
    return;
  }
  prepareTitles(frame);
  for (const card of cards) {
    const { table, index } = nodes[card] as StoryNode;
    paintOutline(frame, boxes[card] as Box, recordName(voice, table, index), lookOf(card));
  }
}

function paintEdges(
  frame: Frame,
  { edges, boxes, curvesOf }: Story,
  lit: Lineage | undefined,
): void {
  const { palette, view } = frame;
  const styled = new Map<string, number[]>();
  edges.forEach(({ from, to, via, blocks }, edge) => {
    if (!mayCross(view, boxes[from] as Box, boxes[to] as Box)) return;
    addTo(styled, `${lit?.edges.has(edge)} ${blocks} ${via === undefined}`, edge);
  });
  for (const alike of styled.values()) {
    const [first = 0] = alike;
    const { via, blocks } = edges[first] ?? {};
    const bright = lit?.edges.has(first);
    const colour = blocks ? palette.danger : bright ? palette.accent : palette.line;
    const stroke = { colour, dashed: via !== undefined, faint: bright === false };
    const routes = alike.map(curvesOf);
    paintCurves(frame, routes.flat(), stroke);
    for (const tip of routes.flatMap((curves) => curves.at(-1)?.[3] ?? [])) {
      paintArrowhead(frame, { x: tip.x - 1, y: tip.y }, tip, stroke);
    }
  }
}
