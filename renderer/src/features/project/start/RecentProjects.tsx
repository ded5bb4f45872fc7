import { BookOpen, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLanguage } from "../../../i18n";
import { formatTime } from "../../../i18n/format-time";
import { Badge, IconButton } from "../../../ui";
import { api, json, showError } from "../../../workbench";
import { openPath } from "../commands";
import { useLoaded } from "../useLoaded";
import { useT } from "./messages";

const loadRecent = () => json(api.recent.$get());

/** `children` are the ways to a project that is not listed. */
export function RecentProjects({ children }: { children: ReactNode }) {
  const t = useT();
  const language = useLanguage();
  const [forgotten, setForgotten] = useState<string[]>([]);
  const recent = useLoaded(loadRecent).value?.filter(({ path }) => !forgotten.includes(path));
  const forget = (path: string) => {
    setForgotten([...forgotten, path]);
    api.recent.$delete({ query: { path } }).catch(showError);
  };
  return (
    <section aria-label={t("recent")}>
      <header>
        <h2 className="spacer">{t("recent")}</h2>
        {children}
      </header>
      {recent?.length === 0 && <p className="muted">{t("noRecent")}</p>}
      <ul className="start-recent">
        {recent?.map(({ path, title, openedAt, missing }) => (
          <li key={path} className="row">
            <button
              type="button"
              className="project-row"
              data-kind="project"
              onClick={() => openPath(path)}
            >
              <BookOpen size={16} />
              <strong className="truncate">{title}</strong>
              <span className="muted truncate spacer" data-tip={path}>
                {path}
              </span>
              {missing ? (
                <Badge tone="warning">{t("missing")}</Badge>
              ) : (
                <span className="muted">{formatTime(openedAt, language)}</span>
              )}
            </button>
            <IconButton
              size="sm"
              icon={X}
              label={t("forget", { title })}
              onClick={() => forget(path)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
