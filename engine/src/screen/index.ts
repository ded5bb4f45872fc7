/** The keeper's screen: a game run for players at a table, with real dice and the last word. */
export * from "./bot";
export * from "./dossier";
export * from "./hint";
export * from "./missing-clues";
export * from "./rulings";
export * from "./scene";
export * from "./sight";
export * from "./sitting";
export * from "./sitting-save";
export * from "./typed-rolls";
export * from "./upcoming";
export * from "./warnings";
