import "./ui/base.css";
import { createRoot } from "react-dom/client";
import { launch } from "./project/launch";
import { ProjectGate } from "./project/ProjectGate";
import { Boundary } from "./shell/Boundary";
import { shieldComposition } from "./shell/keyboard";
import { followPreferences } from "./shell/preferences";
import { Shell } from "./shell/Shell";
import { Confirmations, Toasts, Tooltips } from "./ui";

followPreferences();
shieldComposition();
await launch();

createRoot(document.getElementById("root") as HTMLElement).render(
  <>
    <ProjectGate>
      <Boundary>
        <Shell />
      </Boundary>
    </ProjectGate>
    <Confirmations />
    <Toasts />
    <Tooltips />
  </>,
);
