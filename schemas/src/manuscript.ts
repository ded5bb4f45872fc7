/** What a scenario holds as a book. Play reads none of it, and no player gets it. */
import { z } from "zod";
import { fields, Id, Keeper, ref } from "./common";
import { KeeperText, Prose, withheld } from "./holdings";

export const Chapter = withheld(
  fields({
    id: Id,
    title: KeeperText,
    text: Prose.optional().describe("Markdown"),
    before: ref("bookmark")
      .optional()
      .describe("The location that it precedes; else it follows them all"),
    lists: z
      .enum(["npcs", "endings"])
      .optional()
      .describe("The table whose records follow it in the book"),
    keeper: Keeper.optional(),
  }),
);
export type Chapter = z.infer<typeof Chapter>;

const FINDS = [
  "scene",
  "person",
  "ending",
  "check",
  "sanity",
  "handout",
  "picture",
  "dated",
] as const;
/** What only the author knows: which text is read aloud, what a check gives, and the way to an ending. */
const QUESTIONS = ["aloud", "clue", "way"] as const;

/** How much of the actions, conditions and pages a book prints: all, none, or those of records that have no notes. */
export const MACHINERY = ["all", "unsaid", "none"] as const;
export type Machinery = (typeof MACHINERY)[number];

const fact = (what: string) => KeeperText.optional().describe(what);

export const About = withheld(
  fields({
    summary: fact("A few lines that give nothing away"),
    era: fact("When and where it is set"),
    hours: fact("How long it takes to play"),
    skills: fact("The skills that it recommends"),
    warnings: fact("Content warnings"),
    terms: fact("What others may do with it"),
  }),
).describe("The facts that module sites ask for. Players may read them, in the handouts");
export type About = z.infer<typeof About>;

export const ReviewEntry = fields({
  kind: z.enum([...FINDS, ...QUESTIONS]),
  record: ref("bookmark").describe("What was made, or if nothing was, the section"),
  action: z.string().optional().describe("The id of the action that was made"),
  in: ref("bookmark")
    .optional()
    .describe("The section that holds `quote`, if that is not `record`"),
  quote: z.string().optional().describe("The words that it was found in, or the first of them"),
  until: z.string().optional().describe("The last words of a long quotation"),
  heading: z.string().optional().describe("The draft's own heading, where the name is shorter"),
});
export type ReviewEntry = z.infer<typeof ReviewEntry>;
