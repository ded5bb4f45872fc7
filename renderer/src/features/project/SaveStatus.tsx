import { Check, CircleAlert, Ellipsis } from "lucide-react";
import { useProjectSession } from "../../workbench";
import { useT } from "./messages";
import "./project.css";

export default function SaveStatus() {
  const t = useT();
  const kind = useProjectSession(({ status }) => status.kind);
  const path = useProjectSession(({ info }) => info?.path);
  const fine = kind === "saved" || kind === "saving";
  const Icon = kind === "saved" ? Check : fine ? Ellipsis : CircleAlert;
  return (
    <span className="project-status" data-trouble={!fine} data-tip={path}>
      <Icon size={14} />
      {t(fine ? kind : "notSaved")}
    </span>
  );
}
