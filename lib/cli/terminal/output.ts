/** Prints a result: as one line of JSON under `--json`, otherwise as the text that `describe` gives. */
export function print<T>(options: { json?: boolean }, result: T, describe: (result: T) => string): void {
  console.log(options.json ? JSON.stringify(result) : printable(describe(result)));
}

/** Progress and remarks go to stderr, so that stdout stays fit for a pipe. */
export function note(message: string): void {
  console.error(printable(message));
}

/** Rounding never turns a probability into a certainty. */
export function twoPlaces(probability: number): string {
  if (probability > 0.99) return '>0.99';
  return probability < 0.01 ? '<0.01' : probability.toFixed(2);
}

/** Users' text and file names must not carry escape sequences to the terminal. */
function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, '\uFFFD');
}
