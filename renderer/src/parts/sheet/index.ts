export * from "./InvestigatorSheet";
