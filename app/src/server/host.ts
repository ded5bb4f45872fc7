/** What differs between the browser and Electron. */
export interface Host {
  name: "browser" | "electron";
  /** Holds `renderer/`; the samples are beside it, in `../sample-projects`. */
  distFolder: string;
  /** Settings, recent projects, save slots and local history. */
  userDataFolder: string;
}
