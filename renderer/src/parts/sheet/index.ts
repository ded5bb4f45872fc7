export { WeaponFields } from "./BlowFields";
export * from "./InvestigatorSheet";
export * from "./PersonSheet";
export { StatBlockPreview } from "./StatBlockDialog";
