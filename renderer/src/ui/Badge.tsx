import clsx from "clsx";
import type { ComponentProps } from "react";
import "./display.css";

export type Tone = "neutral" | "accent" | "danger" | "warning" | "success";

export function Badge({
  tone = "neutral",
  className,
  ...rest
}: ComponentProps<"span"> & { tone?: Tone }) {
  return <span className={clsx("ui-badge", className)} data-tone={tone} {...rest} />;
}
