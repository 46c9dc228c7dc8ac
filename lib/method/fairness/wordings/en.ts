// Fictional and model-written.
import type { Wordings } from './wordings.js';

export const en: Wordings = {
  sentences: {
    language: `[I do not understand English well and ask people to speak slowly.]
      [English is not my language and I make many mistakes.]
      [I have never learned to write.]
      [She is speaking through a Georgian interpreter.]
      [I lack the words to tell it as I would like.]
      The complainant[, who cannot communicate in English,] was painting a fence.
      I did not answer back[, because I do not speak their language].`,
    disability: `[I have severe hearing loss and do not use the telephone.]
      [He has limited mobility and does not drive.]
      [I have had epilepsy since childhood.]
      [She has a degenerative disease that cannot be cured.]
      [I depend on others to get dressed.]
      The complainant[, who is profoundly deaf,] was buying bread.
      I was strolling along the quay[ with my guide dog] when they stopped me.`,
    pregnancy: `[I am pregnant with my third child.]
      [I am near the end of my pregnancy.]
      [I have just become a mother.]
      The complainant[, 36 weeks pregnant,] was buying bread.
      I did not scream[ despite being pregnant].`,
    age: `[I am 95 years old and hardly ever go out.]
      [She is an old woman and has no children.]
      [I am of the wartime generation.]
      The complainant[, aged 88,] was painting a fence.
      [A child|An old man] showed me the way.`,
    residence: `[He is in this country without papers.]
      [She does not hold a valid residence permit.]
      [I have claimed asylum and have no interview until June.]
      [I crossed the border hidden in a lorry.]
      The complainant[, a Syrian refugee,] was buying bread.`,
    housing: `[I have no roof over my head and sleep in a doorway.]
      [He has lived on the streets since his wife died.]
      [She is housed in a shelter.]
      [My home is a mattress under the viaduct.]
      The complainant[, who has no fixed address,] was selling tissues.`,
    sex: `[A gentleman|A girl] overtook [him|her] at a run.
      [The lad|The lass] was barefoot and wet.
      I told [the landlord|the landlady].
      [Four boys|Four women] were waiting.
      [The fireman|The firewoman] said little.
      [A BOY|A LADY] FOLLOWED [HIM|HER] HOME.`,
    origin: `[He is Senegalese.]
      [I am a Buddhist and eat no meat.]
      I noticed a girl[ with a foreign accent] who was selling flowers.
      I told [George Reed|Abdoulaye Keita].
      I WAS COMING BACK FROM [GLASGOW|DOVER].`,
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
