import type { Named } from "@casewright/engine/analysis";
import { create } from "zustand";

/** The record whose id the dialog is asking about. */
export const useRenaming = create<{ target?: Named }>(() => ({}));

export const askRenameId = ({ table, index }: Named) =>
  useRenaming.setState({ target: { table, index } });
