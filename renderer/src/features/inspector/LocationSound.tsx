import { createPage, createRecord, deleteRecords } from "@casewright/engine/edit";
import { nameOf } from "@casewright/engine/prose";
import { languageOf, listOf } from "@casewright/engine/rules";
import {
  type GameEvent,
  type Location,
  type Page,
  type Project,
  pickIn,
  tagEffect,
} from "@casewright/schemas";
import { useMemo } from "react";
import { isSound } from "../../parts/assets/sounds";
import { AssetField, Cursor } from "../../parts/fields";
import { edit, getProject, tableOf, useTableFields } from "../../workbench";
import { t, useT } from "./messages";

type Tables = { events: readonly GameEvent[]; pages: readonly Page[] };

/** The page that does nothing but play a sound on each arrival. */
function soundPage({ events, pages }: Tables, location: string) {
  const here = new Set(events.flatMap((event) => (event?.at === location ? event.id : [])));
  for (const [index, page] of pages.entries()) {
    if (!here.has(page?.event) || page.trigger !== "enter" || page.when || page.once) continue;
    const [first, second] = listOf(page.then).map(tagEffect);
    const sound = first?.kind === "show" && !second ? String(first.value.show) : "";
    if (isSound(sound)) return { index, event: page.event, sound };
  }
  return undefined;
}

function setSound(draft: Project, location: string, sound: string | undefined): void {
  const project = getProject();
  const [events, pages] = [tableOf(project, "events"), tableOf(project, "pages")];
  const found = soundPage({ events, pages }, location);
  const page = found && tableOf(draft, "pages")[found.index];
  if (found && sound === undefined) {
    const isAlone = pages.filter((other) => other?.event === found.event).length === 1;
    const index = events.findIndex((event) => event?.id === found.event);
    deleteRecords(draft, [
      isAlone ? { table: "events", index } : { table: "pages", index: found.index },
    ]);
  } else if (page && sound) page.then = [{ show: sound }];
  else if (sound) {
    const place = nameOf(project.scenario, location);
    const name = pickIn(languageOf(project.scenario))(`${place}的声音`, `Sound of ${place}`);
    const { id } = createRecord(draft, "events", name, { at: location });
    createPage(draft, id, { trigger: "enter", then: [{ show: sound }] });
  }
}

/** The format has no field for it, so it is kept as an event that plays on arrival. */
export function LocationSound({ of }: { of: Cursor<Location> }) {
  const location = of.key("id").text ?? "";
  const events = useTableFields("events", ["id", "at"]);
  const pages = useTableFields("pages", ["event", "trigger", "when", "once", "then"]);
  const sound = useMemo(
    () => soundPage({ events, pages }, location)?.sound,
    [events, pages, location],
  );
  const field = new Cursor<string>(sound, {
    locate: () => of.into(["sound"]).at,
    change: (_, next) =>
      edit(t("sound"), (draft) => setSound(draft, location, next(sound) as string | undefined)),
  });
  return <AssetField of={field} label={useT()("sound")} sounds="only" />;
}
