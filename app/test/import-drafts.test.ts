import { isUtf8 } from "node:buffer";
import { readFileSync } from "node:fs";
import { bookMarkdown, mapSvg, writeBook } from "@casewright/engine/book";
import { quotedIn } from "@casewright/engine/markdown";
import { startGame, viewOf } from "@casewright/engine/play";
import { compile } from "@casewright/engine/program";
import { playerScenario } from "@casewright/engine/publish";
import { strFromU8, unzipSync } from "fflate";
import { beforeAll, describe, expect, test } from "vitest";
import { draftPath, han, manuscriptOf, score } from "./draft-score";

/** A draft's paragraphs, read without the importer: of a PDF or a text, those of its original. */
function paragraphsOf({ file }) {
  const bytes = readFileSync(draftPath(file));
  if (!file.endsWith(".docx"))
    return new TextDecoder(isUtf8(bytes) ? "utf-8" : "gb18030").decode(bytes).split("\n").map(han);
  return strFromU8(unzipSync(bytes)["word/document.xml"])
    .replace(/<(mc:Fallback|w:sdt)>.*?<\/\1>/gs, "")
    .split(/<\/w:p>|<w:txbxContent>/)
    .map((xml) => han((xml.match(/<w:t[ >][^<]*/g) ?? []).join("")));
}

const DRAFTS = [
  "styled.docx",
  "plain.docx",
  "plain.pdf",
  "notes.md",
  "notes.txt",
  "forum.txt",
  "columns.docx",
  "columns.pdf",
];

describe.each(DRAFTS)("%s", (name) => {
  let result: Awaited<ReturnType<typeof score>>;
  beforeAll(async () => {
    result = await score(name);
  });

  test("gives its scenes, stat blocks, losses, endings and pictures, with no error", () => {
    const { key } = result;
    expect(result).toMatchObject({ errors: [], missedPeople: [], missedLosses: [] });
    expect(result).toMatchObject({ endings: key.endings, pictures: key.pictures });
    expect(result).toMatchObject({ missedScenes: [], extraScenes: [] });
  });

  test("keeps each paragraph once, in its order", () => {
    const text = han(manuscriptOf(result.contents.scenario));
    const paragraphs = paragraphsOf(result.key);
    const whole = paragraphs.join("");
    let at = 0;
    for (const paragraph of paragraphs) {
      expect(text).toContain(paragraph);
      if (paragraph.length < 16) continue;
      expect(text.split(paragraph).length, paragraph).toBe(whole.split(paragraph).length);
      at = text.indexOf(paragraph, at);
      expect(at, paragraph).toBeGreaterThan(-1);
    }
    expect(text.length).toBeGreaterThanOrEqual(result.key.characters);
  });

  test("can be walked at once, and shows players none of its secrets", () => {
    const { scenario } = result.contents;
    const game = startGame(compile(scenario));
    for (const { id } of scenario.locations.slice(1))
      expect(game.play({ do: "go", to: id }).ok, id).toBe(true);
    const shown = JSON.stringify([
      viewOf(game),
      playerScenario(scenario),
      bookMarkdown(writeBook(scenario, "player"), new Map()),
      mapSvg(scenario, "player"),
    ]);
    for (const secret of result.key.secrets) {
      expect(manuscriptOf(scenario)).toContain(secret);
      expect(shown).not.toContain(secret);
    }
  });

  test("leaves a review whose quotations are all in the prose", () => {
    const { review, locations, chapters, npcs, endings = [] } = result.contents.scenario;
    const records = [...locations, ...chapters, ...npcs, ...endings];
    for (const entry of review.filter(({ quote }) => quote)) {
      const { text, keeper } = records.find(({ id }) => id === (entry.in ?? entry.record));
      expect(quotedIn(text ?? keeper.notes, entry), entry.quote).toBeDefined();
    }
  });
});
