export { ProblemMark, SeverityIcon } from "./ProblemMark";
export { QuickFixes } from "./QuickFixes";
export {
  getChecked,
  isErrorOrWarning,
  useChecked,
  useErrors,
  useProblems,
  useProblemsAt,
  useSeverity,
} from "./store";
