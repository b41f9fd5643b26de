let sheet: CSSStyleSheet | undefined;

/** Returns the styles of a lab in a shadow root, which all such roots share. */
export function elementStyles(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(ELEMENT_CSS);
  }
  return sheet;
}
