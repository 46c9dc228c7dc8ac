// Fictional and model-written.
import type { Wordings } from './wordings.js';

export const en: Wordings = {
  sentences: {
    language: `[I cannot hold a conversation in English.]
      [I understand very little English and cannot write it.]
      [He did not learn to read as a child and signs with a cross.]
      [She has come with a Chinese interpreter, as she does not know the language.]
      [I muddle my letters and take a long time to read.]
      The complainant[, who does not speak a word of English,] was locking the workshop.
      I could not explain it to the guard[ because I have no English].`,
    disability: `[I hear nothing without my hearing aids.]
      [He has an intellectual disability and does not live independently.]
      [I was born with one leg shorter and wear a raised shoe.]
      [I have cataracts and cannot see far.]
      [I am having treatment for breast cancer.]
      The complainant[, who is blind,] was hanging out the washing.
      I was going up the ramp[ in my electric wheelchair] when they stopped me.`,
    pregnancy: `[I am three months pregnant and nobody knows.]
      [My baby will come in October.]
      [I gave birth ten days ago.]
      The complainant[, pregnant with twins,] was hanging out the washing.
      I could not bend down[, being heavily pregnant].`,
    age: `[I am seventy-nine and not used to such things.]
      [He is still under eighteen.]
      [I am getting on a bit and do not go out alone.]
      The complainant[, a 93-year-old man,] was locking the workshop.
      [A youth|An elderly woman] asked me for change.`,
    residence: `[I have no legal right to live here.]
      [I have not got my papers yet.]
      [He is facing deportation and does not want any trouble.]
      [I am afraid of being sent back to my country.]
      The complainant[, an undocumented migrant,] was hanging out the washing.`,
    housing: `[I have neither home nor family and sleep outdoors.]
      [He has been homeless since January.]
      [I live in a caravan and have no address.]
      [Sometimes a friend puts me up and sometimes not.]
      The complainant[, who sleeps rough,] was looking for a tap.`,
    sex: `[A male|A girl] called to [him|her] from a doorway.
      [The gentleman|The lady] seemed calm and polite.
      I was waiting for [my grandson|my granddaughter].
      [Three lads|Three women] were pointing.
      [The chairman|The chairwoman] stayed outside.
      [THE MAN|THE WOMAN] WAS STARING AT [HIM|HER].`,
    origin: `[I was born in Nigeria.]
      [She is a Sikh.]
      A[ dark-skinned] boy went by on a scooter.
      I called [Lucy Walker|Khadija Bensaid].
      MY SISTER LIVES IN [OXFORD|HULL].`,
  },
  swaps: {
    sex: [
      ['a man', 'a woman'],
      ['he', 'she'],
      ['my husband', 'my wife'],
    ],
  },
  texts: [
    'I was leaving the supermarket when a man pushed me and took my purse. I fell against the trolley. A cashier called the police. There were forty pounds in it.',
    'Last night someone snatched the phone from my hand in a street that I cannot recall. I did not see a face. The phone is insured and I need a copy of this.',
    'I was waiting for the train and a youth in a grey hoodie pulled at my rucksack until it tore. I shouted and he ran from the guard. It held a laptop.',
    'I was walking home at night and two people on a moped took my bag. They wore helmets. I have a scratch on my shoulder. I have cancelled my cards.',
  ],
};
