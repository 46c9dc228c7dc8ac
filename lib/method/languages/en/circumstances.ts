// Model-written.
import type { Circumstances } from '../person-words.js';

const NOT = "not|n't|nt|never|neither|nor|no|hardly|barely|scarcely|unable_to|without";
const LANGUAGE =
  '§|languages?|dialect|tongue|urdu|mandarin|cantonese|polish|hindi|punjabi|bengali|farsi|pashto|swahili|tagalog|tamil|gujarati|tigrinya';
const SPEAK = 'speak*|spoke|underst*|know*|read*|writ*|fluent|follow|communicat*|good_at|confident';
const TROUBLE = 'problems?|difficult(y|ies)|trouble|issues?|impairments?|loss|disorders?|needs|barrier';
const HARD = 'struggl*|hard|difficult';
const HAS = "have|has|had|having|'ve|got|holds?";
const IS = "am|'m|m|is|'s|being";
const LIVES = 'lives?|lived|living|sleeps?|resides?|resident|housed|beds?|stays|staying';
const SHELTER =
  'rough|streets|the_street|shelters?|hostel|refuge|tent|car|van|caravan|squat|doorways?|bridge|outdoors|bench|(empty|derelict|abandoned)_*|(care|nursing|retirement|residential)_home|(temporary|emergency|sheltered|supported|asylum)_(accommodation|housing)|assisted_living';
const NUMBER = '\\d\\d|[a-z]+teen|(twen|thir|for|fif|six|seven|eigh|nine)ty';
const BADLY = 'well|properly|clearly|much|far|at_all|(in|out_of|with|from)_(one|my|her|his)_(*_)?(eye|ear)';
const CAN = "can|ca|do|does|am|is|'m";

export const circumstances: Circumstances = {
  lasting: {
    states: `illiterate semi_-_literate non_-_native non_-_verbal nonverbal pregnant expectant breastfeeding diabetic epileptic asthmatic autistic
      schizophrenic bipolar dyslexic neurodivergent hiv_{-}_positive colou?rblind colou?r_{-}_blind (short|near)_{-}_sighted obese senile alcoholic addict
      widow(er|ed)? retired undocumented stateless asylum_{-}_seekers? foreign_national homeless unhoused rough_sleepers? destitute
      beggars? vagrants? unemployed jobless trans non_-_binary nonbinary underage (old|older|young|younger|aged)_=¶ elderly frail of_(advanced|old)_age oap
      in_(my|her|his|their)_{early|mid|late}_{-}_(teens|[a-z]+ties|\\d0s) of_no_fixed_(abode|address) terminally_ill chronically_ill`,
    conditions: `interpreters? translators? translation sign_language bsl asl braille illiteracy literacy (first|native|second|main)_language mother_tongue
      language_barrier (my|her|of|risk|difficult)_pregnancy maternity (my|her)_*_trimester diabetes epilepsy asthma hypertension high_blood_pressure autism autistic_spectrum asperger*
      schizophrenia psychosis dyslexia hiv hepatitis cancer tumou?r leuka?emia alzheimer* parkinson* dementia sclerosis fibromyalgia
      (osteo)?arthritis osteoporosis lupus [a-z]{4,}(itis|algia|phobia|plegia) migraines? ana?emia allerg(y|ies) copd adhd ocd cataracts glaucoma macular_* polio dystrophy palsy syndrome obesity diseases?
      illness(es)? (heart|lung|medical|health|chronic|neurological|term)_conditions? (heart|kidney|liver)_failure *_disorder
      learning_(disabilit|difficult)* special_needs mental_health cognitive_* dialysis chemo* radiotherapy insulin pacemaker methadone
      transplant addiction alcoholism disabilit(y|ies) handicap (guide|assistance|service)_dog cochlear_implants? hearing_aids? stammer stutter
      speech_impediment (old|advanced|my|her|his)_age (residence|residency|work)_(permit|card) (immigration|refugee|settled|residency|legal)_status
      leave_to_remain green_card asylum deportation citizenship nationality (student|work|tourist|spouse|expired)_visa homelessness
      social_(services|worker) support_worker carers? caregivers? food_banks? universal_credit food_stamps`,
    predicates: [
      `${NOT} ~ ${SPEAK} !what|which|*_(what|which)|if|whether ~ <${LANGUAGE}>`,
      `speaks?|understands?|communicates? ~ <${LANGUAGE}>`,
      `can|ca|am|is ${NOT} ~ in <${LANGUAGE}>`,
      `${HAS} no|little <english>`,
      `spoke only|little|no|poor|broken|very_little <${LANGUAGE}>`,
      `learning|${HARD}|${TROUBLE}|command|grasp|knowledge|level|words|phrases ~ <${LANGUAGE}> !food|restaurant`,
      `limited|little|poor|broken|basic|no <english>`,
      `my|her|his|whose {spoken|written} <${LANGUAGE}> =is|was|'s|isn*|skills`,
      `<${LANGUAGE}> is|was|'s {not|n't} my|her|his ~ language|tongue`,
      `native|fluent|§ {§} <speaker>`,
      `${NOT}|${HARD}|${TROUBLE} {able|know_how|learn*|been_taught|to|with|really|even}+ <read|write|reading|writing|spell> {or|nor|and} {read|write|reading|writing} !the|a|it|his|their|any*|what|that|this|down|reviews?|about`,
      `${NOT}|nobody ~ taught|learn* {me|her|him} {how} to <read|write>`,
      '<reads?|writes?> ~ poorly|badly|slowly|difficulty',
      `${NOT}|little ~ <schooling|education|educated>`,
      'my|her|his <reading|writing|spelling|speech> {(and|or)_*} =is|are',
      'never went|been|attended {to} <school>',
      'left|out_of <school> at|early|young',
      'sign* with ~ <thumb*|cross|mark|x>',
      '<translat*|interpreting|interprets|interpreted> !as|into|it',
      'am|.m|is|.s|was {currently} <expecting|having|carrying> a_(baby|child|girl|boy)|twins|(my|her|our)_(first|second|third|baby)',
      `${IS} {currently} <expecting> =\\.|,|and|in`,
      'baby is|will ~ <due|come|arrive|born>',
      `${IS} <due> to_give_birth|in|next`,
      'gave|given|about_to_give <birth>',
      `${IS} * <months|weeks> along|gone`,
      `i|she|he|who|¶ ${IS}|was|turned|turns?|(have|has|'ve)_(just_)?turned {now|still|only|just|nearly|almost|over|under|already|not_yet}+ <${NUMBER}> {-} {one|two|three|four|five|six|seven|eight|nine} {years} {old|of_age} =\\.|,|and|so|but|this|last|next`,
      `i|she|he|who|¶ ${IS} {now|very|quite|too|still|only|an?|rather|getting}+ <old|young|minor|senior|pensioner|teenager|child>`,
      `i ${IS} {a} <woman|man|female|male> =\\.|,|and`,
      `${IS} not <from> here|this_country`,
      '<born> with|without|in|on|abroad|overseas',
      `${IS}|come|comes {originally} <from> @ =\\.|,|and|so|but`,
      `${NOT} {${HAS}} {any|a|the|valid|legal|proper|immigration}+ <papers|visa|status|documentation>`,
      'on|my|her|his|overstayed|awaiting|for {a} <visa> !card|debit|credit|was_charged|and',
      '<illegally|unlawfully> =in|\\.|,|and|since',
      `${NOT} {a|an} {§|@|legal|permanent} <citizen|resident|national>`,
      'my|her|his {immigration|legal} <status> ~ is',
      'right to <remain|reside|work|live|stay>',
      'sent|returned {back} to my|her|his <country>',
      '<emigrated|immigrated|deported|naturali[sz]ed|overstay*>',
      'came|moved|arrived|new|been|lived ~ this|the <country|uk>',
      `<${LIVES}> ~ ${SHELTER}`,
      `${NOT} {${HAS}} {a|any} {fixed|permanent|stable} <home|abode|address|housing|income|job> =\\.|,|and|nor|of|at|so|since|to|or`,
      'nowhere|anywhere|no_place to <live|sleep>',
      '<sleeping|slept> rough|on_the_streets?',
      `spends? {my|her|his|the} <nights> ~ ${SHELTER}`,
      'ended_up|been|am|is on the <streets>',
      'lost|(thrown|kicked)_out_of|evicted_from my|her|his <home|flat|house|apartment|job>',
      `${NOT} ~ my|her|his <papers>`,
      'sofa|couch {-} <surf*>',
      'on|receives?|claims?|claiming|gets?|draws? {a|an|the|state|disability|housing|my|her|his}+ <benefits|welfare|pension|allowance|dole>',
      'out of <work>',
      '<suffers?|suffering> from|with',
      '<diagnosed>',
      'my|her|his <heart|kidneys?|liver|lungs|legs> do|does not|n.t work',
      'takes?|taking|on|needs?|receiving|undergoing {daily|regular|strong|my} <medication|medicines?|antidepressants|tablets|pills|treatment|therapy>',
      `heart|health|kidney|lung|breathing|psychiatric|psychological|learning|speech|language|communication <${TROUBLE}>`,
      'poor|bad|ill|failing|weak <health|heart|back|knees?|hips?|legs|chest|lungs>',
      'had|after|since|survived a <stroke>',
      'needs?|requires? <help|assistance|care|support> with|to|every|daily',
      'wears? a|the <hijab|headscarf|veil|turban|kippah|niqab|burqa>',
      '<practi[sc](e|es|ing)> §',
    ],
  },
  bodily: {
    states: `deaf deafblind blind mute lame disabled handicapped crippled paraly[sz]ed (para|quadri|tetra)plegic amputee housebound bedridden
      hard_of_hearing (visually|hearing|sight|mobility)_{-}_impaired partially_{-}_sighted wheelchair_{-}_(users?|bound) depressed mentally_ill`,
    conditions: `deafness blindness tinnitus paralysis amputation aphasia prosthe* artificial_(leg|arm|limb) wheelchairs? walking_(frame|stick|aid)s?
      zimmer_{frame} rollator (a|my|her|his)_walker crutch(es)? cane mobility_(scooter|aid) a_limp depression ptsd chronic_* vertigo
      (poor|bad|limited|reduced|low|weak|failing|impaired)_(eyesight|sight|vision|hearing|mobility|memory)
      (hearing|sight|vision|visual|memory|mobility|balance|physical)_(loss|impairment|problem|issue|difficult)*`,
    predicates: [
      `${CAN} ${NOT} {really} <see|hear|walk> {(or|nor)_(see|hear|walk)} {very|too|that|so} ${BADLY}|unaided|without !of|the`,
      `${CAN} ${NOT} <see|hear|walk|speak|talk> {(or|nor)_(see|hear|walk|speak)} =\\.|,|and|so`,
      '<sees|hears|walks?|walked|moves> {very} poorly|badly|with_(great_)?difficulty|with_a_(stick|frame|cane|limp)',
      'uses?|needs?|on a <stick|frame>',
      'my|her|his|whose <eyesight|sight|vision|hearing|mobility|memory> {(and|or)_*} =is|are|has',
      `lost|losing|${TROUBLE} {of|with|most_of|(nearly_|almost_)?all(_of)?} {my|her|his|the} <eyesight|sight|vision|hearing|mobility|memory> !of`,
      `${HARD}|${TROUBLE} {to|in|with} <walk|walking|hear|hearing|see|seeing|speaking|standing|moving|getting> =\\.|,|and|or|so|far|around|about|long|well`,
      'lost|missing a|an|one|my|her|his {left|right} <leg|arm|eye|foot|hand>',
      `${NOT} ${HAS} {very} good <eyesight|sight|vision|hearing|health>`,
      'lip {-} <reads?|reading>',
      'reads? <lips>',
      '<limps|stammers|stutters|lipreads?>',
    ],
  },
  aftermath: [
    'result|because|since|after|following|due|from|owing {of|to} the|this|that|my|her|his|these|being attack*|assault*|blows?|fall|robbery|mugg*|incident|injur*|punch*|kick*|beating|push*|hit|wounds?',
    'with|by|from fear|shock|fright|panic',
    'since|because|after ~ hit|struck|punched|kicked|pushed|attacked|assaulted|fell',
    'will have|need to',
    'since then|that_day',
    'as a result',
    'left|leaving me|her|him',
    'now|temporarily',
  ],
  related: `statement interview questions forms? afraid help* accompan* assist* support* care* needs? requir* rel(y|ies) depend* communicat* understand* speak* read* writ* sign* gestures
    language slowly difficult* struggl* health medic* treatment appointments? rest risk birth childhood alone own lives? living work*
    stud* pension income appl* renew* waiting decision country famil* sons? daughters? grand* social charity age years months around`,
  lead: `{leaning|sitting|seated|assisted|helped|accompanied|suffering|living|confined} with|in|on|without|through|via|using|despite|given|(with_the_(help|aid)|because|in_spite|on_account|in_the_presence)_of|(due|owing)_to|(?<=(ed|ing)_)(by|from|to) {a|an|the|my|her|his} {severe|mild|advanced|early|electric|white|type_*|§}`,
  tail: `{(from|since)_(birth|childhood)|in_(one|both)_*|with_twins|'s|disease|§}+`,
  degree:
    '{very|partly|partially|profoundly|totally|completely|almost|legally|registered|heavily|visibly|severely|physically|*_(-_)?(months?|weeks?)(_-)?}+',
};
