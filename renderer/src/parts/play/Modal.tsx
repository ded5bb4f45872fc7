import { X } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { useSeen } from "./double-tap";
import "./modal.css";

interface ModalProps {
  title: string;
  closeLabel: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered. */
export function Modal({ title, closeLabel, wide, onClose, children }: ModalProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  }, []);
  const seen = useSeen();
  const close = () => dialog.current?.close();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      className="play-modal"
      data-wide={wide}
      aria-label={title}
      onClose={onClose}
      // The second half of the double click that opened it is not meant for what is there now.
      onClickCapture={(event) => !seen && event.detail > 1 && event.stopPropagation()}
      onClick={({ target, currentTarget }) => target === currentTarget && close()}
    >
      <div>
        <header>
          <h2>{title}</h2>
          <button type="button" className="play-icon" aria-label={closeLabel} onClick={close}>
            <X size={18} />
          </button>
        </header>
        {children}
      </div>
    </dialog>
  );
}
