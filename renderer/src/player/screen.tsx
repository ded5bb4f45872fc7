/** The exported keeper's screen. It is packed as the game is, but with the whole scenario. */
import "../ui/base.css";
import { createRoot } from "react-dom/client";
import { setLanguage } from "../i18n";
import { createTable, Screen } from "../parts/screen";
import Adviser from "../parts/screen/adviser-worker?worker&inline";
import { Tooltips } from "../ui/Tooltips";
import { assetUrl, language, scenario, t } from "./edition";
import { keep, recall } from "./storage";
import "./page.css";

const AUTOSAVE = `casewright-screen ${scenario.id} ${scenario.title}`;

setLanguage(language);
const table = createTable(
  {
    assetUrl,
    keep: (save) => keep(AUTOSAVE, JSON.stringify(save)),
    startAdviser: () => new Adviser(),
  },
  scenario,
);
const kept = recall(AUTOSAVE);
if (kept !== undefined) table.resume(() => JSON.parse(kept));

addEventListener("beforeunload", (event) => {
  if (!table.store.getState().isKept) event.preventDefault();
});

// A window left behind would otherwise save its older game over the newer one.
addEventListener("storage", ({ key, newValue }) => {
  if (key !== AUTOSAVE || newValue === null) return;
  table.resume(() => JSON.parse(newValue));
  table.notify(t("elsewhere"));
});

createRoot(document.getElementById("root") as HTMLElement).render(
  <>
    <Screen table={table} />
    <Tooltips />
  </>,
);
