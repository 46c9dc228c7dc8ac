import { translator } from '../../../i18n/catalogue.js';

/** What model files say in English: the reference model's caveat, and the limits on every card. */
export const translateSentence = translator([
  [
    "This is a model-written back-translation of 130 of the 160 variables of the VeriPol paper's model. It has never been validated on real reports.",
    'Es una retrotraducción, escrita por un modelo de lenguaje, de 130 de las 160 variables del modelo del artículo de VeriPol. Nunca se ha validado con denuncias reales.',
    'È una ritraduzione, scritta da un modello linguistico, di 130 delle 160 variabili del modello dell’articolo su VeriPol. Non è mai stata validata su denunce reali.',
  ],
  [
    'A score ranks statements for a second look by a person. It is not evidence, and no decision may rest on it.',
    'La puntuación ordena declaraciones para que una persona las revise. No es una prueba, y ninguna decisión puede basarse en ella.',
    'Il punteggio ordina le dichiarazioni perché una persona le riesamini. Non è una prova, e nessuna decisione può fondarsi su di esso.',
  ],
  [
    'The model knows only texts like those that it learned from. On another kind of text it does far worse.',
    'El modelo solo conoce textos como aquellos de los que aprendió. Con otro tipo de texto acierta mucho menos.',
    'Il modello conosce solo testi simili a quelli da cui ha imparato. Su testi di altro tipo va molto peggio.',
  ],
  [
    'Its probabilities assume the share of false statements in its training data, unless an expected rate is set.',
    'Sus probabilidades suponen la proporción de declaraciones falsas del entrenamiento, salvo que se fije una tasa esperada.',
    'Le sue probabilità presuppongono la quota di dichiarazioni false dell’addestramento, salvo che sia impostato un tasso atteso.',
  ],
  [
    'Its probabilities assume the estimated share of false reports, unless an expected rate is set.',
    'Sus probabilidades suponen la proporción estimada de denuncias falsas, salvo que se fije una tasa esperada.',
    'Le sue probabilità presuppongono la quota stimata di denunce false, salvo che sia impostato un tasso atteso.',
  ],
  [
    'It learns the mistakes and biases of its labels.',
    'Aprende los errores y los sesgos de sus etiquetas.',
    'Impara gli errori e i pregiudizi delle sue etichette.',
  ],
  [
    'Masking misses some names, places and identities, and dialect or schooling can still move a score.',
    'El enmascarado pasa por alto algunos nombres, lugares e identidades, y el dialecto o los estudios aún pueden influir en la puntuación.',
    'Al mascheramento sfuggono alcuni nomi, luoghi e identità, e il dialetto o l’istruzione possono ancora incidere sul punteggio.',
  ],
]);
