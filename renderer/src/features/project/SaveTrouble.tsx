import { faultText } from "@casewright/engine/files";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { useLanguage } from "../../i18n";
import { Button } from "../../ui";
import { trySave, Unreachable, useDialogs, useProjectSession } from "../../workbench";
import { downloadCopy, saveElsewhere } from "./commands";
import { useT } from "./messages";
import "./project.css";

function Banner({
  title,
  detail,
  children,
}: {
  title: string;
  detail?: string;
  children: ReactNode;
}) {
  return (
    <div className="project-trouble" role="alert">
      <CircleAlert size={18} />
      <div>
        <strong>{title}</strong>
        <p>{detail}</p>
      </div>
      {children}
    </div>
  );
}

/** Stays across the top of the window for as long as edits cannot reach the disk. */
export function SaveTrouble() {
  const t = useT();
  const language = useLanguage();
  const { status } = useProjectSession();
  const elsewhere = <Button onClick={saveElsewhere}>{t("saveElsewhere")}</Button>;
  const opener = (shown: "conflict" | "mend", label: string) => (
    <Button variant="primary" onClick={() => useDialogs.setState({ shown })}>
      {label}
    </Button>
  );

  switch (status.kind) {
    case "saved":
    case "saving":
      return null;
    case "conflict":
      return (
        <Banner title={t("conflictTitle")}>
          {elsewhere}
          {opener("conflict", t("resolve"))}
        </Banner>
      );
    case "unreadable":
      return (
        <Banner
          title={t(status.mend ? "unreadableTitle" : "failedTitle")}
          detail={faultText({ ...status.fault, file: status.mend ?? status.fault.file }, language)}
        >
          {elsewhere}
          {status.mend && opener("mend", t("mend"))}
        </Banner>
      );
    case "failed": {
      const lost = status.error instanceof Unreachable;
      return (
        <Banner
          title={t(lost ? "lostTitle" : "failedTitle")}
          detail={faultText(status.error.data, language)}
        >
          <Button onClick={trySave}>{t("retry")}</Button>
          {!lost && elsewhere}
          <Button variant="primary" onClick={downloadCopy}>
            {t("downloadCopy")}
          </Button>
        </Banner>
      );
    }
  }
}
