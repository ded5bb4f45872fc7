import clsx from "clsx";
import { X } from "lucide-react";
import { Dialog as Radix } from "radix-ui";
import { type MouseEvent, type ReactNode, useRef } from "react";
import { Button, IconButton } from "./Button";
import { FieldContext } from "./Field";
import { useReturnFocus } from "./focus";
import { useT } from "./messages";
import "./overlays.css";

interface DialogProps {
  title: string;
  onClose: () => void;
  description?: ReactNode;
  footer?: ReactNode;
  size?: "sm" | "md" | "lg";
  /** No heading, padding or close button: the content is the whole dialog. */
  bare?: boolean;
  className?: string;
  children?: ReactNode;
}

const keepFocus = (event: MouseEvent) =>
  event.target === event.currentTarget && event.preventDefault();

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps) {
  const { title, onClose, description, footer, size, bare, className, children } = props;
  const t = useT();
  const returnFocus = useReturnFocus();
  const isTypedIn = useRef(false);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="ui-backdrop" onMouseDown={keepFocus}>
          <Radix.Content
            className={clsx("ui-floating ui-dialog", className)}
            data-size={size}
            onCloseAutoFocus={returnFocus}
            onInput={() => {
              isTypedIn.current = !bare;
            }}
            // A stray click beside a dialog must not throw away what was typed in it.
            onPointerDownOutside={(event) => isTypedIn.current && event.preventDefault()}
            {...(!description && { "aria-describedby": undefined })}
          >
            {bare ? (
              <>
                <Radix.Title className="visually-hidden">{title}</Radix.Title>
                {children}
              </>
            ) : (
              <FieldContext value={{}}>
                <header>
                  <Radix.Title>{title}</Radix.Title>
                  {description && (
                    <Radix.Description className="muted">{description}</Radix.Description>
                  )}
                </header>
                <div className="ui-dialog-body stack">{children}</div>
                {footer && <footer>{footer}</footer>}
                <IconButton
                  className="ui-dialog-close"
                  icon={X}
                  label={t("close")}
                  data-tip={undefined}
                  onClick={onClose}
                />
              </FieldContext>
            )}
          </Radix.Content>
        </Radix.Overlay>
      </Radix.Portal>
    </Radix.Root>
  );
}

export function CancelButton({ onClick }: { onClick: () => void }) {
  const t = useT();
  return <Button onClick={onClick}>{t("cancel")}</Button>;
}
