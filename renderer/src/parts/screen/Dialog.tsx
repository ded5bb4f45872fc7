import type { ReactNode } from "react";
import { Modal } from "../play/Modal";
import { useTable } from "./context";
import { useT } from "./messages";

interface DialogProps {
  title: string;
  narrow?: boolean;
  children: ReactNode;
}

/** Holds the table's one overlay. */
export function Dialog({ title, narrow, children }: DialogProps) {
  const t = useT();
  const { show } = useTable();
  return (
    <Modal title={title} closeLabel={t("close")} onClose={() => show(undefined)} wide={!narrow}>
      {children}
    </Modal>
  );
}
