import type { Difference, Side } from "@casewright/engine/files";
import { Compared, Differences } from "./Differences";

const SIDES = ["mine", "theirs"] as const;

interface SideChoicesProps {
  conflicts: Difference[];
  labels: Record<Side, string>;
  choices: ReadonlyMap<string, Side>;
  onChange(choices: Map<string, Side>): void;
}

/** Each conflict's two versions, of which the author picks one. */
export function SideChoices({ conflicts, labels, choices, onChange }: SideChoicesProps) {
  return (
    <Differences differences={conflicts}>
      {(conflict) =>
        SIDES.map((side) => (
          <label key={side}>
            <span className="row">
              <input
                type="radio"
                name={conflict.key}
                checked={choices.get(conflict.key) === side}
                onChange={() => onChange(new Map(choices).set(conflict.key, side))}
              />
              {labels[side]}
            </span>
            <Compared difference={conflict} side={side} />
          </label>
        ))
      }
    </Differences>
  );
}
