// What the dossier says about the software itself, and what it asks of the unit.
import { catalogue } from '../../i18n/catalogue.js';

export const prose = catalogue({
  about: [
    'This document follows the headings of Annex IV of Regulation (EU) 2024/1689, the AI Act. The software made it from its stored records. It is material for the technical documentation, and no claim or assessment of conformity. It holds no text of any report. The dashed boxes are for what only the unit can say.',
    'Este documento sigue los epígrafes del anexo IV del Reglamento (UE) 2024/1689, de inteligencia artificial. Lo ha generado el programa con sus registros. Es material para la documentación técnica, y no una declaración ni una evaluación de conformidad. No contiene texto de ninguna denuncia. Los recuadros discontinuos son para lo que solo la unidad puede decir.',
    'Questo documento segue i titoli dell’allegato IV del regolamento (UE) 2024/1689 sull’intelligenza artificiale. Il programma lo ha generato dai propri registri. È materiale per la documentazione tecnica, e non una dichiarazione né una valutazione di conformità. Non contiene il testo di alcuna denuncia. I riquadri tratteggiati sono per ciò che solo l’ufficio può dire.',
  ],
  purpose: [
    'veripol ranks written statements by how much their wording resembles that of statements that were found false, so that a person can choose which to look at again. It decides nothing. A score is not evidence, and must be no ground to charge anyone, refuse a claim or close a case. It is not meant for reports of sexual or domestic violence, nor for children’s statements.',
    'veripol ordena declaraciones escritas según cuánto se parece su redacción a la de otras que resultaron falsas, para que una persona elija cuáles revisar. No decide nada. La puntuación no es una prueba, y no debe servir para acusar a nadie, denegar una reclamación ni archivar un caso. No está pensado para denuncias de violencia sexual o doméstica ni para declaraciones de menores.',
    'veripol ordina le dichiarazioni scritte secondo quanto il loro testo somiglia a quello di altre risultate false, perché una persona scelga quali riesaminare. Non decide nulla. Il punteggio non è una prova, e non deve servire ad accusare qualcuno, respingere una richiesta o archiviare un caso. Non è pensato per denunce di violenza sessuale o domestica, né per dichiarazioni di minori.',
  ],
  forms: [
    'It runs in the unit’s own AWS account, or on one computer in local mode, and needs no special hardware. People use it through a web page or a command line, and case systems through an API. It calls no other AI system. Scans are read by Tesseract, a pre-trained program for text recognition. The instructions for use are the manual that comes with the software.',
    'Funciona en la cuenta de AWS de la propia unidad o, en modo local, en un solo ordenador, y no requiere equipos especiales. Las personas lo usan desde una página web o la línea de órdenes, y los sistemas de gestión, por una API. No llama a ningún otro sistema de IA. Los escaneos los lee Tesseract, un programa preentrenado de reconocimiento de texto. Las instrucciones de uso son el manual que acompaña al programa.',
    'Funziona nell’account AWS dell’ufficio o, in modalità locale, su un solo computer, e non richiede hardware particolare. Le persone lo usano da una pagina web o dalla riga di comando, e i sistemi gestionali tramite un’API. Non richiama altri sistemi di IA. Le scansioni sono lette da Tesseract, un programma preaddestrato di riconoscimento del testo. Le istruzioni per l’uso sono il manuale fornito con il programma.',
  ],
  reading: [
    'Only the statement is read, and not the form around it. Names, places, identifiers and words for sex, age or origin are masked, and clauses on a person’s language, health, pregnancy, residence or housing are left unread; both steps miss some. A tagger that was trained on public treebanks gives each word its lemma and class. The word lists were written by a language model.',
    'Solo se lee la declaración, no el formulario que la rodea. Se ocultan nombres, lugares, identificadores y palabras sobre sexo, edad u origen, y no se leen las frases sobre el idioma, la salud, el embarazo, la residencia o la vivienda de una persona; a ambos pasos se les escapan casos. Un etiquetador entrenado con corpus públicos da a cada palabra su lema y su clase. Las listas de palabras las escribió un modelo de lenguaje.',
    'Viene letta solo la dichiarazione, non il modulo che la circonda. Nomi, luoghi, identificativi e parole su sesso, età o origine sono mascherati, e le frasi su lingua, salute, gravidanza, soggiorno o alloggio di una persona non sono lette; a entrambi i passaggi sfuggono dei casi. Un analizzatore addestrato su corpora pubblici dà a ogni parola lemma e classe. Gli elenchi di parole sono stati scritti da un modello linguistico.',
  ],
  output: [
    'The result is a probability and a priority. Every score is a sum of parts, which is shown by sentence and by kind of word. The model abstains on a text that is too short, in another language or mostly of unknown words.',
    'El resultado es una probabilidad y una prioridad. Toda puntuación es una suma de partes, que se muestra por frases y por tipos de palabra. El modelo se abstiene si el texto es demasiado corto, está en otro idioma o se compone sobre todo de palabras desconocidas.',
    'Il risultato è una probabilità e una priorità. Ogni punteggio è una somma di parti, mostrata per frasi e per tipi di parola. Il modello si astiene se il testo è troppo breve, in un’altra lingua o fatto soprattutto di parole sconosciute.',
  ],
  modelCutoffs: [
    'The priority is high above the score of 95% of true texts, and medium above that of 80%. So by design about one true report in five is flagged.',
    'La prioridad es alta por encima de la puntuación del 95 % de los textos verdaderos, y media por encima de la del 80 %. Por diseño, pues, se señala alrededor de una de cada cinco denuncias verdaderas.',
    'La priorità è alta sopra il punteggio del 95% dei testi veri, e media sopra quello dell’80%. Per costruzione, quindi, circa una denuncia vera su cinque viene segnalata.',
  ],
  ownCutoffs: [
    'The unit has set its own cut-offs: the priority is high from {high} and medium from {medium}.',
    'La unidad ha fijado sus propios umbrales: la prioridad es alta desde el {high} y media desde el {medium}.',
    'L’ufficio ha impostato soglie proprie: la priorità è alta da {high} e media da {medium}.',
  ],
  labels: [
    'Labels come from outcomes that people record and from imported sheets, each with who gave it and when. A score never becomes a label. Reports with no outcome may take part in training, as unlabelled. A batch can be withdrawn, and the next model is trained without it.',
    'Las etiquetas proceden de los resultados que registran las personas y de hojas importadas, con constancia de quién las dio y cuándo. Una puntuación nunca se convierte en etiqueta. Las denuncias sin resultado pueden participar en el entrenamiento, como no etiquetadas. Un lote puede retirarse, y el siguiente modelo se entrena sin él.',
    'Le etichette vengono dagli esiti registrati dalle persone e da fogli importati, ognuna con chi l’ha data e quando. Un punteggio non diventa mai un’etichetta. Le denunce senza esito possono partecipare all’addestramento, come non etichettate. Un lotto può essere ritirato, e il modello successivo è addestrato senza.',
  ],
  oversight: [
    'A person reads the report beside its reasons and records the outcome, its grounds, and whether the score had been seen. Each report has a printed explanation for the person concerned. A model owner can put back an earlier model at once, and an operator can pause scoring.',
    'Una persona lee la denuncia junto a sus motivos y registra el resultado, su fundamento y si había visto la puntuación. De cada denuncia puede imprimirse una explicación para la persona afectada. El responsable del modelo puede volver de inmediato a uno anterior, y el operador puede detener la puntuación.',
    'Una persona legge la denuncia accanto ai motivi e registra l’esito, il suo fondamento e se aveva visto il punteggio. Per ogni denuncia si può stampare una spiegazione per l’interessato. Il responsabile del modello può ripristinarne subito uno precedente, e l’operatore può sospendere il calcolo dei punteggi.',
  ],
  automatic: [
    'The model is trained again each night if the data has changed. A candidate goes live by itself only if it passes the checks below; a person can overrule them. A stored score does not change by itself.',
    'El modelo se reentrena cada noche si los datos han cambiado. Un candidato solo entra en uso por sí mismo si supera los controles siguientes; una persona puede pasarlos por alto. Una puntuación guardada no cambia por sí sola.',
    'Il modello viene riaddestrato ogni notte se i dati sono cambiati. Un candidato entra in uso da solo soltanto se supera i controlli seguenti; una persona può scavalcarli. Un punteggio salvato non cambia da solo.',
  ],
  manual: [
    'A candidate is trained each night if the data has changed, and is put through the checks below. Only a person can make it live. A stored score does not change by itself.',
    'Cada noche, si los datos han cambiado, se entrena un candidato y se le aplican los controles siguientes. Solo una persona puede ponerlo en uso. Una puntuación guardada no cambia por sí sola.',
    'Ogni notte, se i dati sono cambiati, si addestra un candidato e lo si sottopone ai controlli seguenti. Solo una persona può metterlo in uso. Un punteggio salvato non cambia da solo.',
  ],
  validation: [
    'Each text is scored by a model that was fitted without it, and without the other texts of its case. The figures therefore hold for texts like the training data, and are only as good as its labels.',
    'Cada texto lo puntúa un modelo ajustado sin él y sin los demás textos de su caso. Las cifras valen, por tanto, para textos como los del entrenamiento, y solo son tan buenas como sus etiquetas.',
    'Ogni testo è valutato da un modello stimato senza di esso e senza gli altri testi del suo caso. Le cifre valgono quindi per testi simili a quelli dell’addestramento, e sono buone solo quanto le etichette.',
  ],
  security: [
    'Access goes by role. Each reading of a report, each label and each change of model is recorded in an audit. Uploads are parsed in a separate process with limits on time and memory. A model file is plain data with a checksum, and holds no term of fewer than three cases, unless an older release made it. In local mode the data is not encrypted.',
    'El acceso depende del rol. Cada lectura de una denuncia, cada etiqueta y cada cambio de modelo quedan en una auditoría. Los archivos se analizan en un proceso aparte, con límites de tiempo y memoria. Un modelo es un archivo de datos con suma de control y no guarda ningún término de menos de tres casos, salvo que proceda de una versión antigua. En modo local los datos no se cifran.',
    'L’accesso dipende dal ruolo. Ogni lettura di una denuncia, ogni etichetta e ogni cambio di modello restano in un registro. I file sono analizzati in un processo separato, con limiti di tempo e memoria. Un modello è un file di dati con somma di controllo e non conserva termini presenti in meno di tre casi, salvo che provenga da una versione precedente. In modalità locale i dati non sono cifrati.',
  ],
  metrics: [
    'The software ranks, so the main measure is the AUC: the chance that a false text scores above a true one, where 0.5 is guessing. The harm is a true report that is flagged, so that share is given at the real cut-offs and for each group. Accuracy alone would mislead, since it depends on how many statements are false. Only a pilot, which compares ranked cases with cases drawn by lot, shows whether the ranking helps.',
    'El programa ordena, así que la medida principal es el AUC: la probabilidad de que un texto falso puntúe más que uno verdadero, donde 0,5 equivale al azar. El daño es señalar una denuncia verdadera, por lo que esa proporción se da con los umbrales reales y para cada grupo. El acierto por sí solo engañaría, pues depende de cuántas declaraciones sean falsas. Solo una prueba piloto, que compara casos elegidos por puntuación con otros sorteados, muestra si ordenar sirve de algo.',
    'Il programma ordina, quindi la misura principale è l’AUC: la probabilità che un testo falso ottenga più di uno vero, dove 0,5 equivale al caso. Il danno è segnalare una denuncia vera, perciò quella quota è data alle soglie reali e per ogni gruppo. L’accuratezza da sola ingannerebbe, perché dipende da quante dichiarazioni sono false. Solo una sperimentazione, che confronta casi scelti per punteggio con casi estratti a sorte, mostra se l’ordinamento è utile.',
  ],
  monitoring: [
    'Each night the software compares recent statements with the training data, and measures the flags by group. The overview counts how many followed-up cases proved false.',
    'Cada noche el programa compara las declaraciones recientes con las del entrenamiento y mide lo señalado por grupo. El resumen cuenta cuántos casos investigados resultaron falsos.',
    'Ogni notte il programma confronta le dichiarazioni recenti con quelle dell’addestramento e misura le segnalazioni per gruppo. La panoramica conta quanti casi approfonditi sono risultati falsi.',
  ],
});

export const recipeDescriptions = catalogue({
  ngram: [
    'The model adds up weights for words, pairs of words and parts of words, which logistic regressions learned from the labelled texts.',
    'El modelo suma pesos de palabras, pares de palabras y partes de palabras, aprendidos con regresiones logísticas de los textos etiquetados.',
    'Il modello somma pesi di parole, coppie di parole e parti di parole, appresi con regressioni logistiche dai testi etichettati.',
  ],
  veripol: [
    'The model is a logistic regression on counts of words and word classes, after Quijano-Sánchez and others (2018).',
    'El modelo es una regresión logística sobre recuentos de palabras y clases de palabras, según Quijano-Sánchez y otros (2018).',
    'Il modello è una regressione logistica su conteggi di parole e classi di parole, secondo Quijano-Sánchez e altri (2018).',
  ],
  decour: [
    'The model imitates a support vector machine on counts of word sequences and word categories, after Fornaciari and Poesio (2012).',
    'El modelo imita una máquina de vectores de soporte sobre recuentos de secuencias y categorías de palabras, según Fornaciari y Poesio (2012).',
    'Il modello imita una macchina a vettori di supporto su conteggi di sequenze e categorie di parole, secondo Fornaciari e Poesio (2012).',
  ],
});

export const risks = catalogue({
  victim: [
    'A real victim comes under suspicion',
    'Una víctima real queda bajo sospecha',
    'Una vittima reale finisce sotto sospetto',
  ],
  reliance: [
    'People trust the score too much',
    'Se confía demasiado en la puntuación',
    'Ci si fida troppo del punteggio',
  ],
  groups: ['Some groups are flagged more', 'Se señala más a algunos grupos', 'Alcuni gruppi sono segnalati di più'],
  loop: [
    'The model learns its own mistakes',
    'El modelo aprende sus propios errores',
    'Il modello impara i propri errori',
  ],
  drift: ['Reports change over time', 'Las denuncias cambian con el tiempo', 'Le denunce cambiano nel tempo'],
});

export const measures = catalogue<keyof typeof risks>({
  victim: [
    'The score only orders a queue, and stands beside its limits. The risk remains.',
    'La puntuación solo ordena una cola y va junto a sus límites. El riesgo subsiste.',
    'Il punteggio ordina soltanto una coda ed è accompagnato dai suoi limiti. Il rischio resta.',
  ],
  reliance: [
    'An outcome records whether the score had been seen. A pilot hides scores until then.',
    'El resultado registra si se había visto la puntuación. Una prueba piloto la oculta hasta entonces.',
    'L’esito registra se il punteggio era stato visto. Una sperimentazione lo nasconde fino ad allora.',
  ],
  groups: [
    'Masking, the test on pairs, and flags by group. Dialect and schooling cannot be masked.',
    'Enmascarado, prueba con pares y cifras por grupo. El dialecto y los estudios no se pueden ocultar.',
    'Mascheramento, prova su coppie e cifre per gruppo. Dialetto e istruzione non si possono mascherare.',
  ],
  loop: [
    'Cases drawn by lot can be followed up too. Wrong labels are still learned.',
    'También pueden investigarse casos sorteados. Las etiquetas erróneas se aprenden igualmente.',
    'Si possono approfondire anche casi estratti a sorte. Le etichette sbagliate vengono comunque apprese.',
  ],
  drift: [
    'A nightly check, and retraining behind checks.',
    'Comprobación nocturna y reentrenamiento con controles.',
    'Verifica notturna e riaddestramento con controlli.',
  ],
});

export const blanks = catalogue({
  lead: ['For the unit to fill in:', 'A completar por la unidad:', 'Da compilare a cura dell’ufficio:'],
  provider: [
    'who the provider and the deployer are; which reports and which people it is used on; what follows from a flag; the legal basis.',
    'quiénes son el proveedor y el responsable del despliegue; con qué denuncias y personas se usa; qué ocurre tras señalar una; la base jurídica.',
    'chi sono il fornitore e il deployer; su quali denunce e persone è usato; che cosa segue a una segnalazione; la base giuridica.',
  ],
  data: [
    'where the texts come from, how cases were chosen, how it was established that one was false or true, and who is under-represented.',
    'de dónde proceden los textos, cómo se eligieron los casos, cómo se estableció que uno era falso o verdadero y quién está poco representado.',
    'da dove vengono i testi, come sono stati scelti i casi, come si è stabilito che uno fosse falso o vero, e chi è poco rappresentato.',
  ],
  oversight: [
    'who reviews, how they are trained, and how a person concerned is told and can object.',
    'quién revisa, qué formación recibe y cómo se informa a la persona afectada y puede oponerse.',
    'chi riesamina, con quale formazione, e come l’interessato viene informato e può opporsi.',
  ],
  signature: [
    'the date and signature of whoever answers for these tests.',
    'la fecha y la firma de quien responde de estas pruebas.',
    'la data e la firma di chi risponde di queste prove.',
  ],
  security: [
    'its own measures for sign-in, network, keys, backups and incidents.',
    'sus propias medidas sobre acceso, red, claves, copias de seguridad e incidentes.',
    'le proprie misure su accesso, rete, chiavi, copie di sicurezza e incidenti.',
  ],
  metrics: ['which levels it accepts, and why.', 'qué niveles acepta y por qué.', 'quali livelli accetta, e perché.'],
  risks: [
    'its risk management system under Article 9, which the table above is not, and its assessments of the impact on fundamental rights and data protection.',
    'su sistema de gestión de riesgos según el artículo 9, que la tabla anterior no sustituye, y sus evaluaciones de impacto sobre los derechos fundamentales y la protección de datos.',
    'il proprio sistema di gestione dei rischi ai sensi dell’articolo 9, che la tabella sopra non sostituisce, e le valutazioni d’impatto sui diritti fondamentali e sulla protezione dei dati.',
  ],
  changes: [
    'upgrades of the software and changes of settings or of use, which are not recorded here.',
    'las actualizaciones del programa y los cambios de configuración o de uso, que aquí no constan.',
    'gli aggiornamenti del programma e le modifiche di impostazioni o d’uso, che qui non risultano.',
  ],
  standards: [
    'the harmonised standards that it applies, or the solutions that it adopts in their place. The software claims none.',
    'las normas armonizadas que aplica o las soluciones que adopta en su lugar. El programa no declara cumplir ninguna.',
    'le norme armonizzate che applica, o le soluzioni che adotta al loro posto. Il programma non ne dichiara alcuna.',
  ],
  declaration: [
    'a copy of the declaration under Article 47, if the provider has made one. The software comes with none.',
    'una copia de la declaración del artículo 47, si el proveedor la ha hecho. El programa no incluye ninguna.',
    'una copia della dichiarazione di cui all’articolo 47, se il fornitore l’ha redatta. Il programma non ne include alcuna.',
  ],
  monitoring: [
    'its monitoring plan under Article 72: who reads these figures and how often, and when use is stopped.',
    'su plan de vigilancia según el artículo 72: quién lee estas cifras, con qué frecuencia y cuándo se suspende el uso.',
    'il proprio piano di monitoraggio ai sensi dell’articolo 72: chi legge queste cifre, con quale frequenza, e quando si sospende l’uso.',
  ],
});
