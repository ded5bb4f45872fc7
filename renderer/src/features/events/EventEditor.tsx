import { createPage } from "@casewright/engine/edit";
import type { GameEvent, Project } from "@casewright/schemas";
import { ArrowLeft, ArrowRight, Copy, Plus, Trash2 } from "lucide-react";
import { useRecordCursor } from "../../parts/fields";
import { ProblemMark } from "../../parts/problems";
import { Button, EmptyState, IconButton, Tabs } from "../../ui";
import { type Action, edit, playFromItem, select, useActions, useRecordKey } from "../../workbench";
import { EventFields } from "./EventFields";
import { useT } from "./messages";
import { copyPage, movePage, removePage } from "./pages";
import { Sides } from "./Sides";
import { usePageInPlay, usePages } from "./usePages";

const showPage = (index: number) => select({ table: "pages", index, path: [] });

/** `page` is the selected page's index in its table; without it the first page is shown. */
export function EventEditor({ index, page }: { index: number; page?: number }) {
  const t = useT();
  const of = useRecordCursor<GameEvent>("events", index);
  const id = of.key("id").text;
  const pages = usePages(id);
  const position = Math.max(
    0,
    pages.findIndex((entry) => entry.index === page),
  );
  const playing = usePageInPlay(id);
  const current = pages[position];
  const pageKey = useRecordKey(current && { table: "pages", index: current.index });

  /** `change` returns the index of the page to show afterwards. */
  const pageAction = (
    key: "addPage" | "copyPage" | "pageLeft" | "pageRight" | "deletePage",
    icon: typeof Plus,
    isEnabled: boolean,
    change: (draft: Project) => number | undefined,
  ) =>
    ({
      id: `events.${key}`,
      group: "create",
      label: t(key),
      icon,
      enabled: () => isEnabled,
      run() {
        let shown: number | undefined;
        edit(t(key), (draft) => {
          shown = change(draft);
        });
        if (shown === undefined) select({ table: "events", index, path: [] });
        else showPage(shown);
      },
    }) satisfies Action;
  const moveBy = (step: number) => (draft: Project) => {
    movePage(draft, pages, position, position + step);
    return current?.index;
  };
  const add = pageAction(
    "addPage",
    Plus,
    id !== undefined,
    (draft) => createPage(draft, id ?? "").index,
  );
  const actions = [
    add,
    pageAction("copyPage", Copy, Boolean(current), (draft) => copyPage(draft, pages, position)),
    pageAction("pageLeft", ArrowLeft, position > 0, moveBy(-1)),
    pageAction("pageRight", ArrowRight, position < pages.length - 1, moveBy(1)),
    pageAction("deletePage", Trash2, Boolean(current), (draft) =>
      removePage(draft, pages, position),
    ),
  ];
  useActions(actions);
  const play = {
    ...playFromItem({ table: "pages", index: current?.index ?? 0 }),
    enabled: () => true,
  };

  return (
    <>
      <div className="form event-heading">
        <EventFields of={of} />
      </div>
      {current ? (
        <Tabs
          label={t("pages")}
          value={String(current.index)}
          onChange={(tab) => showPage(Number(tab))}
          tabs={pages.map((entry) => ({
            id: String(entry.index),
            label: t("pageNumber", { page: entry.number }),
            badge: (
              <>
                {entry.number === playing && (
                  <span
                    className="page-in-play"
                    role="img"
                    aria-label={t("activeNow")}
                    data-tip={t("activeNow")}
                  />
                )}
                <ProblemMark table="pages" index={entry.index} />
              </>
            ),
          }))}
          actions={
            <div className="field-joined">
              {[...actions, play].map(({ label, icon, enabled, run }) => (
                <IconButton key={label} {...{ label, icon }} disabled={!enabled()} onClick={run} />
              ))}
            </div>
          }
        >
          <Sides key={pageKey} table="pages" index={current.index} />
        </Tabs>
      ) : (
        <EmptyState
          title={t("noPages")}
          action={
            <Button icon={Plus} onClick={add.run}>
              {add.label}
            </Button>
          }
        />
      )}
    </>
  );
}
