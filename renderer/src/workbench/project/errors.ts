import { Fault, faultText } from "@casewright/engine/files";
import { getLanguage } from "../../i18n";
import { toast } from "../../ui";

export const errorText = (error: unknown): string =>
  error instanceof Fault ? faultText(error.data, getLanguage()) : `${error}`;

export const showError = (error: unknown): void => void toast(errorText(error), { tone: "danger" });
