import { keepInView, TableIcon } from "../../../ui";
import { useT } from "../messages";
import type { Picker } from "./usePicker";

interface OffersProps {
  id: string;
  picker: Picker;
  refusal?: string;
}

/** Under the cell being edited: why its text is refused, and what it could hold. */
export function Offers({ id, picker: { offers, highlighted }, refusal }: OffersProps) {
  const t = useT();
  return (
    <div className="ui-floating grid-offers">
      {refusal && <p role="alert">{refusal}</p>}
      {offers.length > 0 && (
        <div id={id} role="listbox" tabIndex={0} aria-label={t("choices")}>
          {offers.map(({ key, label, table, detail, take }, position) => (
            <div
              key={key}
              id={`${id}-${position}`}
              ref={position === highlighted ? keepInView : undefined}
              role="option"
              tabIndex={-1}
              aria-selected={position === highlighted}
              onMouseDown={(event) => {
                event.preventDefault();
                take();
              }}
            >
              {table ? <TableIcon table={table} /> : <span />}
              <span className="truncate">{label}</span>
              <span className="truncate muted">{detail}</span>
            </div>
          ))}
        </div>
      )}
    </div>
  );
}
