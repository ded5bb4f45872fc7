import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { Badge } from "./Badge";
import "./display.css";

interface SectionProps extends Omit<ComponentProps<"section">, "title"> {
  title: ReactNode;
  count?: number;
  actions?: ReactNode;
  collapsible?: boolean;
  defaultOpen?: boolean;
  /** Opens the section each time that this takes a new truthy value. */
  forceOpen?: unknown;
}

export function Section(props: SectionProps) {
  const { title, count, actions, collapsible, defaultOpen = true, forceOpen, ...section } = props;
  const { className, children, ...rest } = section;
  const [open, setOpen] = useState(defaultOpen);
  const [forced, setForced] = useState<unknown>();
  if (forceOpen !== forced) {
    setForced(forceOpen);
    if (forceOpen) setOpen(true);
  }

  const heading = (
    <>
      <span className="truncate">{title}</span>
      {count ? <Badge>{count}</Badge> : null}
    </>
  );
  return (
    <section className={clsx("ui-section", className)} {...rest}>
      <div className="ui-section-head">
        <h3>
          {collapsible ? (
            <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
              <ChevronRight size={14} />
              {heading}
            </button>
          ) : (
            heading
          )}
        </h3>
        {actions}
      </div>
      {(open || !collapsible) && <div className="ui-section-body stack">{children}</div>}
    </section>
  );
}
