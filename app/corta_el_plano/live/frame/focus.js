// A control that a reply removes would drop the keyboard's focus back to the top of the page.

/** Runs `change`, and hands a focus that it loses to the nearest section that is left. */
export function keepingFocus(change) {
  const holders = []
  for (let each = document.activeElement; each; each = each.parentElement) {
    if (each.matches("section, dialog, main")) holders.push(each)
  }
  change()
  if (document.activeElement !== document.body) return
  const heir = holders.find((holder) => holder.isConnected)
  if (!heir) return
  if (!heir.matches("dialog")) heir.tabIndex = -1
  heir.focus({ preventScroll: true })
}
