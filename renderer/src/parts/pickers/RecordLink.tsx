import { kindName, writtenName } from "@casewright/engine/prose";
import type { ComponentProps } from "react";
import { useLanguage } from "../../i18n";
import { TableIcon } from "../../ui";
import { revealId, useRecord } from "../../workbench";
import { useT } from "./messages";
import "./pickers.css";

interface RecordLinkProps extends Omit<ComponentProps<"button">, "id"> {
  id: string;
  icon?: boolean;
}

/** A record's name, or the children, as a link to it. */
export function RecordLink({ id, icon, children, ...rest }: RecordLinkProps) {
  const t = useT();
  const language = useLanguage();
  const found = useRecord(id);
  if (!found) {
    return (
      <span className="record-missing" data-tip={t("missing", { id })}>
        {children ?? id}
      </span>
    );
  }
  return (
    <button
      type="button"
      className="record-link"
      style={{ color: `var(--table-${found.table})` }}
      data-tip={kindName(found.table, language)}
      onClick={(event) => {
        event.stopPropagation();
        revealId(id);
      }}
      {...rest}
    >
      {icon && <TableIcon table={found.table} />}
      {children ?? (writtenName(found.table, found.record) || id)}
    </button>
  );
}
