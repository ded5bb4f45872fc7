import type { View as PlayerView } from "@casewright/engine/play";
import type { Address, Localized, Scenario } from "@casewright/schemas";
import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { OnDemand } from "../ui";

export type ViewId = "manuscript" | "map" | "database" | "events" | "story" | "source" | "screen";
export type SidePaneId = "inspector" | "playtest";
export type PanelId = "problems" | "solver" | "simulation" | "walkthroughs" | "log" | "keeper";

export type RecordAt = Pick<Address, "table" | "index">;

export interface Pane<Id = string> {
  id: Id;
  title: Localized;
  icon: LucideIcon;
  Content: ComponentType;
  /** Until this holds, or it has been opened or given a badge, it has no tab. It is asked at each edit. */
  used?(scenario: Scenario): boolean;
}

export interface View extends Pane<ViewId> {
  /** Revealing a record of these tables comes here. */
  home?: readonly Address["table"][];
  /** It shows these well enough that revealing one need not leave it. */
  alsoShows?: readonly Address["table"][];
  /** It has this field itself, so revealing that need not open the inspector. */
  edits?(address: Address): boolean;
  /** Such a scenario opens here, and not on the map. */
  opensOn?(scenario: Scenario): boolean;
  /** It selects nothing, so the inspector gives it its room. */
  alone?: boolean;
  /** In place of the digit of its position. */
  keys?: string[];
}

/** Each is given every record, and renders nothing for one that is not its own. */
export interface InspectorSections {
  Button?: ComponentType<RecordAt>;
  Form?: ComponentType<RecordAt>;
  Footer?: ComponentType<RecordAt>;
  /** Whether the view shows this record's own problems, which the inspector then leaves out. */
  showsProblems?(table: Address["table"], view: ViewId): boolean;
}

/** All that a feature adds to the window. The code behind each entry is loaded when it is first shown. */
export interface Feature {
  views?: View[];
  sidePanes?: Pane<SidePaneId>[];
  panels?: Pane<PanelId>[];
  /** Mounted while a project is open: actions that work everywhere, dialogs and background work. */
  services?: OnDemand[];
  topBar?: OnDemand[];
  statusBar?: ComponentType[];
  inspector?: (() => Promise<InspectorSections>)[];
  /** Beneath the playtest's game. */
  playInputs?: ComponentType<{ view: PlayerView }>[];
}

let installed: Feature[] = [];

export function installFeatures(features: Feature[]): void {
  installed = features;
}

export const contributed = <Kind extends keyof Feature>(kind: Kind) =>
  installed.flatMap((feature): unknown[] => feature[kind] ?? []) as NonNullable<Feature[Kind]>;

/** A browser may keep Ctrl and a digit for its tabs. */
export function keysOfView(view: View): string[] {
  const numbered = contributed("views").filter(({ keys }) => !keys);
  return view.keys ?? ["mod", "alt"].map((key) => `${key}+${numbered.indexOf(view) + 1}`);
}
