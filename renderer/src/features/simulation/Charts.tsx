import { describeDuration, plainText, type Voice } from "@casewright/engine/prose";
import { percent, type Spread, simulatedName } from "@casewright/engine/simulate";
import type { ReactNode } from "react";
import { SentenceText } from "../../parts/pickers";
import { Capped } from "../../ui/Capped";
import { useT } from "./messages";
import type { Result } from "./runs";

export interface ChartProps {
  result: Result;
  voice: Voice;
}

interface Bar {
  key: string;
  label: ReactNode;
  share: number;
  tone?: "good" | "bad";
}

function Bars({ label, bars }: { label: string; bars: Bar[] }) {
  return (
    <section className="simulation-bars" aria-label={label}>
      <Capped items={bars}>
        {({ key, label: name, share, tone }) => (
          <p key={key} data-tone={tone}>
            <span className="truncate">{name}</span>
            <span className="simulation-track">
              <span style={{ width: `${share * 100}%` }} />
            </span>
            <span>{percent(share)}</span>
          </p>
        )}
      </Capped>
    </section>
  );
}

const nameIn = (voice: Voice, id: string) => <SentenceText sentence={simulatedName(voice, id)} />;

export function Endings({ result: { simulation }, voice }: ChartProps) {
  const t = useT();
  const authors = new Map(voice.scenario.endings?.map((ending) => [ending.id, ending]));
  const bars = Object.entries(simulation.endings)
    .filter(([id, share]) => share > 0 || authors.has(id))
    .map(
      ([id, share]): Bar => ({
        key: id,
        label: nameIn(voice, id),
        share,
        tone: authors.get(id)?.win ? "good" : undefined,
      }),
    );
  if (simulation.unfinished > 0)
    bars.push({ key: "", label: t("unfinished"), share: simulation.unfinished, tone: "bad" });
  return <Bars label={t("endings")} bars={bars.sort((a, b) => b.share - a.share)} />;
}

/** Rarest first, since those are the ones to look at. */
export function Clues({ result: { simulation }, voice }: ChartProps) {
  const t = useT();
  const bars = Object.entries(simulation.facts).map(([id, share]) => ({
    key: id,
    label: nameIn(voice, id),
    share,
  }));
  if (bars.length === 0) return <p className="muted">{t("noClues")}</p>;
  return <Bars label={t("clues")} bars={bars.sort((a, b) => a.share - b.share)} />;
}

const MOST_BINS = 24;

interface HistogramProps {
  title: string;
  values: number[];
  spread: Spread;
  text?: (value: number) => string;
}

function Histogram({
  title,
  values,
  spread,
  text = (value) => String(Math.round(value * 10) / 10),
}: HistogramProps) {
  const t = useT();
  const least = Math.floor(values.reduce((a, b) => Math.min(a, b)));
  const most = values.reduce((a, b) => Math.max(a, b));
  // Whole numbers in bins of a fractional width would make a comb.
  const width = Math.ceil((Math.floor(most) - least + 1) / MOST_BINS);
  const counts = new Array<number>(Math.floor((most - least) / width) + 1).fill(0);
  for (const value of values) (counts[Math.floor((value - least) / width)] as number)++;
  const tallest = Math.max(...counts);
  return (
    <figure className="simulation-histogram">
      <figcaption className="truncate">
        {title} <span className="muted">{t("median", { value: text(spread.median) })}</span>
      </figcaption>
      <div aria-hidden>
        {[...counts.entries()].map(([bin, count]) => (
          <span
            key={bin}
            data-tip={t("bin", {
              from: text(least + bin * width),
              share: percent(count / values.length),
            })}
          >
            {count > 0 && <span style={{ height: `${(count / tallest) * 100}%` }} />}
          </span>
        ))}
      </div>
      <p className="muted">
        <span>{text(least)}</span>
        {most > least && <span>{text(most)}</span>}
      </p>
    </figure>
  );
}

export function Length({ result: { simulation, tables }, voice }: ChartProps) {
  const t = useT();
  return (
    <div className="simulation-figures">
      {simulation.minutes && (
        <Histogram
          title={t("minutes")}
          values={tables.map(({ minutes }) => minutes)}
          spread={simulation.minutes}
          text={(minutes) => plainText(describeDuration(voice, minutes))}
        />
      )}
      <Histogram
        title={t("steps")}
        values={tables.map(({ steps }) => steps)}
        spread={simulation.steps}
      />
    </div>
  );
}

export function Harm({ result: { simulation, tables, party }, voice }: ChartProps) {
  const t = useT();
  const bars = simulation.downs.map(({ who, at, how, share }): Bar => {
    const label = (
      <>
        {nameIn(voice, who)} {t(how)} · {nameIn(voice, at)}
      </>
    );
    return { key: `${who} ${at} ${how}`, label, share, tone: "bad" };
  });
  return (
    <>
      <div className="simulation-figures">
        <Histogram
          title={t("hpLost")}
          values={tables.map(({ hpLost }) => hpLost / party.length)}
          spread={simulation.hp_lost}
        />
        <Histogram
          title={t("sanLost")}
          values={tables.map(({ sanLost }) => sanLost / party.length)}
          spread={simulation.san_lost}
        />
      </div>
      {bars.length > 0 ? (
        <Bars label={t("downs")} bars={bars} />
      ) : (
        <p className="muted">{t("noDowns")}</p>
      )}
    </>
  );
}
