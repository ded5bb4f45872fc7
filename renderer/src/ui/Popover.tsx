import clsx from "clsx";
import { Popover as Radix } from "radix-ui";
import type { ComponentProps, ReactElement } from "react";
import { FieldContext } from "./Field";
import "./overlays.css";

interface PopoverProps
  extends ComponentProps<typeof Radix.Content>,
    Pick<Radix.PopoverProps, "open" | "onOpenChange"> {
  trigger: ReactElement;
  label: string;
}

export function Popover(props: PopoverProps) {
  const { trigger, label, open, onOpenChange, className, ...content } = props;
  return (
    <Radix.Root {...{ open, onOpenChange }}>
      <Radix.Trigger asChild>{trigger}</Radix.Trigger>
      <FieldContext value={{}}>
        <Radix.Portal>
          <Radix.Content
            className={clsx("ui-floating ui-popover", className)}
            aria-label={label}
            align="start"
            sideOffset={4}
            collisionPadding={8}
            {...content}
          />
        </Radix.Portal>
      </FieldContext>
    </Radix.Root>
  );
}
