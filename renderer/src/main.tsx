import "./ui/base.css";
import { createRoot } from "react-dom/client";
import { shieldComposition } from "./shell/keyboard";
import { followPreferences } from "./shell/preferences";
import { Shell } from "./shell/Shell";
import { Confirmations, Toasts, Tooltips } from "./ui";

followPreferences();
shieldComposition();

createRoot(document.getElementById("root") as HTMLElement).render(
  <>
    <Shell />
    <Confirmations />
    <Toasts />
    <Tooltips />
  </>,
);
