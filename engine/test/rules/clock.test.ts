import { clockValueAt, readTimeOfDay, timeText } from "@casewright/engine/format";
import { describeCondition, plainText } from "@casewright/engine/prose";
import fc from "fast-check";
import { expect, test } from "vitest";

test.each([
  ["23:30", 150],
  ["２３：３０", 150],
  ["21:00", 0],
  ["24:00", 180],
  ["1:30", 270],
  ["25:30", 270],
  ["第二天 22:00", 1500],
  ["第2天22：00", 1500],
  ["次日早上八点半", 690],
  ["第一天夜里两点", 300],
  ["第一天晚上12点", 180],
  ["Day 2, 10 pm", 1500],
  ["第一天 08:00", undefined],
  ["第二天", undefined],
  ["22:00 以后", undefined],
  ["23:3", undefined],
  ["23:60", undefined],
  ["99:00", undefined],
])("from 21:00, %s is minute %s", (text, minutes) => {
  expect(clockValueAt("21:00", text)).toBe(minutes);
});

test.each([
  [150, "时间 ≥ 23:30", "时间 ≥ 23:30"],
  [270, "时间 ≥ 第二天 01:30", "时间 ≥ day 2, 01:30"],
  [1710, "时间 ≥ 第三天 01:30", "时间 ≥ day 3, 01:30"],
])("a comparison with minute %s tells the time", (gte, ...sentences) => {
  const scenario = { clock: "t", clock_start: "21:00", variables: [{ id: "t", name: "时间" }] };
  const said = (language) =>
    plainText(describeCondition({ scenario, language }, { variable: { id: "t", gte } }));
  expect(["zh", "en"].map(said)).toEqual(sentences);
});

test("every time that is shown reads back", () => {
  const times = [fc.nat(23), fc.nat(200_000), fc.constantFrom("zh", "en"), fc.boolean()] as const;
  fc.assert(
    fc.property(...times, (hour, minutes, language, everyDay) => {
      const start = `${hour}:30`;
      expect(clockValueAt(start, timeText(start, minutes, language, everyDay))).toBe(minutes);
    }),
    { seed: 1 },
  );
});

test("a time of day names no day", () => {
  const typed = ["晚上十点", "8:05", "24:00", "中午1点", "十点零五分", "第二天 8:00", "8"];
  expect(typed.map(readTimeOfDay)).toEqual([
    "22:00",
    "08:05",
    "00:00",
    "13:00",
    "10:05",
    undefined,
    undefined,
  ]);
});
