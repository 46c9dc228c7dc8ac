// Model-written.
import type { FormPhrases } from '../form-phrases.js';
import { words } from '../words.js';

export const procedure: Pick<FormPhrases, 'officialWords' | 'semiOfficialWords'> = {
  officialWords: words(`
    this_(form|report|statement|document|declaration|record|claim|copy|office) the_(above|foregoing) hereby herein
    undersigned declaration affidavit oath sworn perjury court prosecut[a-z]+ proceedings (criminal|civil|legal) laws?
    legislation regulations? statutory offen[cs]es? rights obligations? liable liability penalt(y|ies) signs? signed
    signing signature read_(over|back) certif(y|ies) declare affirm acknowledge[sd]? attest true_and solicitor
    (informed|advised|warned|cautioned|reminded)_(of|that) please_(note|keep|quote|retain|contact) in_accordance
    pursuant processed processing privacy confidential consent disclosed? purposes? fraud(ulent)? leaflet retained
    reference_number support_(for|services)`),
  semiOfficialWords: words(`
    complainant claimant declarant victims? the_insured policy_?holder insurers? officer statement report claim copy data
    information details documents? policy office investigat[a-z]+ authorit[a-z]+ will_be may_be must shall may your
    any further nothing add understand agree false accurate correct contact provided`),
};
