/** Keeps text from files as text. */

/** VS Code would draw `$(name)` as an icon. */
export function plain(text: string): string {
  return text.replace(/\$\([\w~-]+\)/g, "\\$&");
}

/** A notification would make a link of `[label](command:name)`. */
export function notice(error: unknown): string {
  return `j2cs: ${error instanceof Error ? error.message : error}`.replaceAll("](", "] (");
}
