// Model-written.
import type { People } from '../person-words.js';

export const people: People = {
  plain: `m[ae]n wom[ae]n males? females? guys? boys? girls? lady ladies gentlem[ae]n persons? individuals? youths?
    youngsters? teens? teenagers? kids? child children lads? lass(es)? blokes? chaps? dudes? gals? fellas? adults? juveniles?
    school(boy|girl)s? pensioners? victims? complainants? claimants? (sept|oct|non)[a-z]+genarians?`,
  plainInContext: [
    '=\\d+|two|three|four|five|six|several|some|few|both|these|those|old|young|§ <people>',
    '=a|the|another|two|young|old <fellows?|minors?|seniors?> =who|was|were|came|with|in|,|\\.',
  ],
  roles: `father/mother dad/mum/mom fathers/mothers son/daughter sons/daughters brother/sister brothers/sisters uncle/aunt
    nephew/niece grandfather/grandmother grandpa/grandma grandson/granddaughter waiter/waitress host/hostess barman/barmaid actor/actress steward/stewardess businessman/businesswoman
    landlord/landlady policeman/policewoman salesman/saleswoman postman/postwoman chairman/chairwoman doorman/doorwoman spouse/husband/wife partner/boyfriend/girlfriend
    friend friends neighbour neighbor colleague witness driver attacker thief suspect robber stranger couple family`,
  determiners: 'a/an',
  alike: '',
  pronouns: '',
  clitics: '',
  alsoVerbs: '',
  beforeName: 'with and by from that told friend son daughter brother sister',
  beforePlace: 'in from near',
};
