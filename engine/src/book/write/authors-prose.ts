/** Chapters and keeper's notes, which are Markdown, as blocks of the book. */
import type { Keeper } from "@casewright/schemas";
import type { MarkedToken, Token, Tokens } from "marked";
import { findRecord } from "../../draft";
import { linkedAsset, linkedId, markdown } from "../../markdown";
import { type Voice, words } from "../../prose";
import { textWidth } from "../map/labels";
import type { Heading, Mark } from "../model";
import { boxed, type Draft, type DraftText, heading, labelled, pick, picture } from "./draft";

const MARKS = { strong: "bold", em: "italic", del: "struck" } as const;

/** Pictures are added to `pictures`, to stand after the text. */
function inline(voice: Voice, tokens: Token[], pictures: Draft[], marks: Mark[] = []): DraftText {
  return (tokens as MarkedToken[]).flatMap((token): DraftText => {
    const inner = (more = marks) => inline(voice, (token as Tokens.Em).tokens, pictures, more);
    switch (token.type) {
      case "strong":
      case "em":
      case "del":
        return inner([...marks, MARKS[token.type]]);
      case "codespan":
        return [{ text: token.text, marks: [...marks, "code"] }];
      case "br":
        return [{ text: "\n" }];
      case "image": {
        const asset = linkedAsset(token.href);
        pictures.push(...picture(asset, token.text));
        return asset ? [] : [{ text: token.text, marks }];
      }
      case "link": {
        const id = linkedId(token.href);
        const text = inner()
          .map((run) => run.text)
          .join("");
        if (id !== undefined)
          return findRecord(voice.scenario, id) ? [{ text, ref: { id }, marks }] : inner();
        // On paper, an address is of use only if it can be read.
        return token.href.includes(text) ? inner() : [...inner(), { text: ` (${token.href})` }];
      }
      default:
        return [{ text: "text" in token ? token.text : token.raw, marks }];
    }
  });
}

/** Each column gets room by how much it holds, but none is squeezed out. */
function widthsOf(rows: DraftText[][]): number[] {
  const needs = (rows[0] ?? []).map((_, column) =>
    rows.reduce((most, row) => {
      const text = (row[column] ?? []).map((run) => run.text).join("");
      return Math.max(most, Math.min(textWidth(text) + 2, 30));
    }, 4),
  );
  const whole = needs.reduce((sum, need) => sum + need, 0);
  return needs.map((need) => Math.round((need / whole) * 1000) / 10);
}

function blocksOf(
  voice: Voice,
  tokens: Token[],
  level: (depth: number) => Heading["level"],
): Draft[] {
  const within = (inner: Token[]) => blocksOf(voice, inner, level);
  return (tokens as MarkedToken[]).flatMap((token): Draft[] => {
    const pictures: Draft[] = [];
    const textOf = ({ tokens = [] }: { tokens?: Token[] }) => inline(voice, tokens, pictures);
    switch (token.type) {
      case "heading": {
        const text = textOf(token)
          .map((run) => run.text)
          .join("");
        return [heading(level(token.depth), text, { unlisted: true }), ...pictures];
      }
      case "paragraph":
      case "text": {
        const text = textOf(token);
        return text.some((run) => run.text.trim())
          ? [{ kind: "paragraph", text }, ...pictures]
          : pictures;
      }
      case "blockquote":
        return within(token.tokens).map((draft) =>
          draft.kind === "paragraph" ? { ...draft, tone: "quote" } : draft,
        );
      case "list":
        return token.items.flatMap((item, position) => {
          const number = token.ordered ? Number(token.start) + position : undefined;
          const box = item.task ? words(item.checked ? "■ " : "□ ") : [];
          return within(item.tokens).map((draft, row): Draft => {
            if (draft.kind === "bullet") return { ...draft, depth: draft.depth + 1 };
            if (draft.kind !== "paragraph" || row > 0) return draft;
            return { kind: "bullet", depth: 0, number, text: [...box, ...draft.text] };
          });
        });
      case "table": {
        const head = token.header.map(textOf);
        const rows = token.rows.map((row) => row.map(textOf));
        const widths = widthsOf([head, ...rows]);
        return [
          { kind: "table", widths, rows, ...(head.flat().length > 0 && { head }) },
          ...pictures,
        ];
      }
      case "code":
        return [{ kind: "code", text: token.text }];
      case "hr":
        return [{ kind: "divider" }];
      default:
        return [];
    }
  });
}

/** Its own greatest headings come one level below `under`, whatever number of `#` they have. */
export function proseDrafts(voice: Voice, text: string | undefined, under: number): Draft[] {
  if (!text) return [];
  const tokens = markdown.lexer(text);
  const top = tokens.reduce(
    (least, token) => (token.type === "heading" ? Math.min(least, token.depth) : least),
    6,
  );
  const level = (depth: number) => Math.min(4, Math.max(3, under + 1) + Math.max(0, depth - top));
  return blocksOf(voice, tokens, level as (depth: number) => Heading["level"]);
}

function keeperFacts(voice: Voice, keeper: Keeper | undefined): DraftText[] {
  const { secrets = [], enables = [], related = [] } = keeper ?? {};
  const all = (entries: string[]) =>
    entries.length > 0 ? words(entries.join(pick(voice, { zh: "；", en: "; " }))) : [];
  return [
    ...secrets.map((secret) => labelled(voice, { zh: "秘密", en: "Secret" }, words(secret))),
    labelled(voice, { zh: "作用", en: "Enables" }, all(enables)),
    labelled(voice, { zh: "相关", en: "Related" }, all(related.map(({ name }) => name))),
  ];
}

/** Notes longer than this are the section's own text, and no aside. */
const LONGEST_ASIDE = 400;

export function keeperBox(voice: Voice, keeper: Keeper | undefined, under = 3): Draft[] {
  if (!keeper) return [];
  const notes = proseDrafts(voice, keeper.notes, under);
  const isAside =
    textWidth(keeper.notes ?? "") <= LONGEST_ASIDE &&
    notes.every((draft) => draft.kind === "paragraph" && !draft.tone);
  return [
    ...notes.map((draft) => (isAside ? { ...draft, tone: "keeper" as const } : draft)),
    ...boxed("keeper", keeperFacts(voice, keeper)),
  ];
}

/** For a table's cell, which has room only for lines of text. */
export const keeperLines = (voice: Voice, keeper: Keeper | undefined): DraftText[] =>
  keeperBox(voice, keeper).flatMap((draft): DraftText[] => {
    if (draft.kind === "table")
      return [draft.head ?? [], ...draft.rows].map((row) =>
        row.flatMap((cell) => [...cell, { text: " " }]),
      );
    if (!("text" in draft)) return [];
    return [typeof draft.text === "string" ? words(draft.text) : draft.text];
  });

/** Whether the book prints the actions, conditions and pages of a record that has this keeper block. */
export function showsMachinery({ scenario }: Voice, keeper?: Keeper): boolean {
  const { machinery = "all" } = scenario;
  return machinery === "all" || (machinery === "unsaid" && !keeper?.notes?.trim());
}
