import { listOf, rowsOf } from "@casewright/engine/draft";
import {
  type Created,
  createRecord,
  makeOpenable,
  newAction,
  openingFields,
  setText,
} from "@casewright/engine/edit";
import type { Exit, Project, Scenario } from "@casewright/schemas";
import { addEvent, defineTemplate, named, WHERE } from "./template";
import { exitsOf, locationOf, reachable } from "./ways";

/** What the map calls an exit until the author names it. */
const UNNAMED_EXITS = ["门", "door"];

/** What the author has called the way between two locations, from either side. */
function exitName(scenario: Scenario, at?: string, to?: string): string | undefined {
  const names = (from?: string, end?: string) =>
    listOf(rowsOf(scenario, "locations").find((row) => row?.id === from)?.exits).flatMap((exit) =>
      exit?.to === end && typeof exit?.via === "string" ? exit.via : [],
    );
  return [...names(at, to), ...names(to, at)].find((via) => via && !UNNAMED_EXITS.includes(via));
}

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

function isBehindDoor(
  scenario: Scenario,
  { at = "", to = "", keyAt = "" }: Record<string, string>,
) {
  const isDoor = (from: string, end: string) => from === at && end === to;
  const isReached = (from: string) =>
    reachable(scenario, from, isDoor).has(locationOf(scenario, keyAt));
  return isReached(to) && !isReached(at) && !isReached(scenario.start);
}

export const lockedDoor = defineTemplate({
  title: { zh: "上锁的门", en: "Locked door" },
  summary: {
    zh: "一扇门、一把钥匙，和一个开锁之后才能走的出口。",
    en: "A door, its key, and an exit that opens once it is unlocked.",
  },
  questions: {
    at: WHERE,
    to: { label: { zh: "通向哪里", en: "Where it leads" }, elsewhere: true },
    door: {
      label: { zh: "门叫什么", en: "The door" },
      example: { zh: "铁门", en: "Iron door" },
      names: "events",
      suggest: (scenario, { at, to }) => exitName(scenario, at, to),
    },
    key: {
      label: { zh: "钥匙", en: "Its key" },
      table: "items",
      placedBy: "keyAt",
      example: { zh: "铁钥匙", en: "Iron key" },
    },
    keyAt: {
      label: { zh: "钥匙放在哪里", en: "Where the key lies" },
      suggest: (_, { at }) => at,
      fault: (scenario, answers) => (isBehindDoor(scenario, answers) ? "behindDoor" : undefined),
    },
  },
  build(draft, { door, at, to, key, keyAt }, t) {
    const keyId = named(draft, "items", key, { at: keyAt, takeable: true });
    const event = addEvent(draft, door, { at }, (unlocked) => [
      {
        description: t({ zh: `${door}锁得紧紧的。`, en: `${door} is firmly locked.` }),
        verb: t({ zh: "开锁", en: "unlock" }),
        then: [
          {
            if: `${keyId}:held`,
            then: [
              { say: t({ zh: `${key}一转，锁开了。`, en: "The key turns in the lock." }) },
              unlocked,
            ],
            else: [
              {
                say: t({
                  zh: `没有钥匙，${door}打不开。`,
                  en: `${door} will not open without a key.`,
                }),
              },
            ],
          },
        ],
      },
      {
        when: unlocked,
        description: t({ zh: `${door}的锁已经开了。`, en: `${door} is unlocked.` }),
      },
    ]);
    for (const exit of waysBetween(draft, at, to, door)) {
      exit.need = [...(exit.need ?? []), `${event.id}:A`];
      exit.refusal ??= t({ zh: `${door}锁着。`, en: `${door} is locked.` });
    }
    waysBetween(draft, to, at, door);
    return event;
  },
});

const CONTENT = { zh: "里面的道具", en: "The item inside" };

/** An item at a location, with another inside it. */
function addContainer(draft: Project, name: string, at: string, content: string): Created<"items"> {
  const id = named(draft, "items", name, { at });
  named(draft, "items", content, { at: id, takeable: true });
  const index = rowsOf(draft.scenario, "items").findIndex((row) => row?.id === id);
  return { table: "items", index, id };
}

export const container = defineTemplate({
  title: { zh: "容器", en: "Container" },
  summary: {
    zh: "一件可以打开的道具，里面装着另一件。",
    en: "An item that can be opened, with another inside it.",
  },
  questions: {
    box: {
      label: { zh: "容器叫什么", en: "The container" },
      table: "items",
      placedBy: "at",
      example: { zh: "木箱", en: "Chest" },
    },
    at: WHERE,
    content: { label: CONTENT, table: "items", example: { zh: "旧照片", en: "Old photograph" } },
  },
  build(draft, { box, at, content }) {
    const created = addContainer(draft, box, at, content);
    makeOpenable(draft, created.id);
    return created;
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
      table: "items",
      placedBy: "at",
      example: { zh: "保险箱", en: "Safe" },
    },
    at: WHERE,
    code: { label: { zh: "密码", en: "The code" }, example: { zh: "1926", en: "1926" } },
    content: { label: CONTENT, table: "items", example: { zh: "遗嘱", en: "Will" } },
    noteAt: { label: { zh: "写着密码的纸条放在哪里", en: "Where the note with the code lies" } },
  },
  build(draft, { lock, at, code, content, noteAt }, t) {
    const created = addContainer(draft, lock, at, content);
    const clue = createRecord(draft, "facts", t({ zh: `${lock}的密码`, en: `Code of ${lock}` }), {
      text: t({ zh: `密码是 ${code}。`, en: `The code is ${code}.` }),
    }).id;
    createRecord(draft, "items", t({ zh: `${lock}的纸条`, en: `Note about ${lock}` }), {
      at: noteAt,
      takeable: true,
      actions: [newAction([], t({ zh: "阅读", en: "read" }), { reveals: [clue] })],
    });
    const { need, then: opens } = openingFields(created.id);
    const question = {
      ask: t({ zh: "密码是多少？", en: "What is the code?" }),
      answers: [code],
      clue,
      then: [{ say: t({ zh: `咔哒一声，${lock}开了。`, en: `${lock} clicks open.` }) }, ...opens],
      else: [{ say: t({ zh: "锁纹丝不动。", en: "The lock does not budge." }) }],
    };
    const safe = rowsOf(draft.scenario, "items")[created.index];
    if (safe) {
      const verb = t({ zh: "输入密码", en: "enter the code" });
      safe.description ??= t({ zh: "上面有一个密码盘。", en: "It has a combination dial." });
      safe.actions = [
        ...listOf(safe.actions),
        newAction(safe.actions, verb, { need, then: [question] }),
      ];
    }
    return created;
  },
});
