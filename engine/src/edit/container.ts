import { type Item, type Project, translator } from "@casewright/schemas";
import { listOf, rowsOf } from "../draft";
import { isOpenVerb, languageOf } from "../format";
import { writtenName } from "../prose";
import { newAction } from "./create";

const itemIn = (draft: Project, id: string): Item | undefined =>
  rowsOf(draft.scenario, "items").find((item) => item?.id === id);

/** What makes an action open an item, and go away once it has. */
export const openingFields = (id: string) => ({
  need: [{ not: `${id}:open` }],
  then: [`${id}:open`],
});

/** Lets the player open an item: by the action that says so already, or else by a new one. */
export function makeOpenable(draft: Project, id: string): void {
  const item = itemIn(draft, id);
  if (!item) return;
  const actions = listOf(item.actions);
  const action = actions.find((each) => isOpenVerb(each?.verb));
  if (action) {
    const effects = listOf(action.then);
    if (!effects.includes(`${id}:open`)) action.then = [...effects, `${id}:open`];
    return;
  }
  const say = translator(languageOf(draft.scenario));
  const text = say({ zh: `${writtenName("items", item)}打开了。`, en: "It opens." });
  const added = newAction(actions, say({ zh: "打开", en: "open" }), { text, ...openingFields(id) });
  item.actions = [...actions, added];
}

export function startOpen(draft: Project, id: string): void {
  const item = itemIn(draft, id);
  if (item) item.states = [...listOf(item.states), "open"];
}
