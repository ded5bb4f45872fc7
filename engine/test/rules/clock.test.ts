import { clockValueAt } from "@casewright/engine/format";
import { describeCondition, plainText } from "@casewright/engine/prose";
import { expect, test } from "vitest";

test.each([
  ["23:30", 150],
  ["２３：３０", 150],
  ["21:00", 0],
  ["24:00", 180],
  ["1:30", 270],
  ["25:30", 270],
  ["23:3", undefined],
  ["23:60", undefined],
  ["99:00", undefined],
])("from 21:00, %s is minute %s", (text, minutes) => {
  expect(clockValueAt("21:00", text)).toBe(minutes);
});

test.each([
  [150, "时间 ≥ 150（23:30）", "时间 ≥ 150 (23:30)"],
  [270, "时间 ≥ 270（第二天 01:30）", "时间 ≥ 270 (day 2, 01:30)"],
  [1710, "时间 ≥ 1710（第三天 01:30）", "时间 ≥ 1710 (day 3, 01:30)"],
])("a comparison with minute %s tells the time", (gte, ...sentences) => {
  const scenario = { clock: "t", clock_start: "21:00", variables: [{ id: "t", name: "时间" }] };
  const said = (language) =>
    plainText(describeCondition({ scenario, language }, { variable: { id: "t", gte } }));
  expect(["zh", "en"].map(said)).toEqual(sentences);
});
