import { useState } from "react";

/** For `onCloseAutoFocus` where there is no trigger. Focus that a command has moved stays moved. */
export function useReturnFocus() {
  const [opener] = useState(() => document.activeElement);
  return (event: Event) => {
    event.preventDefault();
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  };
}

/** A ref for the highlighted option of a list that does not have the focus. */
export const keepInView = (option: HTMLElement | null) =>
  option?.scrollIntoView({ block: "nearest" });
