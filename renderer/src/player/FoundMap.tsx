import {
  arrowhead,
  type Box,
  boundsOf,
  curvePath,
  grow,
  linkRouter,
  regionFrame,
} from "@casewright/engine/map";
import { foundMap } from "@casewright/engine/publish";
import { useEffect, useRef } from "react";
import { usePlay } from "../parts/play";
import { language, t } from "./edition";
import type { Session } from "./session";
import "./map.css";

const CARD = { width: language === "zh" ? 72 : 104, height: 42 };
const CELL = { x: CARD.width + 22, y: CARD.height + 24 };

export function FoundMap({ session: { game, view, seen } }: { session: Session }) {
  const { onCommand } = usePlay();
  const { places, links, regions } = foundMap(game, view, seen);
  const boxes = places.map(
    ({ cell }): Box => ({ x: cell.x * CELL.x, y: cell.y * CELL.y, ...CARD }),
  );
  const route = linkRouter(boxes);
  const lines = links.map((link) => ({
    ...link,
    curve: route({ ...link, kind: "exit", lane: 0 }),
  }));
  const bends = lines.flatMap(({ curve }) =>
    curve.map(({ x, y }) => ({ x, y, width: 0, height: 0 })),
  );
  const frames = regions.map(({ name, places }) => ({ name, ...regionFrame(places, boxes, 9) }));
  const outlines = frames.map(({ outline }) => grow(outline, 12));
  const { x, y, width, height } = grow(boundsOf([...boxes, ...bends, ...outlines]), 6);

  const here = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    here.current?.scrollIntoView({ block: "center", inline: "center" });
  }, []);

  return (
    <div className="player-map" style={{ width, height }}>
      <svg viewBox={`${x} ${y} ${width} ${height}`} aria-hidden>
        {[...frames.entries()].map(([number, { name, outline, holes }]) => (
          <g key={number} className="player-region">
            {[outline, ...holes].map((box) => (
              <rect key={`${box.x} ${box.y}`} {...box} rx={8} />
            ))}
            <text x={outline.x + 6} y={outline.y - 3}>
              {name}
            </text>
          </g>
        ))}
        {lines.map(({ from, to, bothWays, curve }) => (
          <g key={`${from} ${to}`} data-untrodden={!places[to]?.visited}>
            <path d={curvePath(curve)} />
            {!bothWays && places[to]?.visited && (
              <polygon
                points={arrowhead(curve[2], curve[3], 9)
                  .map((corner) => `${corner.x},${corner.y}`)
                  .join(" ")}
              />
            )}
          </g>
        ))}
      </svg>
      {[...places.entries()].map(([number, place]) => {
        const box = boxes[number] as Box;
        const { name, command } = place;
        const remark = place.here ? t("youAreHere") : !place.visited && t("unvisited");
        return (
          <button
            key={number}
            ref={place.here ? here : undefined}
            type="button"
            style={{ left: box.x - x, top: box.y - y, ...CARD }}
            title={name}
            aria-label={[command ? t("goTo", { place: name }) : name, remark]
              .filter(Boolean)
              .join(", ")}
            aria-current={place.here ? "location" : undefined}
            data-visited={place.visited}
            disabled={!command}
            onClick={() => command && onCommand(command)}
          >
            <span>{name}</span>
          </button>
        );
      })}
    </div>
  );
}
