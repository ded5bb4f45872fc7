import { useState } from "react";
import { api, json, showError } from "../../../workbench";
import { beginProject } from "../commands";
import { useLoaded } from "../useLoaded";
import { useT } from "./messages";

const loadSamples = () => json(api.samples.$get());

export function Samples() {
  const t = useT();
  const { value: samples } = useLoaded(loadSamples);
  // A double click must not make two copies.
  const [busy, setBusy] = useState(false);
  const openCopy = async (name: string) => {
    setBusy(true);
    await beginProject(() => api.samples.$post({ json: { name } })).catch(showError);
    setBusy(false);
  };
  if (!samples?.length) return null;
  return (
    <section aria-label={t("samples")}>
      <header>
        <h2>{t("samples")}</h2>
        <span className="muted">{t("samplesHint")}</span>
      </header>
      <div className="start-samples">
        {samples.map(({ name, title, intro, party, ...counts }) => (
          <button key={name} type="button" disabled={busy} onClick={() => openCopy(name)}>
            <strong>{title}</strong>
            <span className="start-intro">{intro}</span>
            <span className="muted">
              {party && `${t("party", { min: party.min, max: party.max })} · `}
              {t("size", counts)}
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}
