import { catalogue } from '../../../i18n/catalogue.js';
import type { RateSource } from '../../model/score-types.js';
import type { FalseShare, ShareBasis } from '../../unlabelled/false-share.js';

export const shareWords = catalogue({
  title: ['Incoming reports', 'Denuncias que llegan', 'Denunce in arrivo'],
  remark: [
    '{count} reports with no outcome took part in training, without being taken for true or false. Intervals are 95%.',
    '{count} denuncias sin resultado participaron en el entrenamiento, sin darlas por verdaderas ni por falsas. Los intervalos son del 95 %.',
    '{count} denunce senza esito hanno partecipato all’addestramento, senza essere date per vere o per false. Gli intervalli sono al 95%.',
  ],
  share: ['Estimated share that is false', 'Proporción estimada de falsas', 'Quota stimata di false'],
  unknown: ['Unknown', 'No se sabe', 'Non si sa'],
  auc: ['Estimated AUC', 'AUC estimado', 'AUC stimata'],
  falseHigh: ['Known false that rank high', 'Falsas conocidas con prioridad alta', 'False note con priorità alta'],
  trueHigh: [
    'True that rank high, estimated',
    'Verdaderas con prioridad alta, estimado',
    'Vere con priorità alta, stima',
  ],
  drawn: [
    'Of {followedUp} cases drawn by lot, {confirmedFalse} were false.',
    'De {followedUp} casos sacados por sorteo, {confirmedFalse} eran falsos.',
    'Su {followedUp} casi estratti a sorte, {confirmedFalse} erano falsi.',
  ],
  against: [
    'Too few texts are known to be true, so the {rate} of {rows} texts that are known to be false are set against all the others, in {folds} folds. Some of those are false too, so this AUC understates the model.',
    'Hay pocos textos que se sepan verdaderos, así que el {rate} de {rows} textos que se sabe falso se compara con todos los demás, en {folds} particiones. Algunos de estos también son falsos, por lo que este AUC se queda corto.',
    'I testi di cui è nota la verità sono pochi: su {rows} testi, quelli noti come falsi ({rate}) sono confrontati con tutti gli altri, in {folds} partizioni. Anche alcuni di questi sono falsi, quindi questa AUC sottostima il modello.',
  ],
  unlabelled: ['With no outcome', 'Sin resultado', 'Senza esito'],
});

export const shareBases = catalogue<ShareBasis>({
  assumed: [
    'This is an assumption: it holds if the false reports that were found out read like those that were not. Cases drawn by lot, in a pilot, can test it.',
    'Es una suposición: vale si las denuncias falsas descubiertas están redactadas como las no descubiertas. Los casos sacados por sorteo, en un piloto, permiten comprobarlo.',
    'È un’ipotesi: vale se le denunce false scoperte sono scritte come quelle non scoperte. I casi estratti a sorte, in una prova pilota, possono verificarla.',
  ],
  supported: [
    'Cases drawn by lot support this estimate.',
    'Los casos sacados por sorteo respaldan esta estimación.',
    'I casi estratti a sorte confermano questa stima.',
  ],
  lot: [
    'This comes from the cases drawn by lot, since the texts give no estimate that agrees with them.',
    'Procede de los casos sacados por sorteo, porque los textos no dan una estimación que concuerde con ellos.',
    'Viene dai casi estratti a sorte, perché i testi non danno una stima che concordi con essi.',
  ],
  unknown: [
    'The data cannot tell the share of false reports, and no estimate is used.',
    'Los datos no permiten saber la proporción de denuncias falsas, y no se usa ninguna estimación.',
    'I dati non permettono di conoscere la quota di denunce false, e non si usa alcuna stima.',
  ],
});

export const shareObstacles = catalogue<NonNullable<FalseShare['obstacle']>>({
  alike: [
    'The known false texts cannot be told from the others.',
    'Los textos falsos conocidos no se distinguen de los demás.',
    'I testi falsi noti non si distinguono dagli altri.',
  ],
  wide: [
    'More known false texts are needed.',
    'Hacen falta más textos falsos conocidos.',
    'Servono più testi falsi noti.',
  ],
  unlike: [
    'The imported true texts look more suspicious than the incoming reports, so the two are not alike.',
    'Los textos verdaderos importados parecen más sospechosos que las denuncias que llegan, así que no son comparables.',
    'I testi veri importati sembrano più sospetti delle denunce in arrivo, quindi non sono confrontabili.',
  ],
});

export const rateSources = catalogue<RateSource>({
  setting: [
    'That share is the collection’s own figure.',
    'Esa proporción es la fijada para la colección.',
    'Questa quota è quella impostata per la raccolta.',
  ],
  estimate: [
    'That share is estimated from the collection’s reports.',
    'Esa proporción se ha estimado con las denuncias de la colección.',
    'Questa quota è stimata dalle denunce della raccolta.',
  ],
  lot: [
    'That share comes from cases drawn by lot.',
    'Esa proporción procede de casos sacados por sorteo.',
    'Questa quota viene da casi estratti a sorte.',
  ],
  training: [
    'That share is the training data’s.',
    'Esa proporción es la de los datos de entrenamiento.',
    'Questa quota è quella dei dati di addestramento.',
  ],
});
