// Model-written, without accents. None is a Spanish word that a statement is likely to use more than once.
const GALICIAN =
  'do na nas ao aos co coa cos coas polo pola polos polas dun dunha nun nunha cun cunha unha unhas os lle lles non nin ' +
  'eu meu meus seu sua seus suas ela eles elas iso isto deste desta neste nesta cando onde despois logo xa ' +
  'moi mais tamen agora onte hoxe enton ata sen foi foron teno tinan hai houbo pode puido dixo fixo viu ia ' +
  'ninguen alguen dous duas home homes muller noite rua dineiro carteira roubo roubaron quitou levou fuxiu pediu';
const CATALAN =
  'i amb els dels als pel pels per perque quan on em li hi ho ens seva seu meva meu seves aquest aquesta aixo ' +
  'estava anava havia vaig vam molt tambe despres ahir avui ningu cap mateix dues uns unes fins sense ' +
  "home carrer nit diners mobil l' d' s' m' n' pot poden fer fet us qual altre altres tots totes aquests aquestes";

export const neighbourWords = { sure: `${GALICIAN} ${CATALAN}`, doubtful: 'o e da das' };
