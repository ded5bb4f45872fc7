import { expect, test } from "vitest";
import { parseDialogue, speakersOf, unknownSpeakers } from "../../src/parts/logic/dialogue";

const speakers = speakersOf(
  [
    { id: "npc.landlady", name: "女房东" },
    { id: "npc.gray", name: "Mr. Gray" },
  ],
  ["林晚"],
);

test("each line becomes speech or narration", () => {
  const text =
    "女房东：谁在那儿？\r\n\r\n　林晚 : 是我：新房客。\nmr. gray:Hush\n旁白：灯灭了。\n门开了。";
  expect(parseDialogue(text, speakers)).toEqual([
    { say: "谁在那儿？", who: "npc.landlady" },
    { say: "是我：新房客。", who: "pc" },
    { say: "Hush", who: "npc.gray" },
    { say: "灯灭了。" },
    { say: "门开了。" },
  ]);
});

test("a speaker may go by the part of a name that only they have", () => {
  const names = ["鱼贩阿贵", "鱼贩阿福", "Mr. Gray"];
  const town = speakersOf(
    names.map((name) => ({ id: name, name })),
    [],
  );
  expect(["阿贵", "gray", "鱼贩", "贵", "ray"].map(town)).toEqual([
    "鱼贩阿贵",
    "Mr. Gray",
    undefined,
    undefined,
    undefined,
  ]);
});

test("a line whose speaker is unknown is kept whole", () => {
  expect(parseDialogue("门上写着：禁止入内\n__proto__：x", speakers)).toEqual([
    { say: "门上写着：禁止入内" },
    { say: "__proto__：x" },
  ]);
});

test("only what could be a name is offered as a new person", () => {
  const text = "水手：喂\n水手：站住\n钟指着 19:00\n她回头，说：走吧\n女房东：嗯";
  expect(unknownSpeakers(text, speakers)).toEqual(["水手"]);
});
