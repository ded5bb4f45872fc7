import { createInterface } from "node:readline";
import { faultText } from "@casewright/engine/files";
import { foldAnswer } from "@casewright/engine/format";
import { type Game, handoutOf, refusalText, type View, viewOf } from "@casewright/engine/play";
import {
  type Choice,
  choiceText,
  cluesText,
  doneBy,
  inventoryText,
  matchInput,
  skillsText,
  splitActor,
} from "@casewright/engine/player";
import type { Timeline } from "@casewright/engine/playtest";
import { type Language, translator } from "@casewright/schemas";
import { toFault } from "../store/to-fault";
import { type SaveWriter, saveWriter } from "./save-file";
import { numbered, Screen } from "./terminal-screen";

const WORDS = {
  look: ["看", "环顾", "look", "l"],
  inventory: ["背包", "随身", "inventory", "i"],
  clues: ["线索", "clues"],
  skills: ["技能", "skills"],
  ho: ["ho"],
  undo: ["撤销", "undo"],
  save: ["存档", "save"],
  help: ["帮助", "help", "?"],
  quit: ["退出", "quit", "q", "exit"],
};
type Word = keyof typeof WORDS;

const HELP = {
  zh: "输入编号，或直接写想做的事。另有：看、背包、线索、技能、撤销、存档 文件名、帮助、退出。\n需要打字回答时，在这些词前面加“/”。",
  en: 'Type a number, or what you want to do. Also: look, inventory, clues, skills, undo, save FILE, help, quit.\nWhen a typed answer is wanted, put "/" before these.',
};

const PARTY_HELP = {
  zh: "检定默认由最擅长的人来做；把名字写在前面，就换那个人。“ho 名字”给那位玩家看自己的 HO。",
  en: 'The best member makes a check, unless you put a name first. "ho NAME" shows that player their handout.',
};

const RECAP_ENTRIES = 8;

/** Plays until the ending, `quit` or the end of input. The program's words are in the scenario's language. */
export async function playInTerminal(
  timeline: Timeline,
  { output, write }: { output: NodeJS.WriteStream; write?: SaveWriter },
): Promise<{ game: Game; failure?: undefined }> {
  const { language } = timeline.program;
  const t = translator(language);
  const screen = new Screen(output, language);
  const now = () => viewOf(timeline.game, Infinity);
  const isParty = timeline.program.members.length > 1;
  const help = isParty ? `${t(HELP)}\n${t(PARTY_HELP)}` : t(HELP);
  const summaries = timeline.origin.save?.summaries;
  const writers = new Map<string, SaveWriter>();
  // A file that cannot take the game is refused before any of it is played.
  await write?.(timeline.game, summaries);

  async function choose(choice: Choice): Promise<void> {
    const since = timeline.game.log.at(-1)?.id;
    const result = choice.command ? timeline.play(choice.command) : timeline.answer(choice.answer);
    if (!result.ok) return screen.print(choice.blocked ?? refusalText(result.refusal, language));
    const view = viewOf(timeline.game, since);
    screen.print("");
    screen.story(view.log);
    screen.situation(view);
    await write?.(timeline.game, summaries);
  }

  async function interpret(line: string): Promise<void> {
    const view = now();
    const options = numbered(view, language);
    const { choice, candidates } = matchInput(view, line, language);
    const { who, rest } = splitActor(view, line);
    const picked = options[Number(foldAnswer(rest)) - 1];
    const meant = picked ? doneBy(picked, who) : choice;
    if (meant) return choose(meant);
    const guesses = options.flatMap((option, position) => {
      const text = choiceText(doneBy(option, who), language);
      return candidates.some((each) => choiceText(each, language) === text)
        ? `${String(position + 1).padStart(3)}. ${text}`
        : [];
    });
    if (guesses.length > 0)
      screen.print([t({ zh: "你是指：", en: "Do you mean:" }), ...guesses].join("\n"));
    else
      screen.print(
        t({
          zh: "没听懂。输入编号，或输入“帮助”。",
          en: 'That is not on offer. Type a number, or "help".',
        }),
      );
  }

  const commands: Record<Exclude<Word, "quit">, (argument: string) => unknown> = {
    look: () => screen.situation(now(), true),
    inventory: () => screen.print(inventoryText(now(), language)),
    clues: () => screen.print(cluesText(now(), language)),
    skills: () => {
      for (const member of now().party)
        screen.print(isParty ? `${member.name} · ${skillsText(member)}` : skillsText(member));
    },
    ho: (name) => {
      const { party } = now();
      const member = isParty ? party.find((each) => name && each.name.includes(name)) : party[0];
      screen.print(
        member
          ? (handoutOf(timeline.game, member.id) ?? t({ zh: "没有 HO。", en: "There is none." }))
          : t({ zh: "请写上名字：ho 名字", en: "Say whose: ho NAME" }),
      );
    },
    help: () => screen.print(help),
    undo: () => {
      timeline.goTo(timeline.played.length - 2);
      screen.situation(now(), true);
    },
    save: async (file) => {
      try {
        const writer = file ? (writers.get(file) ?? saveWriter(file)) : write;
        if (writer) writers.set(file, writer);
        await writer?.(timeline.game, summaries);
        screen.print(
          writer
            ? t({ zh: "已存档。", en: "Saved." })
            : t({ zh: "请写上文件名：存档 文件名", en: "Name a file: save FILE" }),
        );
      } catch (error) {
        screen.print(faultText(toFault(error).data, language), "red");
      }
    },
  };

  const opening = viewOf(timeline.game);
  const resumed = timeline.origin.save !== undefined;
  screen.print(opening.title, "bold");
  screen.print(`${help}\n`, "dim");
  if (opening.intro && !resumed) screen.print(opening.intro);
  const ownHandout = !isParty && !resumed && handoutOf(timeline.game, opening.party[0]?.id ?? "");
  if (ownHandout) screen.print(ownHandout);
  screen.story(resumed ? opening.log.slice(-RECAP_ENTRIES) : opening.log);
  screen.situation(opening);
  if (timeline.game.ending) return timeline;

  const input = createInterface({
    input: process.stdin,
    output: process.stdin.isTTY ? output : undefined,
  });
  input.prompt();
  for await (const typed of input) {
    const line = typed.trim();
    if (!process.stdin.isTTY) screen.print(`> ${line}`);
    const { word, argument } = wordOf(line, now(), language);
    if (word === "quit") break;
    if (word) await commands[word](argument);
    else if (line) await interpret(line);
    if (timeline.game.ending) break;
    input.prompt();
  }
  input.close();
  return timeline;
}

/** Without a slash, whatever the game itself offers comes first: "save child" may be a deed. */
function wordOf(line: string, view: View, language: Language): { word?: Word; argument: string } {
  const [, slash, first = "", argument = ""] = /^([/／])?(\S*)\s*(.*)$/s.exec(line) ?? [];
  const word = (Object.keys(WORDS) as Word[]).find((key) => WORDS[key].includes(foldAnswer(first)));
  if (slash) return { word, argument };
  const { choice } = matchInput(view, line, language);
  const isGames = argument
    ? choice || (word !== "ho" && (word !== "save" || /\s/.test(argument)))
    : choice && foldAnswer(choice.label) === foldAnswer(line) && (word !== "look" || view.question);
  return { word: isGames ? undefined : word, argument };
}
