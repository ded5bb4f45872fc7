import { checkScenario, diagnosticText } from "@casewright/engine/analysis";
import { applyRemedy } from "@casewright/engine/edit";
import { runWalkthrough } from "@casewright/engine/play";
import { compile } from "@casewright/engine/program";
import { expect, test } from "vitest";
import { edited } from "../house";

const withBox = (actions) => ({
  walkthroughs: {},
  scenario: {
    format: 1,
    id: "gate",
    title: "大门",
    start: "gate",
    investigators: [{ id: "shen", name: "沈秋", hp: 10, san: 50, skills: {} }],
    locations: [{ id: "gate", title: "大门" }],
    items: [
      { id: "box", name: "信箱", at: "gate", actions },
      { id: "letter", name: "信", at: "box", takeable: true },
    ],
  },
});

const sealed = ({ scenario }) =>
  checkScenario(scenario).find(({ code }) => code === "sealed-container");

test.each([
  ["no action", []],
  ["an action that only says so", [{ id: "act.1", verb: "打开", text: "吱呀。" }]],
])("the quick fix lets the player open a container with %s", (_, actions) => {
  const project = withBox(actions);
  const problem = sealed(project);
  expect(diagnosticText(problem, "zh").includes("只是叫这个名字")).toBe(actions.length > 0);

  const mended = edited((draft) => applyRemedy(draft, problem.at, problem.remedies[0]), project);
  expect(sealed(mended)).toBeUndefined();
  expect(mended.scenario.items[0].actions).toHaveLength(1);
  const steps = [{ do: "act", target: "box", action: "act.1", expect: "letter:here" }];
  expect(runWalkthrough(compile(mended.scenario), { name: "", steps }).failure).toBeUndefined();
});
