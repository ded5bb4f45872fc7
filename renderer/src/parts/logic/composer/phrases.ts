const fold = (text: string) => text.normalize("NFKC").toLowerCase().trim();

/** English words stand apart; Chinese ones need no space. */
const joins = (left: string, right: string) => /[a-z]$/.test(left) && /^[a-z]/.test(right);

/** What is left of the text beside one of the verbs: `铁锹` of `获得了铁锹`, `listen` of `Listen check`. */
export function besideVerbs(text: string, verbs: readonly string[]): string[] {
  const whole = fold(text);
  const rests = verbs.map(fold).flatMap((verb) => {
    const [after, before] = [whole.slice(verb.length), whole.slice(0, -verb.length)];
    return [
      ...(whole.startsWith(verb) && !joins(verb, after) ? [after] : []),
      ...(whole.endsWith(verb) && !joins(before, verb) ? [before] : []),
    ];
  });
  const bare = rests.flatMap((rest) => [rest, rest.replace(/^\s*(了|(the|an?) )/, "")]);
  return [...new Set(bare.map((rest) => rest.trim()))].filter(Boolean);
}
