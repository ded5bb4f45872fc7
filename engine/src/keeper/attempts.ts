import { type Game, loadGame, resolveCommand, saveGame } from "../play";
import { skillKey } from "../rules";
import type { Denial, Intent } from "./intent";

type Deed = Exclude<Intent, Denial>;

const rollsSince = ({ log }: Game, since: number) =>
  log.flatMap((entry) => (entry.id > since && entry.type === "check" ? entry : []));

/** Two deeds that share one of these are the same deed. */
function keysOf(game: Game, deed: Deed): string[] {
  if ("answer" in deed) return game.question?.kind === "ask" ? ["ask"] : [];
  const resolution = resolveCommand(game.state, deed.command);
  if (!("move" in resolution)) return [];
  const { at, command, skills } = resolution.move;
  if (command.do === "attack") return [`attack ${resolution.actor?.index}`];
  const target = command.do === "act" && command.target;
  return [JSON.stringify(at), ...skills.map((skill) => `${target} ${skillKey(skill)}`)];
}

/** What has been tried in one turn, so that no deed is done, or rolled for, twice. */
export class Attempts {
  readonly #tried = new Set<string>();

  /** `since` is the last log entry before the turn. */
  constructor(private readonly since: number) {}

  /** Notes the deed, unless it repeats one. */
  admit(game: Game, deed: Deed): boolean {
    const keys = keysOf(game, deed);
    if (keys.some((key) => this.#tried.has(key)) || this.#rollsAgain(game, deed)) return false;
    for (const key of keys) this.#tried.add(key);
    return true;
  }

  /** A plain roll names no deed, so any other roll of its skill may be for the same one. Each member may make one. */
  #rollsAgain(game: Game, deed: Deed): boolean {
    const made = rollsSince(game, this.since);
    if (made.length === 0) return false;
    // A check can stand anywhere in a list of effects, so only playing the deed finds them all.
    const trial = loadGame(game.program, saveGame(game)).game;
    if ("answer" in deed) trial.answer(deed.answer);
    else trial.play(deed.command);
    return rollsSince(trial, game.log.at(-1)?.id ?? 0).some((roll) =>
      made.some(
        (it) =>
          skillKey(it.skill) === skillKey(roll.skill) &&
          (it.plain && roll.plain ? it.who === roll.who : it.plain || roll.plain),
      ),
    );
  }
}
