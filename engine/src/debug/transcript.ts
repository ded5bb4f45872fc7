import { type Language, RESOURCES, translator } from "@casewright/schemas";
import { type Game, type PlayerEntry, viewOf } from "../play";
import { entryText, RESOURCE_NAMES, statusText } from "../player";
import { authorEntryText } from "./author-text";

/** One statement about a game, with the numbers of the log entries that it rests on. */
export interface SummaryLine {
  text: string;
  cites: number[];
}

export function summarize(log: readonly PlayerEntry[], language: Language): SummaryLine[] {
  const t = translator(language);
  const ofType = <Type extends PlayerEntry["type"]>(type: Type) =>
    log.filter((entry): entry is Extract<PlayerEntry, { type: Type }> => entry.type === type);
  const line = (entries: PlayerEntry[], text: string) =>
    entries.length > 0 ? [{ text, cites: entries.map(({ id }) => id) }] : [];
  const firsts = <Entry extends PlayerEntry>(
    entries: Entry[],
    label: string,
    name: (entry: Entry) => string,
  ) => {
    const first = new Map<string, Entry>();
    for (const entry of entries) if (!first.has(name(entry))) first.set(name(entry), entry);
    return line([...first.values()], label + [...first.keys()].join(t({ zh: "、", en: ", " })));
  };
  const checks = [...ofType("check"), ...ofType("contest")].sort((a, b) => a.id - b.id);
  const passed = checks.filter(({ ok }) => ok).length;
  return [
    ...firsts(ofType("move"), t({ zh: "到过：", en: "Went to: " }), ({ to }) => to),
    ...firsts(ofType("gained"), t({ zh: "得到：", en: "Gained: " }), ({ item }) => item),
    ...firsts(ofType("lost"), t({ zh: "失去：", en: "Lost: " }), ({ item }) => item),
    ...ofType("clue").flatMap((clue) =>
      line([clue], t({ zh: "得知：", en: "Learnt: " }) + clue.name),
    ),
    ...line(
      checks,
      t({
        zh: `检定 ${checks.length} 次，成功 ${passed} 次`,
        en: `Checks passed: ${passed} of ${checks.length}`,
      }),
    ),
    ...[...new Set(ofType("resource").map(({ who }) => who))].flatMap((who) =>
      RESOURCES.flatMap((resource) => {
        const changes = ofType("resource").filter(
          (entry) => entry.resource === resource && entry.who === who,
        );
        const name = `${who ? `${who} · ` : ""}${RESOURCE_NAMES[resource][language]}`;
        return line(changes, `${name} ${changes[0]?.from} → ${changes.at(-1)?.to}`);
      }),
    ),
    ...ofType("ending").flatMap((end) =>
      line([end], t({ zh: "结局：", en: "The end: " }) + end.title),
    ),
  ];
}

export interface TranscriptOptions {
  /** Adds the entries that a player does not see. */
  forKeeper?: boolean;
  /** Talk around the game, each line placed after the entry with that id. */
  remarks?: readonly { after: number; text: string }[];
}

export function transcript(
  game: Game,
  language: Language,
  { forKeeper, remarks = [] }: TranscriptOptions = {},
): string {
  const t = translator(language);
  const view = viewOf(game);
  const seen = new Map(view.log.map((entry) => [entry.id, entry]));
  const summary = summarize(view.log, language).map(
    ({ text, cites }) => `- ${text} [${cites.map((id) => `#${id}`).join(", ")}]`,
  );
  const remarksAfter = (id: number) =>
    remarks.filter(({ after }) => after === id).map(({ text }) => text);
  const lines = remarksAfter(0);
  let turn = 0;
  for (const entry of game.log) {
    const shown = seen.get(entry.id);
    // The rolls of a contest or a blow are told with it, unless it is secret.
    const isToldLater = entry.type === "check" && entry.part && !entry.secret;
    const text = shown
      ? entryText(shown, language)
      : forKeeper && !isToldLater && `◆ ${authorEntryText(game.program, entry, language)}`;
    if (text && entry.turn > turn) {
      turn = entry.turn;
      lines.push("", t({ zh: `第 ${turn} 回合`, en: `Turn ${turn}` }));
    }
    const forced = entry.forced ? t({ zh: "（手动设置）", en: " (set by hand)" }) : "";
    if (text) lines.push(`#${entry.id} ${text.replaceAll("\n", "\n    ")}${forced}`);
    lines.push(...remarksAfter(entry.id));
  }
  const sections = [
    `${view.title}\n${statusText(view, language)}`,
    [t({ zh: "== 摘要 ==", en: "== Summary ==" }), ...summary].join("\n"),
    [t({ zh: "== 经过 ==", en: "== Play ==" }), view.intro ?? [], lines].flat().join("\n"),
  ];
  return `${sections.join("\n\n")}\n`;
}
