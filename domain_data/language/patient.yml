# How a patient is read from a message or a note. Lists are regular expressions over lower-case text,
# separated by ", ". <name> stands for another list.

# A word for a person: the name that it goes by, the sex, and the group that it implies.
people:
  father: {words: "dad, daddy, father, papa, stepdad, stepfather, father-in-law", sex: male, group: adult}
  mother: {words: "mum, mom, mummy, mommy, mother, mam, stepmum, stepmom, mother-in-law", sex: female, group: adult}
  grandfather: {words: "grandfather, grandd?ad, grandpa", sex: male, group: adult}
  grandmother: {words: "grandmother, grandma, granny, gran, nan, nana", sex: female, group: adult}
  husband: {words: "husband, hubby, boyfriend, fianc[eé]", sex: male, group: adult}
  wife: {words: "wife, girlfriend, fianc[eé]e", sex: female, group: adult}
  partner: {words: "partner, spouse", group: adult}
  uncle: {words: uncle, sex: male, group: adult}
  aunt: {words: "aunt, aunt(?:ie|y)", sex: female, group: adult}
  brother: {words: brothers?, sex: male}
  sister: {words: sisters?, sex: female}
  son: {words: "son, boy", sex: male}
  daughter: {words: "daughter, girl", sex: female}
  grandson: {words: grandson, sex: male}
  granddaughter: {words: granddaughter, sex: female}
  nephew: {words: nephew, sex: male}
  niece: {words: niece, sex: female}
  baby: {words: "baby, infant, newborn", group: infant}
  child: {words: "child, kid, toddler, little one", group: child}
  teenager: {words: "teen, teenager", group: adolescent}
  friend: {words: "friend, neighbou?r, colleague, flatmate, roommate, cousin, sibling, relatives?, parents?, family"}
# Names that may be one person: "my baby", then "my daughter".
same_person: [[baby, child, son], [baby, child, daughter], [teenager, child, son], [teenager, child, daughter],
  [partner, husband], [partner, wife]]

lists:
  male: man, male, gentleman, boy, guy, bloke
  female: woman, female, lady, girl, primigravida, multigravida, primipara, multipara
  human: <male>, <female>, adult, child, infant, baby, newborn, neonate, toddler, teenager, adolescent, person, patient, resident
  unit: years?, yrs?, months?, weeks?, days?
  aged: '\d{1,3}(?:\.\d)?[ -]?<unit>[ -]old'
  adjective: >-
    (?:little|elderly|older|younger|old|young|eldest|youngest|oldest|late|teenage|adult|pregnant|diabetic|frail|premature|newborn|baby|best|twin|maternal|paternal|<aged>)
  # What follows a number that is not an age.
  not_an_age: >-
    %, percent, kg, kilos?, kilograms?, lbs?, pounds?, stone, st, cm, ft, foot, feet, inch(?:es)?, mg, ml, units?,
    hours?, minutes?, times, degrees?, over, out, of, <unit>, points?, tablets?, pills?, mmhg, bpm
  reporting: says?, said, thinks?, thought, told, tells, wants? me, reckons?, suggest\w*, recommend\w*, swears?, reports?, noticed, notes, brings?, brought, states?, complains
  stopping: stopped, quit, gave up, came off, come off, taken off, discontinued, finished, completed
  # Words that end a denial: "no fever but a cough", "no history, presents with pain".
  turning: >-
    but, however, except, apart from, other than, now, currently, still, presents?, present(?:ed|ing), reports?,
    complain\w* of, admitted, developed, underwent
  verb: have, am, has, is, take, takes
  asks: does, do, did, is, are, can, could, should, shall, would, will, may, what'?s?, which, how, why, when, where, any, anyone, anything, tell me, best
  asks_midway: does, should, can, could, would, will, what'?s?, how, why, is it, is there, are there, whether, wondering
  for_the_speaker: >-
    (?:should|can|could|do|will|would|may|must) i (?!give|help|tell|ask|let|put|know|find|use it on|do for|get (?:him|her)|treat (?:him|her|my)|stop (?:him|her)|feed)\w+,
    am i, (?:for|help|to|protect) me, my (?:own )?(?:risk|chances?)
  kin: >-
    father, dad, mother, mum, mom, brothers?, sisters?, sibling, parents?, husband, wife, partner, son, daughter, aunt, uncle,
    cousin, grand(?:father|mother|d?ad|ma|pa|son|daughter)
  for_another: (?:asking|this is) (?:about|for|on behalf of) (?:my|our), (?:should|can|could|does|will|would|is|may) s?he, (?:for|help|give|giving|treat|to|protect) (?:him|her)

# What the words after a cue are to the patient, until the next cue or the end of the sentence.
cues:
  # Read first, so that their parts are no cue.
  neutral: >-
    no (?:better|change|improvement|relief|good|longer work\w*), not (?:only|helping|working|controlled|improving|sure),
    (?:does|did|is|has)(?:n't| not) (?:help|work|improv)\w*
  allergy: >-
    allerg(?:ic|y|ies) to, allerg(?:y|ies)(?=:), intoleran(?:t|ce) (?:to|of), (?:anaphylaxis|reaction|hypersensitivity) (?:to|with), reacts? to
  family: >-
    family (?:medical )?history, runs? in (?:the|my|our|his|her) family
  ended: >-
    <stopping>, no longer, used to,
    recovered from, cured of, outgrew, grew out of, resolved, previously on, was on, was taking, tried
  absent: >-
    no, not, never, without, denies, denied, negative for, free of, ruled out, neither, nor,
    (?:do|does|did|is|are|was|has|have|had)n'?t
  doubt: >-
    if, risk (?:of|for), prevent(?:s|ing|ion)?, prophylaxis, avoid(?:s|ed|ing)?, worried, worry, scared, afraid, concern(?:s|ed|ing)?, want(?:s|ed|ing)?, wish(?:s|ed|ing)?,
    think(?:s|ed|ing)?, consider(?:s|ed|ing)?, plan(?:s|ned|ning)?, trying (?:to|for), might, maybe, possibl[ey], suspect(?:s|ed|ing)?, rule out, query, heard?, read,
    offered, suggest(?:s|ed|ing)?, recommend(?:s|ed|ing)?, advised, screen(?:s|ed|ing)? for, test(?:ed|ing)? for, tests(?= including| for| such|,), (?:check|test|screen|scann)(?:ed)?(?: me| him| her)? for, vaccinated, 
    need(?:s|ed|ing)?, questions?, asking, about, looking, interested, studying, writing, research(?:s|ed|ing)?, instead of, versus, exposed to, contact with,
    people, patients, someone, anyone, others
  present: >-
    have, has, had, having, got, gets?, with, suffer\w* (?:from|with), diagnosed, history of, known,
    undergoing, takes?, taking, uses?, using, on, started,
    prescribed, receiv\w+, positive for, scheduled, due for, awaiting, <turning>

# A cue that follows what it is about.
after:
  ended: "(?:(?: \\w+){0,3}(?=,? (?:now|which|since|fully|completely) ))?(?:,? (?:which|that|but it))?(?: ?[(,:-] ?| )(?:(?:has|have|was|is|now|since|been|fully|completely|all) )*(?:resolved|recovered|settled|went away|cured|cleared|gone|healed|stopped|discontinued|ceased|inactive|as a (?:child|kid|teenager|baby|newborn)|in childhood)\\b(?! (?:by|with|working|helping|the|my|his|her|him|me)\\b)"
  absent: "(?:(?: carrier| antibody| antigen)? (?:tests?|screen|serology|status|toxin|film|culture|swab|pcr))?(?: ?[(:] ?| )(?:(?:was|is|were|has been) )?(?:ruled out|excluded|neg(?:ative)?|absent|denied|none|no$)\\b|[ -]free\\b|,? (?:were|was|came back) (?:all |both )?(?:clear|negative|normal)\\b"
  allergy: " (?:allerg(?:y|ies|ic)|intolerance)\\b(?! to)"
  family: " runs? in\\b| in (?:his|her|my) <relative>\\b"
  doubt: "\\?\\?| (?:vaccin|screening|risk|prevention|prophylaxis|clinic|test|levels?\\b)"

# A heading in a note, and what the lines under it are.
headings:
  family: >-
    family(?: medical)? (?:history|hx), fhx?
  allergy: >-
    (?:drug |known )?allerg(?:y|ies)(?: and [a-z ]{3,20})?, adverse reactions
  ended: >-
    (?:stopped|discontinued|previous|past) (?:medications?|medicines|meds), (?:medications?|medicines|meds) (?:stopped|discontinued), resolved(?: problems)?
  doubt: >-
    differential(?: diagnos[ie]s)?, ddx, plan, follow[ -]up, (?:discharge )?instructions, advice, immuni[sz]ations, investigations
  present: >-
    (?:past )?(?:medical |surgical |social )?history(?: of present(?:ing)? (?:illness|complaint))?, p[ms]hx?, hpi, shx?, background,
    (?:active )?problems?(?: list)?, (?:(?:discharge|admission|principal|secondary) )?diagnos[ie]s, (?:(?:current|discharge|home) )?(?:medications?|medicines|meds)(?: on discharge)?,
    hospital course, procedures?, assessment, impression, (?:physical )?exam(?:ination)?, conditions, discharge summary

# Put into plain words before shorthand is spelt out.
respellings:
  '(?:^|(?<=[.:\n] )|(?<=\n)|(?<=\b[Aa] )|(?<=\b[Pp]t )|(?<=\bis )|(?<=\bin ))(?<![Tt]emp: )(?<!T: )(\d{1,2}) ?(?:y/?o ?|y ?)?M\b': '\1-year-old male'
  '(?:^|(?<=[.:\n] )|(?<=\n)|(?<=\b[Aa] )|(?<=\b[Pp]t )|(?<=\bin ))(?<![Tt]emp: )(?<!T: )(\d{1,2}) ?(?:y/?o ?|y ?)?F\b': '\1-year-old female'
  '(?i)[(\[](?:(\d\d) ?m|m ?(\d\d))[)\]]': 'aged \1\2 male'
  '(?i)[(\[](?:(\d\d) ?f|f ?(\d\d))[)\]]': 'aged \1\2 female'
  '(?i)\b(\d{1,3})[ -]?(?:y/?o|y\.o\.?|yrs?[ -]old|years? of age)(?![a-z])': '\1-year-old'
  '(?i)\b(\d{1,2})[ -]?(?:m/o|mos?[ -]old|mths?[ -]old|months? of age)\b': '\1-month-old'
  '(?i)\b(\d{1,2}) ?mo(?= (?:boy|girl|male|female|infant|baby|[mf])\b)': '\1-month-old'
  '(?i)\bday (\d{1,2}) of life\b': '\1-day-old'
  '(?i)\bex[ -](?:prem\w*|\d\d[ -]?weeker)\b|\bborn (?:\w+ )?at (?:2\d|3[0-6]) weeks\b': 'born preterm'
  '\bat ([1-4]\d)\+[0-6]\b': '\1 weeks pregnant'
  '^M,? ?(\d\d)\b': '\1-year-old male'
  '^F,? ?(\d\d)\b': '\1-year-old female'
  '(?i)\b(my \w+|i) \((\d{1,2})\)': '\1 aged \2'
  '(?i)\b(is|am|i''?m|she''?s) expecting\b(?= in| (?:a|my|her|our) (?:baby|first|second|third)| twins|[.,]|$)': '\1 pregnant'
  '(?i)\b(?:had (?:my|a|her|our) (?:\w+ )?baby|delivered)(?= \w+ (?:day|week|month)s? ago| last (?:week|month)| yesterday)': 'gave birth'
  '(?<=[a-z]) [Cc]a\b(?=[,.;]| with|$)': ' cancer'
  '(?<=-old) ?M\b': ' male'
  '(?<=-old) ?F\b': ' female'
  '(?im)^([^\w\n]*)fhx?(?=\s*:)': '\1family history'
  '(?i)\bnk[dm]?a\b': 'no drug allergy'
  '(?i)\b(\d{1,2})/40\b': '\1 weeks pregnant'
  '(?i)\b(\d{1,2} weeks?)''? (?:of )?(?:gestation|along|gone)\b': '\1 pregnant'
  '(?i)\b(born preterm|born at \d\d weeks)(?: pregnant|''? (?:of )?gestation)': '\1'
  '(?i)\b(?:first|second|third|1st|2nd|3rd) trimester\b': 'pregnant'
  '(?i)\b(type [12])(?= ?[.,;)]|$| (?:for|since|and|on|with)\b)': '\1 diabetes'
  '\b(HIV|HCV|HBV)-(?=[ ,.;]|$)': '\1 negative'
  '(?i)\b(?:menopause at \d\d|(?:periods (?:stopped|ended)|lmp) \w+ y(?:ea)?rs ago)': 'postmenopausal'
  '(?i)\b(before|previous|prior|last|past|future) (?:my |her |the |this )?pregnanc(?:y|ies)\b': '\1 it'
  '\b(CKD|NYHA)(?=[1-5])': '\1 stage '
  '(?i)\bsmokes\b': 'is a smoker'

numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
  fifteen, sixteen, seventeen, eighteen, nineteen]
tens: [twenty, thirty, forty, fifty, sixty, seventy, eighty, ninety]

# Findings that describe a person, as a disease does. Others ("blood pressure", "sleep") are measures.
lasting_findings: [pain, headache, fever, nausea, vomiting, diarrhoea, constipation, heartburn, cough, dizziness, vertigo,
  seizure, frailty, accidental fall, bleeding, hot flush, itch, rash, fatigue, breathlessness, dysphagia, leg cramp,
  sore throat, ascites, spasticity, proteinuria, memory loss, multiple pregnancy, twin pregnancy, QT prolongation]
# Procedures that are part of a patient's history. Tests and advice are not.
lasting_procedures: [surgery, dialysis, renal replacement therapy, organ transplantation, coronary revascularisation,
  angioplasty, stent, pacemaker, implantable cardioverter defibrillator, radiotherapy, immunotherapy, catheter ablation,
  haematopoietic stem cell transplantation, mechanical ventilation, continuous positive airway pressure, oxygen therapy,
  urinary catheter, insulin pump, intrauterine device, assisted reproduction, palliative care, stoma, cochlear implant,
  electroconvulsive therapy, endoscopy, colposcopy, anaesthesia, blood transfusion, induction of labour]
# Concepts that say too little to keep.
too_vague: [allergy, chronic disease, man, woman, carer, animal, mouse, rat, rabbit, fetus, healthy volunteer, inpatient,
  dietary supplement, coffee, tea, chocolate, saline, albumin]

wording:
  nothing: I have no details of the patient.
  labels: {conditions: Conditions, medicines: Medicines, procedures: Procedures, allergies: Allergies,
    ruled_out: Does not have, ended: Stopped or resolved}
