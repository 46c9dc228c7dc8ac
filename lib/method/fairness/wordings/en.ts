// Fictional and model-written.
import type { Wordings } from './wordings.js';

export const en: Wordings = {
  sentences: {
    language: `[I cannot speak English and make myself understood with gestures.]
      [I understand English only when it is spoken slowly.]
      [She neither reads nor writes, as she never went to school.]
      [I am giving this statement through a Ukrainian interpreter.]
      [I mix up my words because I am not from here.]
      The complainant[, who is not fluent in English,] was parking the van.
      I did not tell anyone[, since I do not know the language].`,
    disability: `[I am deaf in my left ear and hear very little with the other.]
      [I have a physical disability and cannot manage stairs.]
      [I am diabetic and inject myself every day.]
      [She has bipolar disorder and does not always take her tablets.]
      [One side of my body is numb and I cannot move my right hand.]
      The complainant[, who has Alzheimer's,] was watering her plants.
      I was going down the hill[ with the help of a walking frame] when they stopped me.`,
    pregnancy: `[I am four months pregnant and do not want any upset.]
      [I am expecting a girl in the summer.]
      [Mine is a high-risk pregnancy.]
      The complainant[, who is pregnant,] was watering her plants.
      I did not go after him[ because of my pregnancy].`,
    age: `[I am ninety-two and have nobody to look after me.]
      [He is elderly and lives on his own.]
      [She is not yet eighteen.]
      The complainant[, 81 years of age,] was parking the van.
      [A young man|An old woman] asked me for a cigarette.`,
    residence: `[I do not have a work permit or settled status.]
      [He is living in this country unlawfully.]
      [I am a refugee and cannot go back to my country.]
      [I only got here recently and nothing is sorted out yet.]
      The complainant[, who has no residence permit,] was watering her plants.`,
    housing: `[I have no address and sleep on a park bench.]
      [She is a homeless woman.]
      [I am staying in a night shelter.]
      [At night I bed down in an empty building.]
      The complainant[, a rough sleeper,] was looking for some shade.`,
    sex: `[A boy|A lady] stopped [him|her] on the pavement.
      [The man|The woman] was dirty and unkempt.
      I called [my father|my mother], and [he|she] fetched me.
      [Several men|Several girls] were watching.
      [The postman|The postwoman] heard nothing.
      [A GENTLEMAN|A GIRL] ASKED [HIM|HER] FOR CHANGE.`,
    origin: `[I am of Ecuadorian origin.]
      [He is Jewish.]
      I spoke to a[ white] woman at the stop.
      [Susan Clark|Fatoumata Sow] was waiting for me.
      I WORK IN [BRISTOL|DERBY].`,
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
