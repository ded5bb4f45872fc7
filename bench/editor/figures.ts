/** What the measures find, and the table that it makes. */
import type { Mystery } from "./mystery";
import type { Stage } from "./stage";

/** The size at which a target holds, unless it names its own. */
const JUDGED = 5000;

export interface Figure {
  row: string;
  unit: "ms" | "µs" | "MB" | "frame";
  /** Frames are in milliseconds too, and only shown as a rate. */
  samples: number[];
  /** The worst of something else meanwhile: memory, or the longest task. */
  peak?: { value: number; unit: "ms" | "MB" };
  target?: Target;
}

export interface Target {
  text: string;
  /** The sizes at which it holds. */
  sizes?: number[];
  /** `other` is the median of another row, or at another size: NaN if that was not measured. */
  limit?(other: (row: string, size?: number) => number, size: number): number;
  limit95?: number;
  limitPeak?: number;
}

export type Measure<Subject = Mystery> = (
  subject: Subject,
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

export async function repeated<Sample>(rounds: number, sample: () => Promise<Sample> | Sample) {
  const samples: Sample[] = [];
  while (samples.length < rounds) samples.push(await sample());
  return samples;
}

const percentile = (samples: number[], share: number) =>
  samples.toSorted((a, b) => a - b)[Math.ceil(samples.length * share) - 1] ?? NaN;
export const median = (samples: number[]) => percentile(samples, 0.5);

/** Fewer samples than this say nothing about a 95th percentile. */
const ENOUGH_FOR_95TH = 20;

const digits = (value: number) =>
  value.toLocaleString("en", { maximumFractionDigits: Math.abs(value) < 10 ? 1 : 0 });

export function figureText({ unit, samples, peak }: Figure): string {
  const shares = samples.length >= ENOUGH_FOR_95TH ? [0.5, 0.95] : [0.5];
  const values = shares.map((share) => percentile(samples, share));
  const aside = peak?.value ? ` (${digits(peak.value)} ${peak.unit})` : "";
  return unit === "frame"
    ? `${values.map((value) => digits(1000 / value)).join(" / ")} fps`
    : `${values.map(digits).join(" / ")} ${unit}${aside}`;
}

/** A figure that misses its target is in bold. */
export function markdownTable(found: ReadonlyMap<number, Figure[]>): string {
  const sizes = [...found.keys()];
  const figureAt = (row: string, size: number) => found.get(size)?.find((one) => one.row === row);
  const medianAt = (row: string, size: number) => median(figureAt(row, size)?.samples ?? []);
  const misses = ({ samples, peak, target }: Figure, size: number) =>
    target &&
    (target.sizes ?? [JUDGED]).includes(size) &&
    (median(samples) > (target.limit?.((row, at = size) => medianAt(row, at), size) ?? Infinity) ||
      percentile(samples, 0.95) > (target.limit95 ?? Infinity) ||
      (peak?.value ?? 0) > (target.limitPeak ?? Infinity));
  const cell = (row: string, size: number) => {
    const figure = figureAt(row, size);
    const text = figure ? figureText(figure) : "";
    return figure && misses(figure, size) ? `**${text}**` : text;
  };
  const growth = (row: string) => {
    const [before = 0, last = 0] = sizes.slice(-2);
    const ratio = medianAt(row, last) / medianAt(row, before);
    return Number.isNaN(ratio) ? "" : `× ${digits(ratio)}`;
  };

  const head = ["Measure", ...sizes.map(digits), "Growth", "Target"];
  const rows = new Map([...found.values()].flat().map(({ row, target }) => [row, target]));
  const body = [...rows].map(([row, target]) => [
    row,
    ...sizes.map((size) => cell(row, size)),
    growth(row),
    target?.text ?? "",
  ]);
  return [head, head.map(() => "---"), ...body].map((line) => `| ${line.join(" | ")} |`).join("\n");
}
