import { CircleHelp } from "lucide-react";
import { IconButton, Popover } from "../../ui";
import { useT } from "./messages";

interface LegendProps {
  lines: { label: string; colour: string; dashed?: boolean; arrow?: boolean }[];
  tips: string[];
}

export function Legend({ lines, tips }: LegendProps) {
  const t = useT();
  const trigger = <IconButton icon={CircleHelp} label={t("legend")} />;
  return (
    <Popover trigger={trigger} label={t("legend")} align="end" className="board-legend">
      {lines.map(({ label, colour, dashed, arrow }) => (
        <div key={label} className="row">
          <svg width="44" height="12" aria-hidden="true" style={{ color: `var(${colour})` }}>
            <path
              d="M0 6H42"
              stroke="currentColor"
              strokeWidth="1.5"
              strokeDasharray={dashed ? "6 5" : 0}
            />
            {arrow && <path d="M44 6L33 1V11Z" fill="currentColor" />}
          </svg>
          {label}
        </div>
      ))}
      <ul className="muted">
        {tips.map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
    </Popover>
  );
}
