export { InvestigatorSheet } from "./InvestigatorSheet";
