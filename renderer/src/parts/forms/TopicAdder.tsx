import { newTopic } from "@casewright/engine/edit";
import { languageOf } from "@casewright/engine/format";
import type { Action } from "@casewright/schemas";
import type { ClipboardEvent } from "react";
import { TextInput } from "../../ui";
import { asOneStep, getProject } from "../../workbench";
import { type Cursor, listAt } from "../fields";
import { useT } from "./messages";
import { readTopics } from "./topics";

/** Makes a topic of the line that is typed, or one of each that is pasted. */
export function TopicAdder({ of, who }: { of: Cursor<Action[]>; who: string }) {
  const t = useT();
  const add = (text: string) =>
    asOneStep(() => {
      const language = languageOf(getProject().scenario);
      const topics = readTopics(text, who);
      for (const { topic, then } of topics) {
        of.update((now) => {
          const actions = listAt(now, []) as Action[];
          return [...actions, newTopic(actions, topic, then, language)];
        });
      }
    });
  const onPaste = (event: ClipboardEvent<HTMLInputElement>) => {
    const text = event.clipboardData.getData("text/plain").trim();
    if (!text.includes("\n")) return;
    event.preventDefault();
    add(text);
  };
  return (
    <TextInput
      className="field-new"
      aria-label={t("addTopic")}
      placeholder={t("topicExample")}
      value=""
      onCommit={add}
      onPaste={onPaste}
    />
  );
}
