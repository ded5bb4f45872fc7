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
}

export function Section(props: SectionProps) {
  const { title, count, actions, collapsible, className, children, ...rest } = props;
  const [open, setOpen] = useState(true);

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
