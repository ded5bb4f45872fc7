import { createElement } from "react";
import { onDemand } from "../../ui";
import { type Feature, usePassedSteps } from "../../workbench";

const NextStep = onDemand(() => import("./NextStep"));

function Hint() {
  const passed = usePassedSteps();
  return passed && createElement(NextStep, { passed });
}

export const hints: Feature = { statusBar: [Hint] };
