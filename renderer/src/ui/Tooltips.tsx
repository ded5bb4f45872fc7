import { useEffect, useState } from "react";
import { Kbd } from "./Kbd";
import "./overlays.css";

const DELAY_MS = 450;
const GAP = 6;

function place(tip: HTMLElement, target: HTMLElement) {
  const { left, width, top, bottom } = target.getBoundingClientRect();
  const centred = left + (width - tip.offsetWidth) / 2;
  const fitsBelow = bottom + tip.offsetHeight + 2 * GAP < innerHeight;
  tip.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - tip.offsetWidth - GAP))}px`;
  tip.style.top = `${fitsBelow ? bottom + GAP : top - tip.offsetHeight - GAP}px`;
}

/** A tip that only repeats a label is of use when the label is cut short. */
function addsNothing(target: HTMLElement) {
  const label = target.querySelector(".truncate");
  return (
    !target.dataset.tipKeys &&
    label !== null &&
    label.textContent === target.dataset.tip &&
    label.scrollWidth <= label.clientWidth
  );
}

/** The one tooltip, for any element with `data-tip`: a long list pays nothing for its buttons. */
export function Tooltips() {
  const [target, setTarget] = useState<HTMLElement | null>(null);

  useEffect(() => {
    let timer: number | undefined;
    let current: HTMLElement | null = null;
    const aim = (element: HTMLElement | null) => {
      if (element === current) return;
      current = element;
      clearTimeout(timer);
      setTarget(null);
      if (element) timer = window.setTimeout(() => setTarget(element), DELAY_MS);
    };
    const hover = ({ target }: Event) =>
      aim(target instanceof Element ? target.closest("[data-tip]") : null);
    const focus = ({ target }: Event) =>
      aim(
        target instanceof HTMLElement && target.matches("[data-tip]:focus-visible") ? target : null,
      );

    const mounted = new AbortController();
    const options = { capture: true, signal: mounted.signal };
    addEventListener("pointerover", hover, options);
    addEventListener("focusin", focus, options);
    for (const type of ["pointerdown", "keydown", "scroll", "focusout"]) {
      addEventListener(type, () => aim(null), options);
    }
    return () => mounted.abort();
  }, []);

  if (!target?.isConnected || !target.dataset.tip || addsNothing(target)) return null;
  return (
    <div className="ui-tooltip" role="tooltip" ref={(tip) => void (tip && place(tip, target))}>
      {target.dataset.tip}
      {target.dataset.tipKeys && <Kbd keys={target.dataset.tipKeys} />}
    </div>
  );
}
