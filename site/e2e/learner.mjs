/** Types a student id into the first line under `scope` that says whose work it is, and leaves the caret there. */
export async function typeId(scope, id) {
  const owner = scope.locator(".owner").first();
  const field = owner.locator("[data-student]");
  if (await field.isHidden()) await owner.locator("summary").click();
  await field.fill(id);
  return field;
}

export async function enterId(scope, id) {
  await (await typeId(scope, id)).press("Enter");
}
