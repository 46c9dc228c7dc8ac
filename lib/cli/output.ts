/** Prints a result: as one line of JSON under `--json`, otherwise as `describe` words it. */
export function print<T>(options: { json?: boolean }, result: T, describe: (result: T) => string): void {
  console.log(options.json ? JSON.stringify(result) : printable(describe(result)));
}

/** Progress and remarks go to stderr, so that stdout stays fit for a pipe. */
export function note(message: string): void {
  console.error(printable(message));
}

/** Users' text and file names must not carry escape sequences to the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}
