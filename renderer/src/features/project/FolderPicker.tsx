import { ArrowUp, BookOpen, FileJson, Folder, Package } from "lucide-react";
import { type KeyboardEvent, useCallback, useState } from "react";
import { Button, CancelButton, Dialog, EmptyState, IconButton, TextInput } from "../../ui";
import { api, errorText, json, type PickRequest } from "../../workbench";
import { useT } from "./messages";
import { useLoaded } from "./useLoaded";
import "./project.css";

const ICONS = { folder: Folder, project: BookOpen, json: FileJson, bundle: Package };

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const { nextElementSibling, previousElementSibling } = event.currentTarget;
  const next =
    event.key === "ArrowDown"
      ? nextElementSibling
      : event.key === "ArrowUp" && previousElementSibling;
  if (!(next instanceof HTMLElement)) return;
  event.preventDefault();
  next.focus();
}

/** The browser's stand-in for a native file dialog, which would not tell the page a path. */
export function FolderPicker({ kind, startIn, resolve }: PickRequest) {
  const t = useT();
  const [wanted, setWanted] = useState(startIn);
  const {
    value: listing,
    error,
    loading,
  } = useLoaded(useCallback(() => json(api.folders.$get({ query: { path: wanted } })), [wanted]));
  // A path that was typed just now counts, though its listing has not come yet.
  const chosen = loading || error ? wanted : listing?.path;
  const wantsProject = kind === "project";
  const entries = listing?.entries.filter((entry) => wantsProject || entry.kind === "folder");

  const typed = (text: string) => {
    // Windows' "Copy as path" adds quotes.
    const path = text.trim().replace(/^"(.*)"$/, "$1");
    if (wantsProject && /\.(json|zip)$/i.test(path)) resolve(path);
    else setWanted(path);
  };

  return (
    <Dialog
      size="lg"
      title={t(wantsProject ? "pickProject" : "pickFolder")}
      onClose={() => resolve(undefined)}
      footer={
        <>
          <CancelButton onClick={() => resolve(undefined)} />
          <Button
            variant="primary"
            disabled={
              !chosen || (wantsProject && !loading && (Boolean(error) || !listing?.isProject))
            }
            onClick={() => resolve(chosen)}
          >
            {t(wantsProject ? "open" : "chooseFolder")}
          </Button>
        </>
      }
    >
      <div className="row project-picker-path">
        <TextInput aria-label={t("path")} value={chosen} onCommit={typed} />
        <IconButton
          icon={ArrowUp}
          label={t("up")}
          disabled={!listing?.parent}
          onClick={() => setWanted(listing?.parent ?? "")}
        />
      </div>
      {Boolean(error) && (
        <p role="alert" className="project-error">
          {errorText(error)}
        </p>
      )}
      <div className="project-split">
        <nav aria-label={t("places")}>
          {listing?.shortcuts.map(({ name, path }) => (
            <button
              key={path}
              type="button"
              className="project-row"
              aria-current={path === listing.path}
              onClick={() => setWanted(path)}
              onKeyDown={moveFocus}
            >
              <Folder size={16} />
              <span className="truncate">{name}</span>
            </button>
          ))}
        </nav>
        <section aria-label={t("folderContents")}>
          {entries?.length === 0 && <EmptyState icon={Folder} title={t("emptyFolder")} />}
          {entries?.map(({ name, path, kind }, index) => {
            const Icon = ICONS[kind];
            return (
              <button
                // By position, so that focus stays in the list on entering a folder
                key={index}
                type="button"
                className="project-row"
                data-kind={kind}
                onClick={(event) => {
                  // The second click of a double click would land on whatever has just appeared.
                  if (event.detail < 2) (kind === "folder" ? setWanted : resolve)(path);
                }}
                onKeyDown={moveFocus}
              >
                <Icon size={16} />
                <span className="truncate">{name}</span>
                {kind !== "folder" && <span className="muted">{t(kind)}</span>}
              </button>
            );
          })}
        </section>
      </div>
    </Dialog>
  );
}
