import type { Named } from "@casewright/engine/analysis";
import { projectStore, trackRecord } from "../../workbench";

/** Where the record is whose id the dialog is asking about. */
export const useRenaming = projectStore<{ where?: () => Named | null }>(() => ({}));

export const askRenameId = ({ table, index }: Named) =>
  useRenaming.setState({ where: trackRecord({ table, index }) });
