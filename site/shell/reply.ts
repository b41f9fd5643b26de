import { touch } from "./patch";

/** Returns what has been typed or chosen in a question's card. */
export function replyIn(card: Element): string {
  return card.querySelector<HTMLInputElement>("[data-reply]:not([type=radio]), [data-reply]:checked")?.value ?? "";
}

export function putReply(card: Element, reply: string): void {
  for (const field of card.querySelectorAll<HTMLInputElement>("[data-reply]")) {
    if (field.type === "radio") field.checked = field.value === reply;
    else if (field.value !== reply) field.value = reply;
    touch(field);
  }
}

/** A reply that closes a card disables its Check, so the focus goes on to the verdict. */
export function focusVerdict(card: Element): void {
  if (card.querySelector(".reply button:disabled")) card.querySelector<HTMLElement>(".verdict")?.focus({ preventScroll: true });
}
