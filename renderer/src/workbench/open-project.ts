import { createStore, type StoreApi, type UseBoundStore, useStore } from "zustand";

type Make<Part> = (closed: AbortSignal) => Part;

/**
 * All that the window holds for one project: its document, undo steps, selection, game, verdicts, and
 * each view's own state. A part is made when first asked for, and none outlives the project.
 */
class OpenProject {
  readonly #parts = new Map<Make<unknown>, unknown>();
  readonly #closing = new AbortController();

  part<Part>(make: Make<Part>): Part {
    if (!this.#parts.has(make)) this.#parts.set(make, make(this.#closing.signal));
    return this.#parts.get(make) as Part;
  }

  close = () => this.#closing.abort();
}

let open = new OpenProject();

/** Unmount the window first: its components hold on to the stores of the project that they began in. */
export function dropProject(): void {
  open.close();
  open = new OpenProject();
}

/** Gives the open project's own `Part`. One that runs something stops it on `closed`. */
export const perProject =
  <Part>(make: Make<Part>) =>
  () =>
    open.part(make);

/** As zustand's `create`, for state that belongs to the open project. */
export function projectStore<State>(initial: () => State) {
  const store = perProject(() => createStore(initial));
  const api: StoreApi<State> = {
    getState: () => store().getState(),
    getInitialState: initial,
    setState: (state, replace) => store().setState(state as State, replace as false),
    subscribe: (listener) => store().subscribe(listener),
  };
  const useState = (selector: (state: State) => unknown) => useStore(store(), selector);
  return Object.assign(useState, api) as UseBoundStore<StoreApi<State>>;
}
