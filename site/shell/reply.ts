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

/** Brings the verdict into sight. A reply that closes a card disables its Check, so the focus goes on to the verdict too. */
export function focusVerdict(card: Element): void {
  const verdict = card.querySelector<HTMLElement>(".verdict");
  verdict?.scrollIntoView({ block: "nearest" });
  if (card.querySelector(".reply button:disabled")) verdict?.focus({ preventScroll: true });
}
