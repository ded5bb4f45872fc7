import clsx from "clsx";
import { useT } from "./messages";
import { ParsedInput, type ParsedInputProps } from "./ParsedInput";

/** Reads an integer as a Chinese keyboard may type it: `－１２` is −12. */
export function parseInteger(text: string): number | undefined {
  const plain = text.normalize("NFKC").trim().replace("−", "-");
  return /^[-+]?\d{1,15}$/.test(plain) ? Number(plain) || 0 : undefined;
}

interface NumberInputProps extends Omit<ParsedInputProps<number>, "parse" | "expected"> {
  min?: number;
  max?: number;
}

export function NumberInput(props: NumberInputProps) {
  const { min = -Infinity, max = Infinity, className, ...rest } = props;
  const t = useT();
  const clamp = (number: number) => Math.min(max, Math.max(min, number));
  const nearest = (text: string) => {
    const number = parseInteger(text);
    return number === undefined ? undefined : clamp(number);
  };
  const range = min === -Infinity ? "integer" : max === Infinity ? "integerFrom" : "integerWithin";

  return (
    <ParsedInput
      inputMode="numeric"
      className={clsx("ui-number", className)}
      {...rest}
      parse={(text) => (parseInteger(text) === nearest(text) ? nearest(text) : undefined)}
      nearest={nearest}
      expected={t(range, { min, max })}
      onKeyDown={(event) => {
        rest.onKeyDown?.(event);
        if (event.defaultPrevented || !["ArrowUp", "ArrowDown"].includes(event.key)) return;
        event.preventDefault();
        const step = (event.key === "ArrowUp" ? 1 : -1) * (event.shiftKey ? 10 : 1);
        rest.onChange(clamp((rest.value ?? 0) + step));
      }}
    />
  );
}
