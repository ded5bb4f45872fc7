import fc from "fast-check";
import { beforeEach, expect, test } from "vitest";
import { readTopics } from "../../src/parts/forms/topics";
import { loadDocument } from "../../src/workbench";

const npcs = [
  { id: "porter", name: "门房" },
  { id: "maid", name: "女仆" },
];
beforeEach(() => loadDocument({ walkthroughs: {}, scenario: { format: 1, id: "house", npcs } }));

const said = (say) => ({ say, who: "porter" });

test("a list of topics is read as a draft has it", () => {
  const text = `- 问起昨晚的访客：“他半夜才走。”
他压低了声音。
获得线索：访客半夜才走
2. 女仆：她新来的。
门房：别多问。

关于钥匙
“丢了。”
KP：他在撒谎。`;
  expect(readTopics(text, "porter")).toEqual([
    {
      topic: "昨晚的访客",
      then: [said("他半夜才走。"), { say: "他压低了声音。" }, "fact.访客半夜才走"],
    },
    { topic: "女仆", then: [said("她新来的。"), said("别多问。")] },
    { topic: "钥匙", then: [said("丢了。"), { note: "他在撒谎。" }] },
  ]);
});

test("any text with words gives topics that have names", () => {
  const piece = fc.constantFrom(..."问起|关于|门房|：|\n|“|”|- |1.|sc 0/1|雨| ".split("|"));
  const law = fc.property(fc.array(piece), (pieces) => {
    const topics = readTopics(`${pieces.join("")}\n雨`, "porter");
    expect(topics.length).toBeGreaterThan(0);
    for (const { topic } of topics) expect(topic).not.toBe("");
  });
  fc.assert(law, { seed: 1, numRuns: 200 });
});
