/** Puts the keyboard where the person types, as when the control that had it goes. */
export function focusComposer(): void {
  document.querySelector<HTMLElement>('.composer textarea')?.focus();
}

/** Once the page has been drawn again, gives the keyboard to `element` if nothing has it, or else to the message box. */
export function restoreFocus(element?: Element | null): void {
  requestAnimationFrame(() => {
    const isLost = (): boolean => document.activeElement === document.body;
    if (isLost() && element instanceof HTMLElement) element.focus();
    if (isLost()) focusComposer();
  });
}
