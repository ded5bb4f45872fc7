import { createElement, lazy } from "react";
import { type Feature, usePassedSteps } from "../../workbench";

const NextStep = lazy(() => import("./NextStep"));

function Hint() {
  const passed = usePassedSteps();
  return passed && createElement(NextStep, { passed });
}

export const hints: Feature = { statusBar: [Hint] };
