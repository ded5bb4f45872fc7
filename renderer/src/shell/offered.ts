import { useShallow } from "zustand/shallow";
import { type Pane, useDocument } from "../workbench";

/** The panes that get a tab: those that the scenario uses, and the one that is open. */
export const useOffered = <Kind extends Pane>(panes: Kind[], open: string | false) =>
  useDocument(
    useShallow(({ scenario }) =>
      panes.filter(({ id, used }) => id === open || !used || used(scenario)),
    ),
  );
