// What `import … from "casewright"` gives. It uses neither Node nor the DOM.
export {
  checkScenario,
  type Diagnostic,
  diagnosticText,
  hasErrors,
} from "@casewright/engine/analysis";
export { Fault, parseJson } from "@casewright/engine/files";
export { formatOf } from "@casewright/engine/format";
export {
  type Game,
  handoutOf,
  investigatorOf,
  type Loss,
  loadGame,
  type PlayerEntry,
  type Question,
  type Refusal,
  type Result,
  refusalText,
  runWalkthrough,
  savedParty,
  saveGame,
  saveRefusal,
  startGame,
  type View,
  veil,
  viewOf,
  type WalkthroughResult,
} from "@casewright/engine/play";
export { entryText, withGuests } from "@casewright/engine/player";
export { compile, type Program, partyIn } from "@casewright/engine/program";
export {
  type SimulateOptions,
  type Simulation,
  simulate,
  tableWalkthrough,
} from "@casewright/engine/simulate";
export { type SolveOptions, solve, type Verdict } from "@casewright/engine/solver";
export {
  Command,
  jsonSchemas,
  type Language,
  type Project,
  Save,
  Scenario,
  Walkthrough,
} from "@casewright/schemas";
