import { styleText } from "node:util";
import type { PlayerEntry, View } from "@casewright/engine/play";
import {
  type Choice,
  choicesOf,
  choiceText,
  entryText,
  fightText,
  offerText,
  questionPrompt,
  sceneLines,
  statusText,
} from "@casewright/engine/player";
import { type Language, translator } from "@casewright/schemas";
import { printable } from "./terminal";

type Style = Parameters<typeof styleText>[0];

function styleOf(entry: PlayerEntry): Style | undefined {
  switch (entry.type) {
    case "check":
    case "contest":
    case "sanity":
      return entry.ok ? "green" : "red";
    case "resource":
      return entry.to > entry.from ? "green" : "red";
    case "clue":
    case "gained":
      return "yellow";
    case "ending":
    case "standing":
      return "bold";
    case "blow":
    case "say":
      return undefined;
    default:
      return "dim";
  }
}

/** What can be picked by number. */
export const numbered = (view: View, language: Language): Choice[] =>
  choicesOf(view, language).filter(({ blocked }) => !blocked);

/** Prints a game, adding only what has changed since the last turn. */
export class Screen {
  #scene: string[] = [];

  constructor(
    private readonly output: NodeJS.WriteStream,
    private readonly language: Language,
  ) {}

  print(text: string, style?: Style): void {
    const safe = printable(text);
    const coloured = style && this.output.isTTY && this.output.hasColors();
    this.output.write(`${coloured ? styleText(style, safe, { validateStream: false }) : safe}\n`);
  }

  story(entries: PlayerEntry[]): void {
    for (const entry of entries) {
      if (entry.type === "ending") this.print("");
      this.print(entryText(entry, this.language), styleOf(entry));
    }
  }

  /** With `whole`, the scene is described again even where nothing has changed. */
  situation(view: View, whole = false): void {
    const { language } = this;
    this.print("");
    if (view.question) this.print(questionPrompt(view.question, language), "bold");
    else if (!view.ending) this.#describe(view, whole);
    if (view.fight && !view.question) this.print(fightText(view, language), "bold");
    const options = numbered(view, language);
    for (const [position, choice] of options.entries()) {
      this.print(`${String(position + 1).padStart(3)}. ${choiceText(choice, language)}`, "cyan");
    }
    for (const choice of choicesOf(view, language)) {
      if (choice.blocked) this.print(`     ${offerText(choice, language)}`, "dim");
    }
    if (options.length === 0 && !view.question && !view.ending) {
      this.print(
        translator(language)({
          zh: "这里已经无事可做，也无路可走。可以“撤销”。",
          en: 'Nothing can be done here. You can "undo".',
        }),
      );
    }
    this.print(statusText(view, language), "dim");
  }

  #describe(view: View, whole: boolean): void {
    const heading = `── ${view.location.name} ──`;
    const lines = sceneLines(view, this.language);
    const again = whole || heading !== this.#scene[0];
    const news = again ? lines : lines.filter((line) => !this.#scene.includes(line));
    this.#scene = [heading, ...lines];
    if (again) this.print(heading, "bold");
    if (news.length > 0) this.print(`${news.join("\n")}\n`);
  }
}
