/** The newest format of a scenario that can be read. Saves count theirs apart. */
export const FORMAT = 2;
export const SAVE_FORMAT = 2;

export const TABLES = [
  "investigators",
  "locations",
  "regions",
  "items",
  "npcs",
  "facts",
  "switches",
  "variables",
  "events",
  "pages",
  "procedures",
  "rules",
  "beats",
  "endings",
  "chapters",
] as const;
export type TableName = (typeof TABLES)[number];

export const PLAYER = "pc";
export const INVENTORY = "inv.pc";
export const HERE = "here";
export const RESERVED_IDS: readonly string[] = [PLAYER, INVENTORY, HERE, "time"];
export const BUILT_IN_ENDINGS = ["dead", "insane"] as const;
export const BUILT_IN_TITLES = {
  dead: { zh: "死亡", en: "Dead" },
  insane: { zh: "永久疯狂", en: "Insane" },
};
export const isBuiltInEnding = (id: unknown) => BUILT_IN_ENDINGS.some((ending) => ending === id);

/** The ids that mean something with no record. */
export const BUILT_IN_IDS: readonly string[] = [...RESERVED_IDS, ...BUILT_IN_ENDINGS];

export const AUDIENCES = ["keeper", "player"] as const;
export type Audience = (typeof AUDIENCES)[number];

/** A thing with one of these actions shows its description through that action alone. */
export const LOOK_VERBS: readonly string[] = ["观察", "觀察", "查看", "look", "examine"];

/** What each member has, and can run out of. In the order in which an effect changes them. */
export const RESOURCES = ["hp", "san", "mp"] as const;
export type Resource = (typeof RESOURCES)[number];

export const VARIABLE_BOUND = 99_999_999;
export const MAX_SAN = 99;

/** Past these, input is refused. Each is far above real use. */
export const LIMITS = {
  fileBytes: 256 * 2 ** 20,
  unpackedBundleBytes: 1024 * 2 ** 20,
  bundleEntries: 20_000,
  records: 1_000_000,
  /** In one file. A small file of very many values would otherwise fill the memory. */
  jsonValues: 10_000_000,
  nesting: 200,
  diceCount: 100,
  diceSides: 1000,
  effectsPerList: 100_000,
} as const;
