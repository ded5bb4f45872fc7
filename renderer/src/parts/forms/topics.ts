import type { Effect } from "@casewright/schemas";
import { writtenCommands } from "../logic";

export interface Topic {
  topic: string;
  then: Effect[];
}

const BULLET = /^\s*(?:[-*•·◆●]|\d+[.、)）])?\s*/;
const LEAD =
  /^(?:(?:如果|若)?被?(?:问[起到及]|询问|提[起到及]|谈[起到及])|关于|(?:if )?(?:ask(?:ed)? )?about )\s*/i;
const ASKED = /^([^:：。！!]{1,30})[:：]\s*(.*)$/;
const QUOTED = /^[“「"]([^“”「」"]*)[”」"]$/;

const isNarration = (command: Effect) =>
  typeof command === "object" && "say" in command && command.who === undefined;

/** A topic for each line such as `昨晚的访客：他半夜才走。` The lines under it are its further commands. */
export function readTopics(text: string, who: string): Topic[] {
  const topics: Topic[] = [];
  const speech = (words: string) => ({ say: words.replace(QUOTED, "$1"), who });
  for (const written of text.split(/[\r\n]+/)) {
    const line = written.replace(BULLET, "").trim();
    if (!line) continue;
    const last = topics.at(-1);
    const [, subject, reply] = ASKED.exec(line) ?? [];
    const commands = last && !LEAD.test(line) ? writtenCommands(line, undefined) : [];
    const [first] = commands;
    // Another person's name before the colon is a topic too, and no line of theirs.
    const isTopic = subject && typeof first === "object" && "say" in first && first.who !== who;
    if (last && first && !isTopic) {
      last.then.push(...(isNarration(first) && QUOTED.test(line) ? [speech(line)] : commands));
    } else {
      const topic = (subject ?? line).replace(LEAD, "").trim();
      topics.push({
        topic: topic.replace(QUOTED, "$1") || line,
        then: reply ? [speech(reply)] : [],
      });
    }
  }
  return topics;
}
