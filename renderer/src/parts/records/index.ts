export * from "./ask-delete";
export * from "./rename-name";
export * from "./renaming";
export * from "./UsageList";
