import { type Game, type View, viewOf } from "../play";
import { type KeeperScene, keeperScene } from "./scene";
import { clockOf } from "./upcoming";

/** All that the screen draws of one moment, which may lie in the middle of a commit. */
export interface Sight {
  view: View;
  scene: KeeperScene;
  /** The HP of each person who has any. */
  health: Map<string, number>;
  clock?: number;
}

export function sightOf(game: Game): Sight {
  const { program, state } = game;
  return {
    view: viewOf(game),
    scene: keeperScene(game),
    health: new Map([...program.fighters].map(([id, { hp }]) => [id, state.get(hp)])),
    clock: clockOf(game),
  };
}
