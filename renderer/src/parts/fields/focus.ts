/** Focuses the first text to type in, or else the first control, with its text selected. */
export function focusInside(element: Element | null | undefined): void {
  const control =
    element?.querySelector<HTMLElement>("textarea, input:not([type=checkbox], .ui-number)") ??
    element?.querySelector<HTMLElement>("button, select, input");
  control?.focus();
  if (control instanceof HTMLInputElement) control.select();
}
