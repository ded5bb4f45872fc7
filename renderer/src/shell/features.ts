import { database } from "../features/database";
import { events } from "../features/events";
import { exporting } from "../features/export";
import { hints } from "../features/hints";
import { inspector } from "../features/inspector";
import { keeper } from "../features/keeper";
import { manuscript } from "../features/manuscript";
import { map } from "../features/map";
import { playtest } from "../features/playtest";
import { problems } from "../features/problems";
import { project } from "../features/project";
import { screen } from "../features/screen";
import { search } from "../features/search";
import { simulation } from "../features/simulation";
import { solver } from "../features/solver";
import { source } from "../features/source";
import { story } from "../features/story";
import { usages } from "../features/usages";
import { walkthroughs } from "../features/walkthroughs";

/** In the order of their tabs. */
export const FEATURES = [
  manuscript,
  map,
  database,
  events,
  story,
  source,
  screen,
  inspector,
  problems,
  solver,
  simulation,
  walkthroughs,
  playtest,
  keeper,
  search,
  usages,
  exporting,
  hints,
  project,
];
