import { type ReactNode, useRef } from "react";
import { Group, Panel, Separator } from "react-resizable-panels";
import { type Preferences, usePreferences } from "../workbench";
import { useT } from "./messages";

const PANES = {
  outline: { orientation: "horizontal", first: true, minSize: 160, maxSize: "45%" },
  bottomPanel: { orientation: "vertical", first: false, minSize: 100, maxSize: "80%" },
  inspector: { orientation: "horizontal", first: false, minSize: 300, maxSize: "70%" },
  sidePane: { orientation: "horizontal", first: false, minSize: 300, maxSize: "60%" },
} as const;

interface SplitProps {
  name: keyof Preferences["panes"];
  /** Hidden when false. */
  pane: ReactNode;
  children: ReactNode;
}

/** Puts a pane of remembered size beside the children, which take the rest. */
export function Split({ name, pane, children }: SplitProps) {
  const t = useT();
  const { orientation, first, ...limits } = PANES[name];
  const element = useRef<HTMLDivElement>(null);
  const remember = () => {
    const size = element.current?.[orientation === "vertical" ? "offsetHeight" : "offsetWidth"];
    if (size) usePreferences.setState(({ panes }) => ({ panes: { ...panes, [name]: size } }));
  };

  const panel = pane && (
    <Panel
      id={name}
      elementRef={element}
      defaultSize={
        usePreferences.getState().panes[name] ?? usePreferences.getInitialState().panes[name]
      }
      groupResizeBehavior="preserve-pixel-size"
      {...limits}
    >
      {pane}
    </Panel>
  );
  const separator = pane && (
    <Separator className="pane-separator" aria-label={t("resize", { name: t(name) })} />
  );
  return (
    <Group
      orientation={orientation}
      onLayoutChanged={(_, { isUserInteraction }) =>
        isUserInteraction && requestAnimationFrame(remember)
      }
    >
      {first && panel}
      {first && separator}
      <Panel id={`beside-${name}`}>{children}</Panel>
      {!first && separator}
      {!first && panel}
    </Group>
  );
}
