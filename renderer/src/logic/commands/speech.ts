import { describeEffect, plainText, writtenName } from "@casewright/engine/prose";
import { getProject, getVoice, tableOf, textField } from "../../document";
import { createNamed } from "../../pickers/create";
import { creationLabel, type Suggestion } from "../composer/suggestions";
import { parseDialogue, type Say, speakersOf, unknownSpeakers } from "../dialogue";
import { t } from "../messages";

function speakers() {
  const project = getProject();
  const people = tableOf(project, "npcs").flatMap((person) => {
    const id = textField(person, "id");
    return id === undefined ? [] : { id, name: writtenName("npcs", person) };
  });
  const players = tableOf(project, "investigators").map((row) => writtenName("investigators", row));
  return speakersOf(people, players);
}

export const dialogueOf = (text: string) => parseDialogue(text, speakers());

/** Whatever is typed can be said: as speech first if it names a speaker, else as the last resort. */
export function withSpeech(text: string, found: Suggestion[], insert: (says: Say[]) => void) {
  const says = dialogueOf(text);
  const [first] = says;
  if (!first) return found;
  const asTyped = {
    label:
      says.length > 1
        ? t("addLines", { count: says.length })
        : plainText(describeEffect(getVoice(), first)),
    score: 1,
    run: () => insert(says),
  };
  const strangers = unknownSpeakers(text, speakers());
  const withPeople = {
    label: t("createAndSay", { names: strangers.join(t("comma")) }),
    score: 1,
    run() {
      for (const name of strangers) createNamed(creationLabel("npcs", name), "npcs", name);
      insert(dialogueOf(text));
    },
  };
  const spoken = [asTyped, ...(strangers.length > 0 ? [withPeople] : [])];
  return first.say === text ? [...found, ...spoken] : [...spoken, ...found];
}
