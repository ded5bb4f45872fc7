import type { Box } from "@casewright/engine/map";
import { useViewportStore } from "@xyflow/react";
import { Maximize, Minus, Plus } from "lucide-react";
import { memo } from "react";
import { Button, IconButton } from "../../ui";
import { useActions } from "../../workbench";
import { useCamera } from "./camera";
import { boardHasKeys } from "./keys";
import { useT } from "./messages";

const STEP = 1.3;

export const ZoomControls = memo(({ bounds }: { bounds: Box }) => {
  const t = useT();
  const camera = useCamera();
  const percent = useViewportStore(({ transform }) => Math.max(1, Math.round(transform[2] * 100)));
  const action = (id: "in" | "out" | "fit" | "actual", keys: string, run: () => void) =>
    ({ id: `board.${id}`, label: t(id), group: "view", keys, run, enabled: boardHasKeys }) as const;
  const zoomOut = { ...action("out", "-", () => camera.zoomBy(1 / STEP)), icon: Minus };
  const zoomIn = { ...action("in", "=", () => camera.zoomBy(STEP)), icon: Plus };
  const fit = { ...action("fit", "f", () => camera.fit(bounds)), icon: Maximize };
  const actual = action("actual", "0", () => camera.zoomBy(1 / camera.zoom()));
  useActions([zoomIn, zoomOut, fit, actual]);
  const button = ({ icon, label, keys, run }: typeof fit) => (
    <IconButton size="sm" icon={icon} label={label} keys={keys} onClick={run} />
  );

  return (
    <div className="board-panel board-zoom">
      {button(zoomOut)}
      <Button size="sm" variant="ghost" data-tip={actual.label} onClick={actual.run}>
        {percent}%
      </Button>
      {button(zoomIn)}
      {button(fit)}
    </div>
  );
});
