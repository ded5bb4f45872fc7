import type { Address, Project } from "@casewright/schemas";
import type { Patch } from "immer";
import { contributed, type ViewId } from "../features";
import { projectStore } from "../open-project";
import { fieldKey } from "./fields";
import { followRecord, patchAddress, sameRecord } from "./follow";
import { addressOf } from "./records";
import { getProject } from "./store";

export interface Place {
  view: ViewId;
  selection: Address | null;
}

export interface Revealed {
  address: Address;
  focus: boolean;
  /** The words in the field that are meant. */
  words?: string;
  /** Differs for each request, even for the same address. */
  serial: number;
}

interface Navigation extends Place {
  back: Place[];
  forward: Place[];
  revealed: Revealed | null;
}

const TRAIL_LIMIT = 50;
const useNavigation = projectStore<Navigation>(() => ({
  view: contributed("views").find(({ opensOn }) => opensOn?.(getProject().scenario))?.id ?? "map",
  selection: null,
  back: [],
  forward: [],
  revealed: null,
}));
const { getState, setState } = useNavigation;

export const useView = () => useNavigation((state) => state.view);
export const useSelection = () => useNavigation((state) => state.selection);
export const useRevealed = () => useNavigation((state) => state.revealed);
export const useCanGo = (way: "back" | "forward") =>
  useNavigation((state) => state[way].length > 0);
export const getSelection = () => getState().selection;
export const getPlace = (): Place => ({ view: getState().view, selection: getSelection() });
/** The records visited, latest first. */
export const recentRecords = () =>
  getState()
    .back.flatMap(({ selection }) => selection ?? [])
    .reverse();

const samePlace = (a: Place, b: Place) => a.view === b.view && sameRecord(a.selection, b.selection);

function visit(place: Place) {
  const here = getPlace();
  if (samePlace(here, place)) setState(place);
  else setState({ ...place, back: [...getState().back, here].slice(-TRAIL_LIMIT), forward: [] });
}

export function select(selection: Address | null) {
  const { view, selection: old } = getState();
  if ((old && fieldKey(old)) === (selection && fieldKey(selection))) return;
  visit({ view, selection });
  // A form that mounts later must not act on a request for another record.
  if (!sameRecord(old, selection)) setState({ revealed: null });
}

export const showView = (view: ViewId) => visit({ view, selection: getSelection() });

function viewFor({ table }: Address, current: ViewId): ViewId {
  const views = contributed("views");
  if (views.find(({ id }) => id === current)?.alsoShows?.includes(table)) return current;
  return views.find(({ home }) => home?.includes(table))?.id ?? current;
}

let serial = 0;
const announce = (address: Address, focus: boolean, words?: string) =>
  setState({ revealed: { address, focus, words, serial: ++serial } });

export function reveal(
  address: Address,
  options: { view?: ViewId; focus?: boolean; words?: string } = {},
) {
  visit({ view: options.view ?? viewFor(address, getState().view), selection: address });
  announce(address, options.focus ?? address.path.length > 0, options.words);
}

export function revealId(id: string) {
  const address = addressOf(id);
  if (address) reveal(address);
}

function go(way: "back" | "forward") {
  const here = getPlace();
  const trail = getState()[way];
  const index = trail.findLastIndex((place) => !samePlace(place, here));
  const place = trail[index];
  if (!place) return;
  const opposite = way === "back" ? "forward" : "back";
  setState({ ...place, [way]: trail.slice(0, index), [opposite]: [...getState()[opposite], here] });
  if (place.selection) announce(place.selection, false);
}

export const goBack = () => go("back");
export const goForward = () => go("forward");

/** Keeps the selection and the trail on their records when rows shift. */
export function followChange(before: Project, after: Project) {
  const follow = (place: Place): Place => {
    const selection = place.selection && followRecord(place.selection, before, after);
    return selection === place.selection ? place : { view: place.view, selection };
  };
  const { back, forward, revealed } = getState();
  const stillThere = revealed && followRecord(revealed.address, before, after) === revealed.address;
  setState({
    ...follow(getPlace()),
    back: back.map(follow),
    forward: forward.map(follow),
    revealed: stillThere ? revealed : null,
  });
}

/** After undo or redo: returns to the view where the edit was made, and points at what changed. */
export function showChange(patches: Patch[], madeAt: Place) {
  const touched = patches.flatMap((patch) => patchAddress(patch) ?? []);
  const address =
    touched.find((address) => sameRecord(address, madeAt.selection)) ??
    touched.find((address) => address.path.length === 0) ??
    touched[0];
  if (address) reveal(address, { view: madeAt.view, focus: false });
  else showView(madeAt.view);
}

export const onNavigate = (listener: () => void) =>
  useNavigation.subscribe((now, before) => samePlace(now, before) || listener());
