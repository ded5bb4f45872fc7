import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Cursor } from "./cursor";
import { useOpenOnReveal } from "./document-cursor";
import { useT } from "./messages";

interface MoreProps {
  /** The fields inside. It starts open if one of them is in use. */
  fields: Pick<Cursor<unknown>, "at" | "isSet">[];
  label?: string;
  children: ReactNode;
}

/** Keeps rare fields out of the way until they are wanted. */
export function More({ fields, label, children }: MoreProps) {
  const t = useT();
  const [open, setOpen] = useState(() => fields.some(({ isSet }) => isSet));
  useOpenOnReveal(fields, () => setOpen(true));
  return (
    <>
      <button
        type="button"
        className="field-more"
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <ChevronRight size={13} />
        {label ?? t("more")}
      </button>
      {open && children}
    </>
  );
}
