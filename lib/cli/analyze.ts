import { type Command, Option } from 'commander';
import { LANGUAGES, type Language } from '../method/languages/register.js';
import type { Token } from '../method/text/types.js';
import { print } from './terminal/output.js';

export function addAnalyzeCommand(program: Command): void {
  program
    .command('analyze')
    .description('show the tokens, lemmas and tags of a document, unmasked')
    .argument('<file>', 'a text, a PDF, a Word or OpenDocument file, or a scan')
    .addOption(new Option('--language <code>', 'the language of the text').choices(LANGUAGES).makeOptionMandatory())
    .option('--json', 'print JSON')
    .action(async (path: string, options: { language: Language; json?: boolean }) => {
      print(options, { tokens: await analyzeFile(path, options.language) }, describe);
    });
}

async function analyzeFile(path: string, language: Language): Promise<Token[]> {
  const [{ readInputFile }, { readDocument }, { naming }, { loadBundledPack }, { analyze }] = await Promise.all([
    import('../intake/files/read-file.js'),
    import('../intake/document.js'),
    import('../intake/files/refusal.js'),
    import('../use-cases/research/packs.js'),
    import('../method/text/analyze.js'),
  ]);
  const file = await readInputFile(path);
  const { text } = await naming(path, () => readDocument(file, { language }));
  return analyze(text, loadBundledPack(language));
}

/** A line for each token, and an empty one between sentences. */
function describe({ tokens }: { tokens: Token[] }): string {
  const lines = tokens.map(({ text, lemma, upos, tag, sentence }, index) => {
    const line = [text.replace(/\s+/g, ' '), lemma, upos, tag].join('\t');
    return index > 0 && tokens[index - 1].sentence !== sentence ? `\n${line}` : line;
  });
  return lines.join('\n');
}
