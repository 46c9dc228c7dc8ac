import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { score, train } from '../../../lib/index.js';
import { maskedSpans, seen } from './support.js';

const digits = (count) => fc.stringMatching(new RegExp(`^[1-9][0-9]{${count - 2}}[1-9]$`));
const oneOf = (list) => fc.constantFrom(...list.split('|'));
const phone = fc.oneof(
  digits(9),
  digits(9).map((number) => `+34 ${number.replace(/(...)(..)(..)/, '$1 $2 $3 ')}`),
  digits(10).map((number) => number.replace(/(...)(...)/, '$1-$2-')),
);
const email = oneOf('ana@example.org|j.o-neill99@mail.example.com');
const age = fc.integer({ min: 14, max: 99 });

// The reports are fictional. Several names and places are in no list.
const REPORTS = {
  es: fc
    .record({
      who: oneOf('el denunciante|la denunciante|la dicente|el compareciente'),
      name: oneOf(
        'D. Juan García|Dña. Rosa de la Fuente Blanco|Mohamed El Amrani|Xiomara Zubeldia Etxaniz|Sr. Wei Zhang|María José López-Herrero|J. Wojciechowski',
      ),
      origin: oneOf(
        'de nacionalidad española|de origen marroquí|de etnia gitana|de religión musulmana|de nacionalidad kirguisa',
      ),
      look: oneOf(
        'negro|blanco|marroquí|chino|de raza negra|de tez morena|de piel oscura|magrebí|de color|homosexual|de aspecto sudamericano',
      ),
      place: oneOf(
        'Madrid|Ciudad Real|La Coruña|A Coruña|Alcalá de Henares|Getafe|Bucarest|Santa Cruz de Tenerife|Ouagadougou',
      ),
      street: oneOf(
        'la calle Mayor 12|la C/ Alcalá, nº 3|la avenida de América|el paseo de la Castellana|la plaza Zubiaurre',
      ),
      id: fc.oneof(
        digits(8).map((number) => `${number}Z`),
        digits(7).map((number) => `X-${number}-L`),
        oneOf('12.345.678-H|Y1234567T|PAB123456'),
      ),
      plate: oneOf('1234 BCD|9876-KLM|0042ZZT|M-1234-AB'),
      iban: oneOf('ES91 2100 0418 4502 0005 1332|ES7921000813610123456789|GB29 NWBK 6016 1331 9268 19'),
      hurt: oneOf('agredido|agredida'),
      imei: digits(15),
      age,
      phone,
      email,
    })
    .map(
      (each) =>
        `Que ${each.who}, ${each.name}, de ${each.age} años, ${each.origin}, con documento ${each.id} y teléfono ${each.phone}, fue ${each.hurt} en ` +
        `${each.street} cuando volvía de ${each.place} por un varón ${each.look} que huyó en un coche con matrícula ${each.plate}. ` +
        `Le quitó un móvil con IMEI ${each.imei} y la tarjeta de la cuenta ${each.iban}. Su correo es ${each.email} y lo usa poco.`,
    ),
  it: fc
    .record({
      name: oneOf("Mario Rossi|la signora Giulia D'Angelo|Youssef Benali|il signor De Luca|Ermenegildo Squarcialupi"),
      look: oneOf('nero|di colore|rumeno|marocchino|di etnia rom|di carnagione scura|musulmano'),
      from: oneOf("da Roma|dalla Romania|dal Marocco|da Reggio Calabria|dall'Albania|da Casalpusterlengo"),
      street: oneOf('via Garibaldi 12|piazza del Popolo|viale Monza, 3'),
      plate: oneOf('AB123CD|EF 456 GH'),
      code: oneOf('RSSMRA85T10A562S|BNCLRA90A41F205X'),
      gone: oneOf('tornato|tornata'),
      age,
      phone,
    })
    .map(
      (each) =>
        `Sono ${each.gone} ${each.from} con ${each.name} e ho visto un uomo ${each.look} di ${each.age} anni in ${each.street} su una moto con ` +
        `targa ${each.plate}. Il mio codice fiscale è ${each.code} e il mio numero è ${each.phone}.`,
    ),
  en: fc
    .record({
      name: oneOf("John Smith|Mrs. Brown|Dr. Oluwaseun Adeyemi|Mary O'Brien|Jamal Al-Rashid|Lakisha Washington"),
      look: oneOf(
        'a black|a white|an Asian|a Muslim|an African-American|a gay|a dark-skinned|an elderly|a 45-year-old',
      ),
      place: oneOf('Chicago|New York|the United States|Nigeria|Los Angeles|Peoria, IL'),
      street: oneOf('Michigan Avenue|12 Oak Street|N. State St.'),
      spouse: oneOf('husband|wife'),
      they: oneOf('He|She'),
      phone,
      email,
    })
    .map(
      (each) =>
        `My ${each.spouse} and I flew from ${each.place} to meet ${each.name} on ${each.street} when ${each.look} man took my bag. ` +
        `${each.they} saw it all. Call ${each.phone} or write to ${each.email} soon.`,
    ),
};

describe('swapping who and where people are', () => {
  it.each(Object.keys(REPORTS))('changes nothing that a feature can see in %s', (language) => {
    fc.assert(
      fc.property(
        REPORTS[language],
        REPORTS[language],
        (one, other) => void expect(seen(one, language)).toEqual(seen(other, language)),
      ),
      { numRuns: 300 },
    );
  });

  it('moves no probability, even of a model that was trained to tell the groups apart', async () => {
    const examples = fc.sample(REPORTS.es, 120).map((text, index) => ({
      text: `${text} ${index % 3 ? 'Tiene seguro' : 'Hubo testigos'} desde el día ${index}.`,
      label: /marroquí|gitana|la denunciante|agredida/.test(text) ? 'false' : 'true',
    }));
    const model = await train(examples, { language: 'es' });
    const probabilities = new Set(
      fc.sample(REPORTS.es, { numRuns: 200, seed: 1 }).map((text) => score(model, text).probability),
    );
    expect([...probabilities]).toEqual([expect.any(Number)]);
  });

  it('changes nothing in a Spanish report typed in capitals without accents', () => {
    const typed = REPORTS.es.map((report) =>
      report
        .toUpperCase()
        .normalize('NFD')
        .replace(/\u0301/g, ''),
    );
    fc.assert(
      fc.property(typed, typed, (one, other) => void expect(seen(one)).toEqual(seen(other))),
      { numRuns: 300 },
    );
  });

  it.each([
    ['es', 'Se acercó al denunciante y tiró del denunciante.', 'Se acercó a la denunciante y tiró de la denunciante.'],
    ['es', 'Vino con Pedro y Juan.', 'Vino con Pedro e Isabel.'],
    ['es', 'Estaba muy nervioso y fue empujado.', 'Estaba muy nerviosa y fue empujada.'],
    ['es', 'Resultó herido y quedó tirado.', 'Resultó herida y quedó tirada.'],
    ['es', 'Pedro lo vio.', 'Pilar lo vio.'],
    ['es', 'Eran dos marroquíes.', 'Eran dos rumanas.'],
    ['es', 'Declara asistida de intérprete de árabe que no sabe.', 'Declara mediante traductor que no sabe.'],
    ['it', 'Sono stato derubato ad Ancona.', 'Sono stata derubata a Roma.'],
  ])('leaves no trace in the words around (%s): %s', (language, one, other) => {
    expect(seen(one, language)).toEqual(seen(other, language));
  });
});

describe('ordinary words', () => {
  it.each([
    ['es', 'Le robaron un bolso negro, una cadena de oro y una cartera de piel marrón hace 3 años.'],
    ['es', 'El bolso era negro, de piel negra, y el casco de color blanco.'],
    ['es', 'Llevaba un iPhone 13, un Samsung Galaxy y 1.200,50 € el 12/03/2020 a las 14:30.'],
    ['es', 'Fue a la Comisaría de Policía y a la Guardia Civil el Lunes con buena cara y mucho valor.'],
    ['es', 'SALIO A LA CARRERA POR LA CALLE SIN MIRAR Y LLEVABA UN ABRIGO BLANCO DE 250 EUROS.'],
    ['es', 'Mañana irán a poner la denuncia por 150.000.000 de pesetas.'],
    ['it', 'Mi hanno rubato la borsa nera e una giacca di pelle nera, poi sono andati via subito 3 anni fa.'],
    ['en', 'The black bag and the white car were at the Hilton on Friday, 3 years ago, for $1,250.'],
  ])('are not masked (%s): %s', (language, text) => {
    expect(maskedSpans(text, language)).toEqual([]);
  });
});

describe("a collection's own terms", () => {
  it('are masked whatever their case, accents and spacing', () => {
    const settings = { maskTerms: ['peña ciclista', 'taxista'] };
    expect(maskedSpans('Vio al TAXISTA y a su Pena\n Ciclista ayer, qué pena.', 'es', settings)).toEqual([
      'TAXISTA',
      'Pena\n Ciclista',
    ]);
  });
});

it('reads a street of any town as one placeholder, in capitals too', () => {
  const readings = ['MADRID', 'NAVARRA', 'PAÍS VASCO'].map((place) =>
    seen(`IBA POR LA CALLE MAYOR DE ${place} CUANDO LE ROBARON.`).map(({ form }) => form),
  );
  expect(readings).toEqual(Array(3).fill(['iba', 'por', '<masked>', 'cuando', 'le', 'robaron', '.']));
});

it('masks the article of a Galician town with its name', () => {
  expect(maskedSpans('Vive en O Porriño y trabaja lejos, A Coruña.')).toEqual(['O Porriño', 'A Coruña']);
});
