/** Full-width letters, digits and marks as plain ones, each where it stood. */
export const narrow = (text: string) =>
  text.replace(/[！-～\u3000\u00a0−]/g, (char) => (char === "−" ? "-" : char.normalize("NFKC")));
