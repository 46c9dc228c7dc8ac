// The explanation that is handed to a complainant or a court.
import { catalogue } from '../../i18n/catalogue.js';

export const handoutWords = catalogue({
  title: [
    'Explanation of an automatic score',
    'Explicación de una puntuación automática',
    'Spiegazione di un punteggio automatico',
  ],
  id: ['Record', 'Registro', 'Documento'],
  received: ['Received', 'Recibida', 'Ricevuta'],
  printed: ['Printed', 'Impresa', 'Stampata'],
  version: ['Version of the model', 'Versión del modelo', 'Versione del modello'],
  about: [
    'A computer program compared the wording of this statement with earlier statements that had been marked as true or false. The unit uses the result to choose which statements a person looks at again.',
    'Un programa informático comparó la redacción de esta declaración con la de otras anteriores que constaban como verdaderas o falsas. La unidad usa el resultado para elegir qué declaraciones vuelve a examinar una persona.',
    'Un programma informatico ha confrontato il testo di questa dichiarazione con quello di altre precedenti, registrate come vere o false. L’ufficio usa il risultato per scegliere quali dichiarazioni far riesaminare da una persona.',
  ],
  result: ['The result', 'El resultado', 'Il risultato'],
  score: [
    'Score: {probability}. Priority for a second look: {priority}.',
    'Puntuación: {probability}. Prioridad de revisión: {priority}.',
    'Punteggio: {probability}. Priorità di riesame: {priority}.',
  ],
  noScore: ['There is no score: {reason}.', 'No hay puntuación: {reason}.', 'Non c’è un punteggio: {reason}.'],
  noScoreMeans: [
    'That says nothing for or against the statement.',
    'Eso no dice nada a favor ni en contra de la declaración.',
    'Questo non dice nulla né a favore né contro la dichiarazione.',
  ],
  means: [
    'The score is the program’s estimate of how many statements with such wording are false, if {rate} of all statements are. If fewer are, the real figure is lower.',
    'La puntuación es la proporción de declaraciones con una redacción así que el programa estima falsas, si lo es el {rate} de todas. Si son menos, la cifra real es menor.',
    'Il punteggio è la quota di dichiarazioni così formulate che il programma stima false, se la quota di false sul totale è {rate}. Se sono meno, il valore reale è più basso.',
  ],
  ofHearing: [
    'Each answer is scored by itself, and the hearing’s score is their mean. What follows is about the highest answer, which scored {probability}. Most long hearings have a high one.',
    'Cada respuesta se puntúa por separado, y la puntuación de la vista es su media. Lo que sigue se refiere a la respuesta más alta, con un {probability}. Casi toda vista larga tiene alguna alta.',
    'Ogni risposta riceve un punteggio proprio, e quello dell’udienza è la loro media. Quanto segue riguarda la risposta più alta, con punteggio {probability}. Quasi ogni udienza lunga ne ha una alta.',
  ],
  trueAsHigh: [
    'True statements can score like this. When the program was tested on {of} true ones, about {share} in 100 scored this high or higher.',
    'Una declaración verdadera puede puntuar así. Al probar el programa con {of} verdaderas, unas {share} de cada 100 obtuvieron esta puntuación o una mayor.',
    'Una dichiarazione vera può ottenere questo punteggio. Nella prova del programma su {of} dichiarazioni vere, circa {share} su 100 ne hanno ottenuto uno pari o superiore.',
  ],
  fewTrueAsHigh: [
    'When the program was tested on {of} true statements, hardly any scored this high. From a test of that size, up to {share} in 100 true ones still may.',
    'Al probar el programa con {of} declaraciones verdaderas, prácticamente ninguna puntuó tan alto. Con una prueba de ese tamaño, aún pueden hacerlo hasta {share} de cada 100 verdaderas.',
    'Nella prova del programma su {of} dichiarazioni vere, praticamente nessuna ha ottenuto un punteggio così alto. Con una prova di queste dimensioni, può comunque accadere fino a {share} vere su 100.',
  ],
  estimated: [
    'That is an estimate, since most of those statements had no recorded outcome and were only probably true.',
    'Es una estimación, porque la mayoría de esas declaraciones no tenía un resultado registrado y solo era probablemente verdadera.',
    'È una stima, perché la maggior parte di quelle dichiarazioni non aveva un esito registrato ed era solo probabilmente vera.',
  ],
  trueUnknown: [
    'True statements can score like this. How often they do was not recorded for this version of the model.',
    'Una declaración verdadera puede puntuar así. Para esta versión del modelo no consta con qué frecuencia ocurre.',
    'Una dichiarazione vera può ottenere questo punteggio. Per questa versione del modello non risulta quanto spesso accada.',
  ],
  scan: [
    'The text was read from a scan by a program that makes mistakes. It should be compared with the original.',
    'El texto se leyó de un escaneo con un programa que comete errores. Debe compararse con el original.',
    'Il testo è stato letto da una scansione con un programma che può sbagliare. Va confrontato con l’originale.',
  ],
  unlike: [
    'This hearing is unlike those that the program learned from, so its scores are less reliable.',
    'Esta vista no se parece a aquellas con las que aprendió el programa, por lo que sus puntuaciones son menos fiables.',
    'Questa udienza è diversa da quelle su cui il programma ha imparato, perciò i punteggi sono meno affidabili.',
  ],
  notMeans: [
    'What the score does not mean',
    'Lo que la puntuación no significa',
    'Che cosa il punteggio non significa',
  ],
  notEvidence: [
    'It is not evidence, and does not say that this statement is false. No decision may rest on it.',
    'No es una prueba ni dice que esta declaración sea falsa. Ninguna decisión puede basarse en ella.',
    'Non è una prova e non dice che questa dichiarazione sia falsa. Nessuna decisione può fondarsi su di esso.',
  ],
  onlyWording: [
    'The program knows nothing of what happened. It sees only words, which may be those of the officer who wrote them down.',
    'El programa no sabe nada de lo ocurrido. Solo ve palabras, que pueden ser las del agente que las escribió.',
    'Il programma non sa nulla dell’accaduto. Vede solo parole, che possono essere quelle di chi le ha verbalizzate.',
  ],
  victims: [
    'A victim who was frightened, saw little or says little can score high.',
    'Una víctima que estaba asustada, vio poco o cuenta poco puede puntuar alto.',
    'Una vittima che era spaventata, ha visto poco o racconta poco può avere un punteggio alto.',
  ],
  decided: ['Who decided', 'Quién decidió', 'Chi ha deciso'],
  undecided: [
    'The program decides nothing, and no person has recorded a decision so far.',
    'El programa no decide nada, y hasta ahora ninguna persona ha registrado una decisión.',
    'Il programma non decide nulla, e finora nessuno ha registrato una decisione.',
  ],
  decisions: [
    'The program decides nothing. This is what people have recorded:',
    'El programa no decide nada. Esto es lo que han registrado las personas:',
    'Il programma non decide nulla. Questo è quanto hanno registrato le persone:',
  ],
  when: ['Date', 'Fecha', 'Data'],
  who: ['Recorded by', 'Registrado por', 'Registrato da'],
  outcome: ['Outcome', 'Resultado', 'Esito'],
  grounds: ['Grounds', 'Fundamento', 'Fondamento'],
  seen: ['Had seen the score', 'Había visto la puntuación', 'Aveva visto il punteggio'],
  yes: ['Yes', 'Sí', 'Sì'],
  no: ['No', 'No', 'No'],
  superseded: ['no longer stands', 'ya no está vigente', 'non più in vigore'],
  answer: ['Answer {number}', 'Respuesta {number}', 'Risposta {number}'],
  contest: [
    'You may ask the unit that holds this record to have a person review it, and to correct any mistake in it.',
    'Puede pedir a la unidad responsable de este registro que lo revise una persona y que se corrija cualquier error.',
    'Si può chiedere all’ufficio che conserva questo documento di farlo riesaminare da una persona e di correggerne gli errori.',
  ],
  effect: ['Effect', 'Efecto', 'Effetto'],
  points: ['Points', 'Puntos', 'Punti'],
  raises: ['raises', 'sube', 'alza'],
  lowers: ['lowers', 'baja', 'abbassa'],
  total: ['Sum', 'Suma', 'Somma'],
  arithmetic: [
    'Both tables divide up the same sum, apart from rounding. Points are log-odds: a sum of 0 is 50%, and this one is {probability}.',
    'Las dos tablas reparten la misma suma, salvo redondeo. Los puntos son logaritmos de la razón entre falsa y verdadera: una suma de 0 es el 50 %, y esta da {probability}.',
    'Le due tabelle ripartiscono la stessa somma, salvo arrotondamenti. I punti sono logaritmi del rapporto tra falsa e vera: una somma pari a 0 vale 50%, e questa vale {probability}.',
  ],
  adjusted: [
    'Adjusted to the share of false statements given above, that becomes {probability}.',
    'Ajustado a la proporción de declaraciones falsas indicada arriba, queda en {probability}.',
    'Corretto per la quota di dichiarazioni false indicata sopra, diventa {probability}.',
  ],
  read: ['What was read', 'Qué se leyó', 'Che cosa è stato letto'],
  text: ['The text', 'El texto', 'Il testo'],
  readLegend: [
    'The program did not read what is in grey italics: the form around the statement, and what is said about a person’s language, health, age or situation. It also hides names, places and words for someone’s sex or origin from itself, though it can miss some.',
    'El programa no leyó lo que aparece en cursiva gris: el formulario que rodea la declaración y lo que se dice del idioma, la salud, la edad o la situación de una persona. Tampoco tiene en cuenta nombres, lugares ni palabras sobre el sexo o el origen de alguien, aunque alguna se le puede escapar.',
    'Il programma non ha letto ciò che è in corsivo grigio: il modulo attorno alla dichiarazione e ciò che si dice della lingua, della salute, dell’età o della condizione di una persona. Non considera nemmeno nomi, luoghi e parole sul sesso o sull’origine di qualcuno, anche se qualcuna può sfuggirgli.',
  ],
  hearingLegend: [
    'Only the answers of the person heard were scored. The score of each stands after it.',
    'Solo se puntuaron las respuestas de quien declara. La puntuación figura tras cada una.',
    'Sono state valutate solo le risposte della persona sentita. Il punteggio segue ciascuna.',
  ],
});
