import { expect, test } from "vitest";
import { bestMatches, scorer } from "../../src/parts/pickers/match";
import { readings } from "../../src/parts/pickers/readings";

const search = (query, names) => bestMatches(names, scorer(query, readings));

test.each([
  ["账本", "黑色账本"],
  ["zhangben", "黑色账本"],
  ["hszb", "黑色账本"],
  ["heiszhb", "黑色账本"],
  ["黑色zb", "黑色账本"],
  ["hei zhang", "黑色账本"],
  ["ＨＳ", "黑色账本"],
  ["xi'an", "西安"],
  ["nvfangdong", "女房东"],
  ["changlang", "长廊"],
  ["zhangzi", "长子"],
  ["shufang", "書房"],
  ["sf2", "书房 2"],
  ["yhsm", "约翰·史密斯"],
  ["sh", "Spot Hidden"],
  ["hidden spot", "Spot Hidden"],
  ["🗝", "旧🗝"],
])("%s finds %s", (query, name) => expect(search(query, [name])).toEqual([name]));

test.each([
  ["bz", "黑色账本"],
  ["ang", "黑色账本"],
  ["黑 门", "黑色账本"],
  [".*", "黑色账本"],
])("%s does not find %s", (query, name) => expect(search(query, [name])).toEqual([]));

test("whole names rank first, then starts, then the shorter", () => {
  expect(search("门", ["后门", "门厅的灯", "门厅", "门"])).toEqual([
    "门",
    "门厅",
    "门厅的灯",
    "后门",
  ]);
  expect(search("ys", ["旧钥匙", "钥匙串", "钥匙"])).toEqual(["钥匙", "钥匙串", "旧钥匙"]);
});
