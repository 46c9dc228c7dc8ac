// Fictional, model-written forms. The statement is what stands between ⟦ and ⟧.

export const en = {
  'a witness statement': `WITNESS STATEMENT
Criminal Justice Act 1967, s. 9
URN: 00/AA/00001/26
Statement of: Jo Example
Age if under 18: Over 18     Occupation: Baker
This statement (consisting of 2 pages each signed by me) is true to the best of my knowledge and belief and I make it knowing that, if it is tendered in evidence, I shall be liable to prosecution if I have wilfully stated in it anything which I know to be false, or do not believe to be true.
Signature: J Example     Date: 14/03/2026
I am the above named person and live at an address known to police.
⟦On Friday I was walking home when a man grabbed my bag.⟧
Signature: J Example     Signature witnessed by: PC 0001
Page 1 of 2
Continuation of statement of Jo Example
⟦He ran towards the canal. I would not know him again.⟧
I am willing to attend court.
Signed: J Example`,
  'a court statement': `IN THE COUNTY COURT AT MADEUPTON
Claim No. X00YZ001
I, Jo Example, of 1 Invented Road, WILL SAY AS FOLLOWS:
1. The facts in this statement are within my own knowledge.
2. ⟦On 2 May I left my van outside the depot.⟧
3. ⟦When I came back the tools were gone.⟧
STATEMENT OF TRUTH
I believe that the facts stated in this witness statement are true.
Dated: 9 May 2026`,
  'a claim form': `Example Mutual Insurance - Theft Claim Form
Section A: Your details
Full name: Jo Example
Policy number: P-000111
Section B: The loss
Please describe what happened in as much detail as possible.
⟦I left my bicycle locked at the station. When I got back it had gone.⟧
Were the police informed? Yes
Value claimed: 400
Declaration
I declare that the information given is true and complete.
We may share your information with other insurers.`,
  'an interview': `MADEUPTON POLICE DEPARTMENT
Case No: 26-000123
Q. Please state your full name.
A. Jo Example.
Q. What happened?
A. ⟦Two men took my wallet. They had a knife.⟧
Q. Were you hurt? A: ⟦No.⟧
Q. Is there anything else you wish to add?
A. No, that is all.
End of statement.`,
  'an incident report': `INCIDENT REPORT
Case number: 26-77
Victim: Jo Example
NARRATIVE
⟦The victim was leaving the gym when someone snatched her phone.⟧
OFFICER'S NOTES
The victim seemed calm and was given a leaflet.`,
  'a review with labels of its own': `⟦We stayed for two nights and the staff were kind to us from the moment we arrived.
Location: great.
Details: the bed was hard. The manager states that it is new.⟧`,
  'a voluntary statement': `CITY OF X POLICE DEPARTMENT
VOLUNTARY STATEMENT
Case #: 26-1   Date: 02/13/2026
I, Jo Example, make the following statement freely and voluntarily:
⟦I parked my car and someone broke the window.⟧
I certify that the above is true and correct. I understand that filing a false report is a crime.
Signature ______`,
  'a one-word heading': `Crime reference: 123/26
Name: Jo Example
You have been told that it is an offence to make a false statement.
STATEMENT
⟦I parked my car on Monday and someone broke the window and took my laptop from the seat.⟧
This statement has been read over to me and I agree with it.
Signed J. Example`,
  'a prompt among fields': `CLAIM FORM
Policy No: 1
DETAILS OF INCIDENT
Date of incident: 01/02/2026
Time: 10pm
Tell us what happened:
⟦I parked my car and someone broke the window.⟧
How we use your data
We process your details under the Data Protection Act 2018.
Signature of policyholder`,
  'a record in one paragraph': `The complainant, Jo Example, born on 1 May 1980, attended the station and, having been warned about false reports, states that ⟦I parked my car and someone broke the window.⟧ The complainant has nothing to add and signs below.`,
  'an affidavit': `AFFIDAVIT
Jo Example, being duly sworn, deposes and says:
⟦I parked my car and someone broke the window.⟧
The complainant was given a copy of this report and a leaflet about support for victims.
Sworn before me this 3rd day of May 2026.`,
  'a short statement': `Statement: ⟦My bag was stolen.⟧
Signed: Jo`,
  'advice after the statement': `POLICE REPORT
Report No. 55/26
Complainant: Jo Example
The complainant was cautioned that making a false report is an offence.
THE COMPLAINANT STATES:
⟦I was walking home when a man took my phone.⟧
You may be contacted by an officer. Keep your crime number safe, as your insurer will ask for it.
The complainant has read this record and confirms it is accurate.
Electronically signed by PC 1`,
  'numbered prompts': `TRAVEL CLAIM
1. Policyholder
Jo Example
2. What happened?
⟦My suitcase was taken from the train.⟧
3. Where were you staying?
Hotel Central
4. Declaration
I confirm that everything in this form is true.`,
  'spelled-out labels': `WITNESS STATEMENT
Name: Jo
Question: Tell me what happened.
Answer: ⟦A man took my phone.⟧
Question: Anything else?
Answer: No.
I make this statement of my own free will.`,
  'a letter': `Dear Sir or Madam,
Re: Claim 12345
Circumstances of loss: ⟦I left my bag on the bus and it was taken.⟧
I look forward to hearing from you.
Yours faithfully,
Jo`,
  'a notice under its own heading': `Case number: 7/26
STATEMENT OF FACTS
⟦I was walking home when a man took my phone.⟧
NOTICE TO VICTIMS
If you were injured in a robbery you may apply for compensation.
Signed`,
};
