import clsx from "clsx";
import { type LucideIcon, Trash2, X } from "lucide-react";
import { type ComponentProps, memo } from "react";
import type { Keys } from "./keys";
import "./button.css";

interface ButtonProps extends ComponentProps<"button"> {
  variant?: "primary" | "default" | "ghost" | "danger";
  size?: "sm" | "md";
  icon?: LucideIcon;
}

/** An icon costs more to render than the rest of its button. */
const Glyph = memo(({ icon: Icon, size }: { icon: LucideIcon; size: number }) => (
  <Icon size={size} />
));

export function Button(props: ButtonProps) {
  const { variant, size, icon, className, children, onClick, ...rest } = props;
  // Once something is removed, its neighbour's button lies under the second half of a double click.
  const removes = variant === "danger" || icon === Trash2 || icon === X;
  return (
    <button
      type="button"
      className={clsx("ui-button", className)}
      data-variant={variant}
      data-size={size}
      onClick={(event) => (removes && event.detail > 1 ? undefined : onClick?.(event))}
      {...rest}
    >
      {icon && <Glyph icon={icon} size={size === "sm" ? 14 : 16} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends Omit<ButtonProps, "children"> {
  icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  label: string;
  keys?: Keys;
  pressed?: boolean;
}

export function IconButton({ label, keys, pressed, className, ...rest }: IconButtonProps) {
  return (
    <Button
      variant="ghost"
      className={clsx("ui-icon-button", className)}
      aria-label={label}
      aria-pressed={pressed}
      data-tip={label}
      data-tip-keys={[keys].flat()[0]}
      {...rest}
    />
  );
}
