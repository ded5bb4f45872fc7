export { ProblemMark, SeverityIcon } from "./ProblemMark";
export { QuickFixes } from "./QuickFixes";
export { getChecked, useChecked, useProblems, useProblemsAt, useSeverity } from "./store";
