import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { packagePath } from '../../lib/package-path.js';

export const fileOf = (name, content) => ({ name, bytes: Buffer.from(content) });

export const fixture = (name) => fileOf(name, readFileSync(packagePath('test', 'fixtures', 'intake', name)));

/** A fictional hearing in DeCour's format. */
export const HEARING_XML = Buffer.from(
  `<?xml version="1.0" encoding="ISO-8859-1" standalone="no"?>
<!DOCTYPE hearing SYSTEM "hearing.dtd">
<hearing><header idhear="7" idsub="3" sex="F" age="40" birtharea="N" typesub="defwit"/><intro>Udienza inventata .</intro>
<turn speaker="pros" nrgen="1"><utterance class="x" nrgen="1">Era lì ?<token>era lì ?</token></utterance></turn>
<turn speaker="defwit" nrgen="2" nrsub="1"><utterance class="true" nrgen="2">Sì .<token>sì .</token></utterance>
<act>Mostra un foglio .</act><utterance class="false" nrgen="3">Per&#242; non ho visto nulla .</utterance></turn></hearing>`,
  'latin1',
);

/** A DOCX with this body. Each other part's name is also its relationship's id. */
export function docxOf(body, parts = {}) {
  const links = Object.keys(parts).map((name) => `<Relationship Id="${name}" Target="${name}"/>`);
  const all = {
    'document.xml': `<w:document><w:body>${body}</w:body></w:document>`,
    '_rels/document.xml.rels': `<Relationships>${links.join('')}</Relationships>`,
    ...parts,
  };
  const entries = Object.entries(all).map(([name, content]) => [`word/${name}`, Buffer.from(content)]);
  return fileOf('a.docx', zipSync(Object.fromEntries(entries)));
}
