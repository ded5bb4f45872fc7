export * from "./ChoiceList";
export * from "./Combobox";
export { bestMatches } from "./match";
export * from "./RecordLink";
export * from "./RecordPicker";
export * from "./SkillPicker";
export * from "./useMatcher";
