import type { ReactNode } from "react";
import "./forms.css";

/** A run of fields between the inspector's sections. */
export const Fields = ({ children }: { children: ReactNode }) => (
  <div className="form inspector-fields">{children}</div>
);
