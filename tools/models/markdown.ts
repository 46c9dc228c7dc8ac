import { writeFileSync } from 'node:fs';
import { packagePath } from '../../lib/package-path.js';

export function table(headings: string[], rows: (string | number)[][]): string {
  return [headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function writeDoc(name: string, contents: string): void {
  writeFileSync(packagePath('docs', name), contents);
  console.error(`Wrote docs/${name}.`);
}

/** Runs one thing after another, and says which, since each takes a while. */
export async function inTurn<Item extends { name: string }, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const item of items) {
    console.error(item.name);
    results.push(await work(item));
  }
  return results;
}
