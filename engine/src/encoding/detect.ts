import { detect } from "jschardet";
import { ENCODINGS } from "./names";

/** Its library is large: import it only from code that is loaded when a file is picked. */
export function encodingOf(bytes: Uint8Array): string {
  const { encoding } = detect(bytes, { detectEncodings: ENCODINGS });
  // The library spells some names as Python does.
  const label = encoding?.toLowerCase().replace("16-", "16") ?? "";
  return ENCODINGS.find((known) => label.startsWith(known)) ?? "utf-8";
}
