/** What the measures find, and the table that it makes. */
import type { Mystery } from "./mystery";
import type { Stage } from "./stage";

/** The size at which the targets hold, and the one that is compared with it. */
const [JUDGED, HUGE] = [5000, 50_000];

export interface Figure {
  row: string;
  unit: "ms" | "µs" | "MB" | "frame";
  /** Frames are in milliseconds too, and only shown as a rate. */
  samples: number[];
  target?: Target;
}

export interface Target {
  text: string;
  /** `other` is the median of another row, or at another size: NaN if that was not measured. */
  limit(other: (row: string, size?: number) => number): number;
  limit95?: number;
}

export type Measure = (
  mystery: Mystery,
  stage: Stage,
  note: (figure: Figure) => void,
) => Promise<void>;

export const atMost = (limit: number, unit: string): Target => ({
  text: `${limit} ${unit}`,
  limit: () => limit,
});

/** Above the judged size, the baseline and the long run of edits would take many minutes each. */
export const isHuge = ({ size }: Mystery) => size > JUDGED;
export const baselineRow = (row: string) => `${row}: plain React Flow`;

const percentile = (samples: number[], share: number) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? NaN;
const median = (samples: number[]) => percentile(samples, 0.5);

/** Fewer samples than this say nothing about a 95th percentile. */
const ENOUGH_FOR_95TH = 20;

const digits = (value: number) =>
  value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 10 ? 1 : 0 });

export function figureText({ unit, samples }: Figure): string {
  const shares = samples.length >= ENOUGH_FOR_95TH ? [0.5, 0.95] : [0.5];
  const values = shares.map((share) => percentile(samples, share));
  return unit === "frame"
    ? `${values.map((value) => digits(1000 / value)).join(" / ")} fps`
    : `${values.map(digits).join(" / ")} ${unit}`;
}

export function markdownTable(found: ReadonlyMap<number, Figure[]>): string {
  const sizes = [...found.keys()];
  const figureAt = (row: string, size: number) => found.get(size)?.find((one) => one.row === row);
  const medianAt = (row: string, size = JUDGED) => median(figureAt(row, size)?.samples ?? []);
  const verdict = (figure: Figure | undefined) => {
    const limit = figure?.target?.limit(medianAt) ?? NaN;
    if (!figure || Number.isNaN(limit)) return "";
    const { samples, target } = figure;
    const reached =
      median(samples) <= limit && percentile(samples, 0.95) <= (target?.limit95 ?? Infinity);
    return reached ? "yes" : "**no**";
  };
  const compared = found.has(JUDGED) && found.has(HUGE);
  const growth = (row: string) => {
    const ratio = medianAt(row, HUGE) / medianAt(row);
    return Number.isNaN(ratio) ? "" : `× ${digits(ratio)}`;
  };

  const head = ["Measure", ...sizes.map(digits), "Target at 5,000", "Reached"];
  if (compared) head.push("50,000 against 5,000");
  const rows = new Map([...found.values()].flat().map(({ row, target }) => [row, target]));
  const body = [...rows].map(([row, target]) => [
    row,
    ...sizes.map((size) => figureAt(row, size)).map((figure) => (figure ? figureText(figure) : "")),
    target?.text ?? "",
    verdict(figureAt(row, JUDGED)),
    ...(compared ? [growth(row)] : []),
  ]);
  return [head, head.map(() => "---"), ...body].map((line) => `| ${line.join(" | ")} |`).join("\n");
}
