import clsx from "clsx";
import { EyeOff } from "lucide-react";
import type { ComponentProps } from "react";
import { useT } from "./messages";
import "./display.css";

/** The one look for whatever a player never sees. */
export function KeeperOnly({ title, className, children, ...rest }: ComponentProps<"div">) {
  const t = useT();
  return (
    <div className={clsx("ui-keeper", className)} {...rest}>
      <div className="ui-keeper-title">
        <EyeOff size={14} />
        {title ?? t("keeperOnly")}
      </div>
      {children}
    </div>
  );
}
