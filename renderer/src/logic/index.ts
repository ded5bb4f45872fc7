export { CommandList } from "./commands/CommandList";
export { ConditionBuilder, ConditionField } from "./conditions/ConditionField";
export { SentenceText } from "./SentenceText";
