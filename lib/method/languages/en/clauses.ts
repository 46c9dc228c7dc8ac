// Model-written.
import type { ClauseWords } from '../person-words.js';

export const clauses: ClauseWords = {
  coordinators: "and or nor but yet so therefore hence thus which_is_why that_is_why that's_why as_well_as however",
  subordinators: 'because since as although though even_though given_that while whilst when if where until so_that',
  relatives: 'that who whom whose which',
  beforeInfinitive: 'despite due_to because_of on_account_of not',
  withoutComma: 'and or nor when while because if',
  opening: 'that',
  beforeVerb: 'i he she we they it there never also only still just hardly barely',
  ownSubject: 'i he she we they it there',
  supposing: 'if whether you your should ought anyone',
  someone: 'i me my she her he him his complainant victim claimant statement interpreter translator',
  indefinites: 'an? they we many some most all every people',
  possessives: 'my her his our whose',
  copulas: "am 'm m is 's are 're was were be being been became become remains? went identif(y|ies)",
  reporting: `stat(e|es|ed|ing) says? said add(s|ed|ing)? mention* not(e|es|ed) explain* point* declar* reports? clarif* record stress*
    know aware tells? told asked also furthermore moreover finally addition unfortunately incidentally way`,
  past: /^(VBD|VBN|could)$/,
  lifeVerbs: `be have do suffer use need require rely depend live reside bear diagnose operate amputate grant refuse apply claim seek
    renew expire retire widow become turn translate interpret assist sign read write learn study state say add mention
    explain emigrate lose register confine bind receive contract develop take give make provide evict treat`,
  storyVerbs: `see hear look notice feel watch realise realize understand react defend resist fight follow chase catch run shout scream call ring
    phone report approach return cross stop turn wait walk sit stand pull hand open close scare frighten faint cry shake try manage tell
    help happen appear disappear search buy pay`,
  imperfect: /^VBG$/,
  harm: `sprain* bruis* concussion dislocat* plaster hit hits hitting struck strik* beat* punch* kick* slap* push* shov* knock* drag* stab* attack* assault* threat* broke broken
    fractur* injur* hurt wound* fell fall blow threw swung`,
  crime: `offenders? attackers? assailants? robber* thie(f|ves) suspects? mugg* perpetrators? culprits? strangers? rob robb* stole* steal*
    theft snatch* grab* took struggl* fled flee* escap* knife gun weapons?`,
  story: `bags? handbag purse wallet backpack rucksack phones? mobile iphone laptop watch chain necklace jewel* rings? money cash
    pounds dollars euros keys pockets? cars? van vehicle bike bicycle scooter plate items? belongings property
    beard moustache hair cap hat hood* helmet jacket coat jeans trousers shirt clothes clothing tattoo* scar build height
    tall short slim thin stocky bald blond* wearing face witness* cameras? cctv footage insur* policy receipts? invoice
    value worth recogni[sz]* describ* description identify remember recall attach* details copy scene area
    monday tuesday wednesday thursday friday saturday sunday yesterday tonight`,
  movement: 'approach* heading return* leaving runs? running shout* scream* chas* call*',
  negations: 'not n.?t never',
};
