import { languageOf } from "@casewright/engine/format";
import { type Project, translator } from "@casewright/schemas";
import { fight } from "./fight";
import { combinationLock, container, lockedDoor } from "./locks";
import { companion, conversation, firstVisit } from "./scenes";
import type { Template } from "./template";

export * from "./answers";
export { recordNamed } from "./template";
export type { Template };

export const TEMPLATES = {
  lockedDoor,
  container,
  combinationLock,
  conversation,
  firstVisit,
  companion,
  fight,
} satisfies Record<string, Template>;

/** Its text is in the scenario's language, whatever the editor's. */
export function applyTemplate(draft: Project, template: Template, answers: Record<string, string>) {
  const language = languageOf(draft.scenario);
  return template.build(draft, answers, translator(language));
}
