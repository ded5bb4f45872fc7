import { createRecord, newAction, setText } from "@casewright/engine/edit";
import { rowsOf } from "@casewright/engine/rules";
import type { Exit, Project } from "@casewright/schemas";
import { addEvent, defineTemplate, named, WHERE } from "./template";

function exitsOf(draft: Project, id: string): Exit[] {
  const location = rowsOf(draft.scenario, "locations").find((row) => row?.id === id);
  if (!location) return [];
  location.exits ??= [];
  return location.exits;
}

/** What the map calls an exit until the author names it. */
const UNNAMED_EXITS = ["门", "door"];

/** The exits between two locations, with one made if there is none. An unnamed one gets the name. */
function waysBetween(draft: Project, from: string, to: string, via: string): Exit[] {
  const exits = exitsOf(draft, from);
  if (!exits.some((exit) => exit?.to === to)) exits.push({ to, via });
  const ways = exits.filter((exit) => exit?.to === to);
  const [only] = ways;
  if (ways.length === 1 && only && UNNAMED_EXITS.includes(only.via)) {
    const index = rowsOf(draft.scenario, "locations").findIndex((row) => row?.id === from);
    setText(draft, { table: "locations", index, path: ["exits", exits.indexOf(only), "via"] }, via);
  }
  return ways;
}

export const lockedDoor = defineTemplate({
  title: { zh: "上锁的门", en: "Locked door" },
  summary: {
    zh: "一扇门、一把钥匙，和一个开锁之后才能走的出口。",
    en: "A door, its key, and an exit that opens once it is unlocked.",
  },
  questions: {
    door: { label: { zh: "门叫什么", en: "The door" }, example: { zh: "铁门", en: "Iron door" } },
    at: WHERE,
    to: { label: { zh: "通向哪里", en: "Where it leads" }, elsewhere: true },
    key: {
      label: { zh: "钥匙", en: "Its key" },
      table: "items",
      placedBy: "keyAt",
      example: { zh: "铁钥匙", en: "Iron key" },
    },
    keyAt: { label: { zh: "钥匙放在哪里", en: "Where the key lies" } },
  },
  build(draft, { door, at, to, key, keyAt }, say) {
    const keyId = named(draft, "items", key, { at: keyAt, takeable: true });
    const event = addEvent(draft, door, { at }, (unlocked) => [
      {
        description: say("锁得紧紧的。", "It is firmly locked."),
        verb: say("开锁", "unlock"),
        then: [
          {
            if: `${keyId}:held`,
            then: [{ say: say(`${key}一转，锁开了。`, "The key turns in the lock.") }, unlocked],
            else: [{ say: say("没有钥匙，打不开。", "It will not open without a key.") }],
          },
        ],
      },
      { when: unlocked, description: say("锁已经开了。", "It is unlocked.") },
    ]);
    for (const exit of waysBetween(draft, at, to, door)) {
      exit.need = [...(exit.need ?? []), `${event.id}:A`];
      exit.refusal ??= say(`${door}锁着。`, `${door} is locked.`);
    }
    waysBetween(draft, to, at, door);
    return event;
  },
});

const CONTENT = { zh: "里面的道具", en: "The item inside" };

export const container = defineTemplate({
  title: { zh: "容器", en: "Container" },
  summary: {
    zh: "打开后得到一件道具，之后就是空的。",
    en: "Gives an item when opened, and is empty afterwards.",
  },
  questions: {
    box: { label: { zh: "容器叫什么", en: "The container" }, example: { zh: "木箱", en: "Chest" } },
    at: WHERE,
    content: { label: CONTENT, table: "items", example: { zh: "旧照片", en: "Old photograph" } },
  },
  build(draft, { box, at, content }, say) {
    const item = named(draft, "items", content, { at: null, takeable: true });
    return addEvent(draft, box, { at }, (opened) => [
      {
        description: say("关着。", "It is shut."),
        verb: say("打开", "open"),
        then: [{ say: say(`里面有${content}。`, `Inside: ${content}.`) }, `${item}:held`, opened],
      },
      { when: opened, description: say("里面已经空了。", "It is empty now.") },
    ]);
  },
});

export const combinationLock = defineTemplate({
  title: { zh: "密码锁", en: "Combination lock" },
  summary: {
    zh: "玩家输入密码才能打开；密码写在别处的一张纸条上。",
    en: "Opens to a typed code, which is written on a note elsewhere.",
  },
  questions: {
    lock: {
      label: { zh: "锁着什么", en: "What is locked" },
      example: { zh: "保险箱", en: "Safe" },
    },
    at: WHERE,
    code: { label: { zh: "密码", en: "The code" }, example: { zh: "1926", en: "1926" } },
    content: { label: CONTENT, table: "items", example: { zh: "遗嘱", en: "Will" } },
    noteAt: { label: { zh: "写着密码的纸条放在哪里", en: "Where the note with the code lies" } },
  },
  build(draft, { lock, at, code, content, noteAt }, say) {
    const item = named(draft, "items", content, { at: null, takeable: true });
    const clue = createRecord(draft, "facts", say(`${lock}的密码`, `Code of ${lock}`), {
      text: say(`密码是 ${code}。`, `The code is ${code}.`),
    }).id;
    createRecord(draft, "items", say(`${lock}的纸条`, `Note about ${lock}`), {
      at: noteAt,
      takeable: true,
      actions: [newAction([], say("阅读", "read"), { reveals: [clue] })],
    });
    return addEvent(draft, lock, { at }, (opened) => [
      {
        description: say("上面有一个密码盘。", "It has a combination dial."),
        verb: say("输入密码", "enter the code"),
        then: [
          {
            ask: say("密码是多少？", "What is the code?"),
            answers: [code],
            clue,
            then: [{ say: say("咔哒一声，锁开了。", "It clicks open.") }, `${item}:held`, opened],
            else: [{ say: say("锁纹丝不动。", "The lock does not budge.") }],
          },
        ],
      },
      { when: opened, description: say("敞开着，里面空了。", "It stands open and empty.") },
    ]);
  },
});
