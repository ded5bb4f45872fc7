import type { Named } from "@casewright/engine/analysis";
import { create } from "zustand";
import { trackRecord } from "../document";

/** Where the record is whose id the dialog is asking about. */
export const useRenaming = create<{ where?: () => Named | null }>(() => ({}));

export const askRenameId = ({ table, index }: Named) =>
  useRenaming.setState({ where: trackRecord({ table, index }) });
