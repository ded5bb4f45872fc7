export * from "./Actions";
export * from "./DescriptionField";
export * from "./Exits";
export * from "./Fields";
export * from "./KeeperBlock";
export * from "./NameField";
