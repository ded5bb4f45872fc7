/** `name`, or else the first of `name 2`, `name 3` … that is free. It is added to `taken`. */
export function claimName(taken: Set<unknown>, name: string): string {
  const stem = name.replace(/ \d+$/, "");
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stem} ${number}`;
  taken.add(free);
  return free;
}
