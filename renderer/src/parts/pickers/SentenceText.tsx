import type { Sentence } from "@casewright/engine/prose";
import { RecordLink } from "./RecordLink";

/** A sentence in which each name is a link. */
export function SentenceText({ sentence }: { sentence: Sentence }) {
  return [...sentence.entries()].map(([position, { text, ref }]) =>
    ref ? (
      <RecordLink key={position} id={ref.id}>
        {text}
      </RecordLink>
    ) : (
      text
    ),
  );
}
