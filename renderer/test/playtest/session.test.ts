import { compile } from "@casewright/engine";
import { Timeline } from "@casewright/engine/playtest";
import { beforeEach, expect, test } from "vitest";
import { act, go, scenarioWith } from "../../../engine/test/play/table";
import { getSession, usePlaytest } from "../../src/workbench";
import { freeFileName } from "../../src/workbench/game/file-name";
import { addRemark, placedRemarks, setRemark } from "../../src/workbench/game/remarks";
import { answer, play, stepBy, viewFor, withTimeline } from "../../src/workbench/game/session";

const withOpening = (...opening) =>
  compile(
    scenarioWith({
      actions: [{ verb: "ask", then: [{ choice: [{ label: "yes", then: [...opening, "f1"] }] }] }],
    }),
  );
const talk = () => placedRemarks(getSession()).map(({ text, after }) => `${text} ${after}`);

beforeEach(() => {
  const timeline = new Timeline(withOpening());
  usePlaytest.setState({ session: { timeline, view: viewFor(timeline), remarks: [], serial: 1 } });
});

test("talk keeps its place in the story, around a question and through an edit", () => {
  addRemark("player", "I ask");
  play(act("ask"));
  addRemark("keeper", "Well?");
  answer("yes");
  setRemark(addRemark("keeper", "So"), "So it is");
  expect(talk()).toEqual(["I ask 0", "Well? 1", "So it is 3"]);
  withTimeline((timeline) => timeline.recompile(withOpening({ say: "New." })));
  expect(talk()).toEqual(["I ask 0", "Well? 1", "So it is 4"]);
});

test("going back takes the words that led on, going forward returns them, and a branch drops them", () => {
  addRemark("keeper", "Night falls");
  addRemark("player", "Out");
  play(go("yard"));
  stepBy(-1);
  expect(talk()).toEqual(["Night falls 0"]);
  stepBy(1);
  expect(talk()).toEqual(["Night falls 0", "Out 0"]);
  stepBy(-1);
  addRemark("player", "Stay");
  play(act("ask"));
  expect(talk()).toEqual(["Night falls 0", "Stay 0"]);
});

test("a walkthrough's file never takes another's place", () => {
  expect(freeFileName("Win", ["win", "WIN 2"])).toBe("Win 3");
  expect(freeFileName("../甲/乙", [])).not.toMatch(/^\.|\//);
  expect(freeFileName("__proto__", [])).toBe("__proto__ 2");
});
