import { type Box, contains, pointOn } from "@casewright/engine/map";
import { kindName } from "@casewright/engine/prose";
import { STORY_TABLES } from "@casewright/engine/story";
import type { Point } from "@casewright/schemas";
import { Plus, SlidersHorizontal, Waypoints } from "lucide-react";
import { useCallback, useEffect, useMemo, useState } from "react";
import { useLanguage } from "../../i18n";
import {
  ARROWS,
  Board,
  cardAt,
  cardByArrow,
  type Frame,
  inspectSelection,
  isOnBoard,
  Legend,
  menuPoint,
  NameField,
  useCamera,
} from "../../parts/board";
import { RecordLink } from "../../parts/pickers";
import { Button, EmptyState, MenuAt, type MenuItem } from "../../ui";
import { playFromItem, useActions, useOverlay, useSelection } from "../../workbench";
import { currentNode, nodeAt, selectNode, storyActions, useStoryState } from "./commands";
import { lineage, type Story, useStory } from "./derive";
import { useT } from "./messages";
import { paintStory } from "./paint-story";
import { StoryCardNode, StoryContext } from "./StoryCard";

const NODE_TYPES = { card: StoryCardNode };

export function StoryBoard() {
  const t = useT();
  const language = useLanguage();
  const camera = useCamera();
  const story = useStory();
  const current = nodeAt(story, useSelection());
  const unreachable = useOverlay((overlay) => overlay.unreachable?.ids);
  const naming = useStoryState((state) => state.naming);
  const [menu, setMenu] = useState<Point>();
  const context = useMemo(() => {
    const lit = current === undefined ? undefined : lineage(story, current);
    // A card that stands alone has nothing to light up, so it dims nothing.
    return { story, emphasis: { current, lit: lit?.edges.size ? lit : undefined, unreachable } };
  }, [story, current, unreachable]);
  const paint = useCallback(
    (frame: Frame) => paintStory(frame, story, context.emphasis),
    [story, context],
  );
  const { adding, editing, rename } = storyActions(camera);
  useActions([...adding, ...editing]);

  const isOurs = (event: React.SyntheticEvent) =>
    isOnBoard(event) && !(event.target as Element).closest("[data-control]");
  const selectAt = (event: React.MouseEvent) =>
    selectNode(cardAt(story.boxes, camera.toBoard(event), 1 / camera.zoom()));
  const menuItems = (): MenuItem[] => {
    const node = story.nodes[currentNode() ?? -1];
    if (!node) return adding;
    const inspect = { label: t("edit"), icon: SlidersHorizontal, run: inspectSelection };
    const play = node.table === "beats" ? [playFromItem({ ...node, table: "beats" })] : [];
    return [inspect, ...play, "separator", ...editing];
  };

  return (
    <StoryContext value={context}>
      <Board
        name="story"
        label={t("graph")}
        ids={story.ids}
        boxes={story.boxes}
        home={current ?? firstOf(story.boxes)}
        nodeTypes={NODE_TYPES}
        paint={paint}
        layer={(area) => (
          <>
            <Selected story={story} node={current} area={area} />
            {naming && (
              <NameField
                naming={naming}
                onClose={() => useStoryState.setState({ naming: undefined })}
              />
            )}
          </>
        )}
        onClick={(event) => isOurs(event) && selectAt(event)}
        onDoubleClick={(event) => isOurs(event) && rename()}
        onContextMenu={(event) => {
          if (!isOurs(event)) return;
          event.preventDefault();
          const { byKeyboard, point } = menuPoint(event, camera, story.boxes[current ?? -1]);
          if (!byKeyboard) selectAt(event);
          setMenu(point);
        }}
        onKeyDown={(event) => {
          if (event.target !== event.currentTarget || event.altKey) return;
          if (ARROWS.has(event.key))
            selectNode(cardByArrow(event.key, camera, story.boxes, current) ?? current);
          else if (event.key === "Escape") selectNode(undefined);
          else if (event.key === "Enter") inspectSelection();
          else return;
          event.preventDefault();
        }}
      >
        <div className="board-panel board-tools" role="toolbar" aria-label={t("graph")}>
          {adding.map(({ id, label, run }, position) => (
            <Button key={id} variant="ghost" icon={Plus} aria-label={label} onClick={run}>
              {kindName(STORY_TABLES[position] ?? "facts", language)}
            </Button>
          ))}
          <hr />
          <Legend
            lines={[
              { label: t("legendDirect"), colour: "--board-line", arrow: true },
              { label: t("legendVia"), colour: "--board-line", arrow: true, dashed: true },
              { label: t("legendBlocks"), colour: "--danger", arrow: true },
            ]}
            tips={[t("hintDerived"), t("hintSelect")]}
          />
        </div>
        {story.nodes.length === 0 && !naming && (
          <div className="story-empty">
            <EmptyState icon={Waypoints} title={t("empty")}>
              {t("emptyHint")}
            </EmptyState>
          </div>
        )}
      </Board>
      {menu && <MenuAt point={menu} items={menuItems} onClose={() => setMenu(undefined)} />}
    </StoryContext>
  );
}

/** The story reads from the top left. */
function firstOf(boxes: readonly Box[]): number {
  const reach = (card: number) => (boxes[card]?.x ?? 0) + (boxes[card]?.y ?? 0);
  return boxes.reduce((best, _, card) => (reach(card) < reach(best) ? card : best), 0);
}

/** Keeps the selected card in view, and names what each of its own lines passes through. */
function Selected({
  story,
  node,
  area,
}: {
  story: Story;
  node: number | undefined;
  area: Box | undefined;
}) {
  const t = useT();
  const camera = useCamera();
  const card = story.boxes[node ?? -1];
  useEffect(() => card && camera.show(card), [camera, card]);
  useEffect(() => () => useStoryState.setState({ naming: undefined }), []);
  if (node === undefined || !area) return null;

  const labelled = (edges: number[] | undefined, end: 0 | -1) =>
    edges?.map((edge) => {
      const via = story.edges[edge]?.via;
      const curve = story.curvesOf(edge).at(end);
      const point = curve && pointOn(curve, 0.5);
      if (via === undefined || !point || !contains(area, point)) return null;
      return (
        <span
          key={edge}
          className="story-via nopan"
          style={{ left: point.x, top: point.y }}
          data-control
        >
          <span className="visually-hidden">{t("via")}</span>
          <RecordLink id={via} />
        </span>
      );
    });
  return [labelled(story.into.get(node), 0), labelled(story.outOf.get(node), -1)];
}
