import { type Keeper, PLAYER, translator } from "@casewright/schemas";
import { presentEvents, refusalText, type ThingView } from "../play";
import { memberText, offerText, skillsText } from "../player";
import { type Denial, presentIn, type Sight } from "./intent";
import { distinctBy, fitting } from "./naming";

interface Article {
  ids: string[];
  name: string;
  lines: (string | undefined)[];
  blocks: (Keeper | undefined)[];
}

function articles({ game, view }: Sight): Article[] {
  const { scenario, records, language } = game.program;
  const t = translator(language);
  const blockOf = (id: string) => {
    const found = records.get(id);
    return found && scenario[found.table]?.[found.index]?.keeper;
  };
  const events = presentEvents(game.state);
  const ofThing = ({ id, name, description, actions }: ThingView): Article => {
    const own = events.filter(({ scene: { record } }) => record.id === id || record.npc === id);
    const seen = view.events.filter(({ person }) => person === id);
    return {
      ids: [id, ...seen.map((event) => event.id)],
      name,
      lines: [description, ...actions.map((offer) => `- ${offerText(offer, language)}`)],
      blocks: [
        blockOf(id),
        ...own.flatMap(({ scene, page }) => [scene.record.keeper, page.record.keeper]),
      ],
    };
  };
  const ahead = view.exits.flatMap(({ command, to, visited }): Article[] => {
    if (command.do !== "go" || to === undefined || command.to === view.location.id) return [];
    const line = visited
      ? t({ zh: "有出口通往那里，已经去过。", en: "An exit leads there. It has been visited." })
      : t({
          zh: "有出口通往那里，还没去过。",
          en: "An exit leads there. It has not been visited.",
        });
    return [{ ids: [command.to], name: to, lines: [line], blocks: [] }];
  });
  return [
    ...presentIn(view).map(ofThing),
    ...view.clues.map(({ id, name, text }) => {
      return { ids: [id], name, lines: [text], blocks: [blockOf(id)] };
    }),
    ...distinctBy(ahead, ({ ids }) => ids[0]),
    ...view.party.map((member) => ({
      ids: member.acting ? [member.id, PLAYER] : [member.id],
      name: member.name,
      lines: [memberText(member, view, language), member.background, skillsText(member)],
      blocks: [blockOf(member.id)],
    })),
    { ids: [scenario.id], name: view.title, lines: [view.intro], blocks: [scenario.keeper] },
  ];
}

/** Reading changes nothing, so a name that fits several things gets them all. */
export function lookUp(sight: Sight, name: string, keeperNotes: boolean): string | Denial {
  const { language } = sight.game.program;
  const t = translator(language);
  const all = articles(sight);
  const found = fitting(all, name, (article) => ({ ids: article.ids, names: [article.name] }));
  const join = (parts: string[] = []) => parts.join(t({ zh: "；", en: "; " }));
  if (found.length === 0) {
    const known =
      t({ zh: "可以查：", en: "These can be looked up: " }) + join(all.map((each) => each.name));
    return { denied: `${refusalText({ code: "no_target" }, language)}\n${known}` };
  }
  const blockLines = ({ notes, secrets, enables, related }: Keeper) =>
    [
      [t({ zh: "守秘人备注：", en: "Keeper's notes: " }), notes],
      [t({ zh: "秘密：", en: "Secrets: " }), join(secrets)],
      [t({ zh: "可引出：", en: "Enables: " }), join(enables)],
      [
        t({ zh: "相关：", en: "Related: " }),
        join(related?.map((each) => `${each.kind} ${each.name}`)),
      ],
    ].flatMap(([label, text]) => (text ? `${label}${text}` : []));
  return found
    .map(({ name, lines, blocks }) => {
      const shown = keeperNotes ? [...new Set(blocks)].filter((block) => block !== undefined) : [];
      return [t({ zh: `【${name}】`, en: `[${name}]` }), ...lines, ...shown.flatMap(blockLines)]
        .filter(Boolean)
        .join("\n");
    })
    .join("\n\n");
}
