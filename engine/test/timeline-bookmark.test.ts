import { expect, test } from "vitest";
import { Timeline } from "../src/playtest/timeline";
import { compile } from "../src/program";

test("going back to before an answer opens its question again", () => {
  const choice = (...labels) => ({ choice: labels.map((label) => ({ label })) });
  const actions = [{ verb: "问", then: [choice("甲", "乙"), choice("丙", "丁")] }];
  const timeline = new Timeline(
    compile({
      format: 1,
      id: "t",
      title: "t",
      start: "a",
      investigators: [{ id: "i", name: "i", hp: 9, san: 50 }],
      locations: [{ id: "a", title: "a", actions }],
    }),
  );
  timeline.play({ do: "act", target: "a", action: "问" });
  timeline.answer("甲");
  const { bookmark } = timeline;
  timeline.answer("丙");
  timeline.returnTo(bookmark);
  expect(timeline.stop).toBeUndefined();
  expect(timeline.answer("丁").ok).toBe(true);
  expect(timeline.toWalkthrough("").steps).toMatchObject([{ choose: ["甲", "丁"] }]);
});
