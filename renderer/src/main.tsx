import { FEATURES } from "./shell/features";
import { followPreferences, installFeatures, shieldComposition } from "./workbench";
import "./ui/base.css";
import { createRoot } from "react-dom/client";
import { launch } from "./features/project/launch";
import { ProjectGate } from "./features/project/ProjectGate";
import { Boundary } from "./parts/window";
import { Shell } from "./shell/Shell";
import { Confirmations, Toasts, Tooltips } from "./ui";

installFeatures(FEATURES);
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
