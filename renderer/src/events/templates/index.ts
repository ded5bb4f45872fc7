import { languageOf } from "@casewright/engine/rules";
import type { Project } from "@casewright/schemas";
import { pickIn } from "@casewright/schemas";
import { combinationLock, container, lockedDoor } from "./locks";
import { companion, conversation, fight, firstVisit } from "./scenes";
import type { Template } from "./template";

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
  return template.build(draft, answers, pickIn(language));
}
