import { Magnet, SquareDashedMousePointer } from "lucide-react";
import { memo } from "react";
import { focusBoard, Legend, useCamera } from "../../parts/board";
import { RecordPicker } from "../../parts/pickers";
import { Button, IconButton } from "../../ui";
import type { Action } from "../../workbench";
import type { MapActions } from "./actions";
import { connect } from "./exit-commands";
import { useT } from "./messages";
import { getScene } from "./scene";
import { setMapState, useMapState } from "./state";

interface ToolbarProps {
  actions: MapActions;
  focus: number | undefined;
}

export const MapToolbar = memo(({ actions, focus }: ToolbarProps) => {
  const t = useT();
  const camera = useCamera();
  const boxSelect = useMapState((state) => state.boxSelect);
  const snap = useMapState((state) => state.snap);
  const connecting = useMapState((state) => state.connecting === true);
  const { add, addItem, addPerson, addEvent, arrange } = actions;
  const tool = ({ id, icon, label, keys, run }: Action, disabled = false) =>
    icon && <IconButton key={id} {...{ icon, label, keys, disabled }} onClick={run} />;

  const connectTo = (id: string) => {
    const to = getScene().graph.numbers.get(id);
    if (focus !== undefined && to !== undefined) connect(camera, focus, to, to === focus);
  };

  return (
    <div className="board-panel board-tools" role="toolbar" aria-label={t("map")}>
      <Button
        variant="ghost"
        icon={add.icon}
        data-tip={t("hintAdd")}
        data-tip-keys={add.keys}
        onClick={add.run}
      >
        {add.label}
      </Button>
      {[addItem, addPerson, addEvent].map((action) => tool(action, focus === undefined))}
      <RecordPicker
        tables={["locations"]}
        value={undefined}
        onChange={connectTo}
        create={false}
        key={String(connecting)}
        defaultOpen={connecting}
        onOpenChange={(open) => {
          if (open || !connecting) return;
          setMapState({ connecting: false });
          focusBoard();
        }}
        aria-label={actions.connect.label}
        trigger={tool({ ...actions.connect, run: () => {} }, focus === undefined) || undefined}
      />
      <hr />
      <IconButton
        icon={SquareDashedMousePointer}
        label={t("boxSelect")}
        pressed={boxSelect}
        onClick={() => setMapState({ boxSelect: !boxSelect })}
      />
      <IconButton
        icon={Magnet}
        label={t("snap")}
        pressed={snap}
        onClick={() => setMapState({ snap: !snap })}
      />
      {tool(arrange)}
      <hr />
      <Legend
        lines={[
          { label: t("legendTwoWay"), colour: "--board-line" },
          { label: t("legendOneWay"), colour: "--board-line", arrow: true },
          { label: t("legendConditional"), colour: "--board-lock" },
          { label: t("legendJump"), colour: "--table-events", dashed: true, arrow: true },
        ]}
        tips={[t("hintAdd"), t("hintConnect"), t("hintCarry"), t("hintMenu")]}
      />
    </div>
  );
});
