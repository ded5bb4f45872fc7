import type { RecapPart } from "@casewright/engine/publish";

export function Recap({ parts }: { parts: RecapPart[] }) {
  return (
    <dl className="play-recap" tabIndex={0}>
      {parts.map(({ heading, lines }) => (
        <div key={heading}>
          <dt>{heading}</dt>
          <dd className="play-prose">{lines.join("\n")}</dd>
        </div>
      ))}
    </dl>
  );
}
