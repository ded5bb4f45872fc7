/** What is printed on every page. */
import { isPicture, type Line, textOf } from "./lines";

export const isPageNumber = (text: string) =>
  /^(?:[\p{P}\p{S}\s\d第页頁共]|page|of)*$|^\W*[ivx]{1,5}\W*$/iu.test(text.slice(0, 60));

/** Headers and footers may hold the only credit, so what the draft does not say elsewhere ends it, once. */
export function withMargins(lines: Line[], margins: readonly Line[]): Line[] {
  const keyOf = (line: Line) =>
    line.spans.find(isPicture)?.picture ?? textOf(line).replace(/\P{L}|[第页頁共]/gu, "");
  const said = new Set(margins.length > 0 ? lines.map(keyOf) : []);
  const fresh = margins.filter((line) => {
    const isNumber = !line.spans.some(isPicture) && isPageNumber(textOf(line));
    return !isNumber && !said.has(keyOf(line)) && said.add(keyOf(line));
  });
  return lines.concat(fresh.map(({ spans, cells }) => ({ spans, cells, aside: true })));
}
