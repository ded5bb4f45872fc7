import { newAction, openingFields } from "@casewright/engine/edit";
import { isOpenVerb, languageOf } from "@casewright/engine/format";
import { describeEffect, joined, outcomeEffects, words } from "@casewright/engine/prose";
import { Action, type Item, type Language } from "@casewright/schemas";
import { CopyPlus, Plus } from "lucide-react";
import { IconButton } from "../../ui";
import { useSteadyVoice } from "../../workbench";
import { type Cursor, revealField } from "../fields";
import { checkChances, percent } from "../logic";
import { Combobox } from "../pickers";
import { ActionForm } from "./ActionForm";
import { Cards } from "./Cards";
import { useT } from "./messages";
import { TopicAdder } from "./TopicAdder";

const COMMON_VERBS: Record<Language, string[]> = {
  zh: ["搜查", "观察", "阅读", "打开", "使用", "聆听", "询问", "说服", "撬开"],
  en: ["search", "examine", "read", "open", "use", "listen", "ask", "persuade", "force"],
};

/** `owner` is a location, an item or a person. */
export function Actions({ owner }: { owner: Cursor<Pick<Item, "id" | "actions" | "takeable">> }) {
  const t = useT();
  const voice = useSteadyVoice();
  const actions = owner.key("actions");
  const siblings = actions.list as Action[];

  const add = (verb: string, fields?: Action) => {
    const id = owner.key("id").text;
    const opens = id !== undefined && isOpenVerb(verb) && owner.into(["contains"]).list.length > 0;
    actions.append(newAction(siblings, verb, fields ?? (opens ? openingFields(id) : {})));
    revealField(actions.into([siblings.length, fields ? "verb" : "text"]));
  };
  const offer = (verb: string) => ({ key: verb, label: verb, run: () => add(verb) });
  const verbs = COMMON_VERBS[languageOf(voice.scenario)];

  const summary = (action: Cursor<Action>) => {
    const [chance] = checkChances(action.value, voice.scenario);
    const outcome = outcomeEffects(action.value as Action, owner.key("id").text ?? "");
    // A clue says more about an action than what it costs.
    const clues = outcome.filter((effect) => action.key("reveals").list.includes(effect));
    const parts = [
      ...(chance ? [words(`${chance.skill.name} ${percent(chance.least)}`)] : []),
      ...(clues.length > 0 ? clues : outcome)
        .slice(-1)
        .map((effect) => describeEffect(voice, effect)),
    ];
    return { name: action.key("verb").text || "…", detail: joined(parts, words(" · ")) };
  };

  return (
    <Cards
      of={actions}
      title={t("actions")}
      empty={t("noActions")}
      shape={Action.shape}
      summary={summary}
      footer={
        owner.at.table === "npcs" && <TopicAdder of={actions} who={owner.key("id").text ?? ""} />
      }
      adder={
        <Combobox
          aria-label={t("addAction")}
          trigger={<IconButton icon={Plus} label={t("addAction")} />}
          list={() => ({
            placeholder: t("typeVerb"),
            choices: verbs.map(offer),
            fallbacks: (verb) => (verbs.includes(verb) ? [] : [offer(verb)]),
          })}
        />
      }
      menu={(action) => [
        {
          label: t("duplicate"),
          icon: CopyPlus,
          enabled: () => action.key("verb").text !== undefined,
          run: () => add(action.key("verb").text ?? "", action.value as Action),
        },
      ]}
    >
      {(action) => <ActionForm of={action} takeable={owner.key("takeable")} />}
    </Cards>
  );
}
