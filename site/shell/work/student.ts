/** Holds the id that was last typed in this browser. */
export const STUDENT_KEY = "recount.v2.student";

/**
 * Spells an id as lab.StudentID does. It cannot wait for the engine: the next keystroke must already be the new student's.
 * Letters are lowered one by one, since a whole word's last sigma would be lowered differently.
 */
export function studentId(typed: string): string {
  const letters = typed
    .normalize("NFC")
    .replace(/[\s\u0085]/g, "")
    .replace(/[ıİ]/g, "i");
  return Array.from(letters, (letter) => letter.toLowerCase()).join("");
}
