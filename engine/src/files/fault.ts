import type { Language, Localized } from "@casewright/schemas";

export interface FaultData {
  cause: Localized;
  file?: string;
  line?: number;
  column?: number;
}

/** A failure that is the input's or the machine's doing, told to the author without a stack trace. */
export class Fault extends Error {
  readonly data: FaultData;

  constructor(cause: Localized, place: Omit<FaultData, "cause"> = {}) {
    const data = { ...place, cause };
    super(faultText(data, "en"));
    this.data = data;
  }
}

/** `FILE:LINE:COLUMN: cause`, as far as the place is known. */
export function faultText({ cause, file, line, column }: FaultData, language: Language): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(":");
  return place ? `${place}: ${cause[language]}` : cause[language];
}
