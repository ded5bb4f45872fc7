/**
 * Turns a call's names into a command or an answer. Names are sought in the player's view alone, so
 * what has not been found is refused as what does not exist is, and no argument is ever passed on.
 */

import { type Command, PLAYER, translator } from "@casewright/schemas";
import { foldAnswer } from "../format";
import {
  type Game,
  type MemberView,
  type RefusalCode,
  refusalText,
  resolveCommand,
  type View,
} from "../play";
import { type Choice, castOf, choicesOf, choiceText, doneBy } from "../player";
import { skillKey, standardSkill } from "../rules";
import { distinctBy, fitting, idAndName, standsIn } from "./naming";
import type { ToolInput } from "./tools";

export interface Denial {
  denied: string;
  /** The scenario foresaw the attempt, and these are the author's words for it. */
  foreseen?: boolean;
}
export type Intent = { command: Command } | { answer: string } | Denial;

export interface Sight {
  game: Game;
  view: View;
}

const deny = ({ game }: Sight, code: RefusalCode): Denial => ({
  denied: refusalText({ code }, game.program.language),
});

/** Ids are given only where names cannot tell two things apart, since an id may give away the plot. */
export function several({ game }: Sight, options: { id?: string; name: string }[]): Denial {
  const heading = translator(game.program.language)({
    zh: "这个名称对应不止一个，请指明是哪个：",
    en: "That fits several. Say which:",
  });
  const lines = options.map(({ id, name }) => {
    const twin = id && options.filter((other) => other.name === name).length > 1;
    return `- ${name}${twin ? ` [${id}]` : ""}`;
  });
  return { denied: [heading, ...lines].join("\n") };
}

function handleOf({ command }: Choice): string | undefined {
  if (command?.do === "act") return [command.target, command.action].filter(Boolean).join(", ");
  if (command?.do === "attack") return command.target;
  return command?.do === "go" ? command.to : undefined;
}

function memberNamed(sight: Sight, who: string): MemberView | Denial {
  const { party } = sight.view;
  const fit = fitting(party, who, ({ id, name, acting }) => ({
    ids: [id, acting ? PLAYER : undefined],
    names: [name],
  }));
  if (fit.length > 1) return several(sight, fit);
  const names = party.map(({ name }) => name).join(", ");
  return fit[0] ?? { denied: `${deny(sight, "no_investigator").denied} (who: ${names})` };
}

/** The one choice that is open, or why there is none. */
function settle(sight: Sight, choices: Choice[], missing: RefusalCode, who?: string): Intent {
  const member = who && sight.view.party.length > 1 ? memberNamed(sight, who) : undefined;
  if (member && "denied" in member) return member;
  const open = choices
    .filter(({ blocked }) => blocked === undefined)
    .map((choice) => doneBy(choice, member?.id));
  const [first] = open;
  if (first && open.length === 1)
    return first.command ? { command: first.command } : { answer: first.answer };
  if (first) {
    const name = (choice: Choice) => choiceText(choice, sight.game.program.language);
    return several(
      sight,
      open.map((choice) => ({ id: handleOf(choice), name: name(choice) })),
    );
  }
  const blocked = choices[0]?.blocked;
  if (blocked !== undefined) return { denied: blocked, foreseen: true };
  return deny(sight, sight.view.held && !sight.view.question ? "hold" : missing);
}

export function busy(sight: Sight): Denial | undefined {
  if (sight.view.ending) return deny(sight, "ended");
  return sight.view.question && deny(sight, "question");
}

export function going(sight: Sight, { to, via, who }: ToolInput<"go">): Intent {
  const exits = sight.view.exits.map((exit) => ({ ...exit, subject: exit.to }));
  const byWay = (among: typeof exits, way: string) =>
    fitting(among, way, ({ label }) => ({ names: [label] }));
  const byPlace = fitting(exits, to, (exit) => ({ ids: [handleOf(exit)], names: [exit.to] }));
  const leading = byPlace.length > 0 ? byPlace : byWay(exits, to);
  const fit = via ? byWay(leading, via) : leading;
  // Of several open ways to one place, the first is taken.
  const key = (exit: (typeof exits)[number]) => `${handleOf(exit)} ${exit.blocked}`;
  return settle(sight, distinctBy(fit.toReversed(), key).reverse(), "no_exit", who);
}

/** A person stands for their events too. */
export const presentIn = (view: View) =>
  [view.location, ...castOf(view), ...view.items, ...view.inventory].filter(({ name }) => name);

export function acting(sight: Sight, { target, action, who }: ToolInput<"act">): Intent {
  const { view } = sight;
  const events = view.events.filter(({ name }) => name);
  const owners = fitting([...presentIn(view), ...events], target, idAndName);
  const offers = distinctBy(
    owners.flatMap(({ name, actions }) => actions.map((offer) => ({ ...offer, subject: name }))),
    ({ command }) => command,
  );
  const fit = action
    ? fitting(offers, action, ({ command, label }) => ({
        ids: [command.do === "act" ? command.action : undefined],
        names: [label],
      }))
    : offers;
  return settle(sight, fit, owners.length > 0 ? "no_action" : "no_target", who);
}

export function attacking(
  sight: Sight,
  { target, with: weapon, who }: ToolInput<"attack">,
): Intent {
  const foes = fitting(sight.view.fight?.foes ?? [], target, idAndName);
  const offers = foes.flatMap(({ name, attacks }) =>
    attacks.map((offer) => ({ ...offer, subject: name })),
  );
  const fit = weapon
    ? fitting(offers, weapon, (offer) => ({
        ids: [offer.command.do === "attack" ? offer.command.with : undefined],
        names: offer.weapon ? [offer.weapon] : ["徒手", "空手", "bare hands"],
      }))
    : offers.filter((offer) => !offer.weapon);
  return settle(sight, fit, foes.length > 0 ? "no_weapon" : "no_foe", who);
}

/** The skill as the sheet, the scene or the rules spell it. */
function skillNamed({ game, view }: Sight, wanted: string): string | undefined {
  const { language } = game.program;
  const offered = choicesOf(view, language).flatMap(({ skill }) => skill ?? []);
  const key = skillKey(wanted);
  const written = [...view.party.flatMap(({ skills }) => Object.keys(skills)), ...offered];
  return written.find((name) => skillKey(name) === key) ?? standardSkill(wanted)?.[language];
}

export function checking(sight: Sight, request: ToolInput<"check">): Intent {
  const { game, view } = sight;
  const member = memberNamed(sight, request.who);
  if ("denied" in member) return member;
  const who = view.party.length > 1 ? member.id : member.name;
  const skill = skillNamed(sight, request.skill);
  if (skill === undefined) return deny(sight, "no_skill");
  if (!request.target) {
    // A roll for nothing would be followed by the roll that counts, for the same deed.
    const { language } = game.program;
    const deeds = choicesOf(view, language).filter(
      (offer) => offer.skill && !offer.blocked && skillKey(offer.skill) === skillKey(skill),
    );
    if (deeds.length === 0) return { command: { do: "check", who, skill } };
    const heading = translator(language)({
      zh: "没有掷骰。眼前有用这项技能的行动，请用 target 写明对象：",
      en: "Nothing was rolled. An action here uses that skill, so name the `target`:",
    });
    return { denied: [heading, ...deeds.map((it) => `- ${choiceText(it, language)}`)].join("\n") };
  }

  const things = [view.location, ...view.people, ...view.items, ...view.inventory];
  const tries = fitting(things, request.target, idAndName).map((thing) => {
    const command = { do: "check", who, skill, target: thing.id } as const;
    return { ...thing, command, resolution: resolveCommand(game.state, command) };
  });
  const [moves, refusals, plain] = ["move", "refusal", "plainRoll"].map((kind) =>
    tries.filter(({ resolution }) => kind in resolution),
  );
  // An attempt that would be refused must not pass as a roll on its namesake.
  const meant = moves?.length ? moves : refusals?.length ? refusals.slice(0, 1) : (plain ?? []);
  const [first] = meant;
  if (!first) return deny(sight, "no_target");
  const alike = meant === plain && meant.every(({ name }) => name === first.name);
  return meant.length === 1 || alike ? { command: first.command } : several(sight, meant);
}

/** With `typed`, an `ask` takes only words that the player typed. */
export function answering(sight: Sight, { text }: ToolInput<"answer">, typed?: string): Intent {
  const { game, view } = sight;
  const { language } = game.program;
  if (!view.question) return deny(sight, view.ending ? "ended" : "no_question");
  if (view.question.kind !== "ask") {
    const names = ({ answer, label }: Choice) => ({ ids: [answer], names: [label, answer] });
    return settle(sight, fitting(choicesOf(view, language), text, names), "no_answer");
  }
  if (typed === undefined) return { answer: text };
  if (standsIn(typed, text)) return { answer: foldAnswer(text) };
  return {
    denied: translator(language)({
      zh: "只能用玩家这一回合亲手输入的字来回答。玩家没说，就把问题留给玩家。",
      en: "Only words that the player typed this turn can be the answer. If they gave none, leave the question to them.",
    }),
  };
}
