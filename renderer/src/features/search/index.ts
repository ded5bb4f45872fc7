import type { Feature } from "../../workbench";
import { SearchDialogs } from "./SearchDialogs";

export const search: Feature = {
  services: [SearchDialogs],
};
