/** Which way a click turns: 1 is clockwise. Ctrl counts because that is a right click on a Mac. */
export function directionOf({ button, shiftKey, ctrlKey }: MouseEvent): 1 | -1 {
  return button === 2 || shiftKey || ctrlKey ? -1 : 1;
}
