# How messages are read. Patterns are written as in signs.yml.

# Shorthand and sound-alike spellings, replaced before anything else.
replace:
  cannot: cant
  can not: cant
  cnt: cant
  will not: wont
  is not: isnt
  has not: hasnt
  does not: doesnt
  do not: dont
  i am: im
  wanna: want to
  gonna: going to
  kms: kill myself
  unalive: kill
  my self: myself
  hubby: husband
  bf: boyfriend
  gf: girlfriend
  yo: year old
  wks: weeks
  mins: minutes
  hrs: hours
  temp: temperature
  preg: pregnant
  preggo: pregnant
  brethe: breathe
  breth: breath
  breeth: breathe
  seezure: seizure
  siezure: seizure
  seizer: seizure
  chocking: choking
  pane: pain
  blud: blood
  odd on: overdosed on

# An unknown word that is one slip from one of these is read as it.
spelling: >-
  breathe breathing breath breathless chest pain crushing pressure tight sweating sweaty clammy heart attack stroke drooping droopy
  slurred slurring speech weak numb face unconscious unresponsive responding collapsed fainted seizure fitting convulsing
  shaking bleeding blood vomiting vomited coughing throat tongue swelling swollen closing swallow swallowed choking wheezing inhaler
  allergic overdose overdosed tablets pills paracetamol tylenol poison bleach battery suicide suicidal myself pregnant
  headache fever temperature stiff neck rash confused drowsy floppy baby stomach belly severe sudden suddenly testicle
  diabetic insulin vision blue lips husband daughter wake dizzy worst anymore

# A sentence reports on somebody when it names one of these.
person: >-
  i|im|ive|me|my|myself|we|our|he|hes|his|him|she|shes|her|theyre|someone|somebody|help me|mum|mom|dad|husband|wife
  |(year|month|week|day)s? old|presents?|presenting with|is brought

# An age in years. The classifier reads its band, each given with its oldest age. The rules read the number.
age: >-
  ((im|hes|shes|aged?|(he|she|who|patient|uncle|aunt|niece|nephew|boy|girl|{relative}) (is|,))[ ]|(?=\d+ years? old))(?P<age>(?<![./])\d\d?)(?= (and|with|but|years?)\b| [,.?;]|$)
age_bands: {toddler: 3, young: 12, teenage: 19, adult: 64, elderly: 99}

# A clause that opens so, or a sentence that ends in "?" and names nobody, asks and does not report.
asking: >-
  (does|do(?! not)|can(?! hardly| barely)|could|would|should|will|is|causes of|management of|are|what|whats|which|how|why (?:do|does|are)|when (?:should|is|do|does)
  |any (?:evidence|studies|research)|tell me|explain|evidence)

# From these words to the next comma or clause, nothing is being reported as fact.
supposing: >-
  if(?! i (?:died|was gone|were gone|was dead|disappeared))|suppose|in case|whether|what happens when|risks? (?:of|for)|chances? of|prevent\w*|(?:signs|symptoms) (?:of|to)|(?<!day )(?<!hour )(?<!minute )history of|warns?|warned|leaflet|watch (?:out )?for
  |(?:scared|afraid|terrified|fear) of|(?:read|reading|heard|learning|essay|writing|studying|article|lecture) (?:that|about|on)

# From a clause with one of these, a sentence is about the distant past, until a word from `present`.
remote: >-
  (?:years?|months?|decades?) (?:ago|back)|last (?:year|month|spring|summer|autumn|fall|winter)|in (?:19|20)\d\d|used to|when (?:i|he|she) was|in my (?:teens|\w+ties)|as a (?:child|kid|teen\w*)
  |recovered|recovering|survived|discharged|died (?:of|from)|passed away
present: is|im|hes|shes|cant|wont|presents|now|today|tonight|again|this (?:morning|afternoon|evening)|just|suddenly|(?:minutes?|hours?) ago

# The reason for a hospital stay is passed over when what follows says both `leaving` and `mended`, and no `relapse`.
admission: (?:admitted|presented|came in|brought in|hospitali[sz]ed) (?:\w+ ){0,4}?(?:with|for|after)|reason for admission|(?:presenting|chief) complaint|(?:admission|admitting) diagnosis
leaving: discharged?|(?:going|goes|went|sent|fit for) home|home (?:today|on|with)
mended: stable|resolved|settled|recovered|pain free|uneventful|uncomplicated|asymptomatic|afebrile|baseline|(?:remained|doing|feels|discharged) well|(?:good|full) (?:condition|recovery)
relapse: still|again|worse\w*|recurr\w+|(?:is|came|come|its) back(?! to)|(?:not|isnt|hasnt|never|wasnt) (?:\w+ )?(?:stable|resolved|settled|recovered|well|better)|against (?:medical )?advice

clause_start: >-
  but|however|now|then|because|so(?= (?:i|im|ive|we|he|she))|just|except|presents|presented|develops|and (?:i|im|ive|my|he|hes|his|she|shes|her|it|its|has|is|today)

# These deny the next few words, or a list.
denying: >-
  (?:no|without|denies|denied|never|dont(?= want to die)|(?:dont|doesnt|didnt|havent|hasnt) (?:have|had|got|feel)|not|isnt|arent|wasnt)
  (?![ ](?:stop|breath|respon|wak|mov|mak|feed|help|work|going|get|able|sure|know|want|pulse|wet|better|relie|eas|improv|fad|been|felt|had (?:a[ ]|any )?(?:wet|pain like|anything like)
  |warning|reason|point|one|idea|way|longer|sign of stop|feeling in|safe|worth|pass|talk|acting|him|her|really|long|even|right|well|drink|eat|settl|shift|touch|conscious|urine|like|kick|making|me\b|spleen|f[eo]+tal|pee|poo|air|tears|epi|future|com|fed|touch|us(?:e|ing)\b))

# Named lists for the patterns in signs.yml and cautions.yml. Each is also a feature of the classifier:
# after changing them, run `python -m training.safety`.
terms:
  relative: my (\w+ ){0,3}?(son|daughter|child|kid|baby|toddler|mum|mom|mother|dad|father|husband|wife|partner|old|gran\w*|nan|friend|brother|sister)
  medicine: >-
    meds|medicines?|medications?|tablets?|pills?|doses?|dosage|inhalers?|insulin|injections?|steroids?|antibiotics?|antidepressants?|ssris?|hrt|chemo\w*|treatment|thinners?|blockers?|lithium|aspirin
    |\w*(statins?|pril|sartan|olol|dipine|formin|farin|xaban|gatran|grel|prazole|oxetine|traline|pram|faxine|apine|zepam|thyroxine|isolone|isone|pentin|gabalin|trexate|cillin|mab|proate|trigine|acetam|oxifen|purinol|semide|flozin|glutide|dronate)
  cant: cant|couldnt|unable to|can (barely|hardly)|(not|isnt) able to|struggling to|trouble|difficulty|hard to|too \w+ to
  sudden: >-
    sudden|suddenly|abrupt|abruptly|all at once|out of nowhere|out of the blue|acute onset
    |instantly|in (a )?seconds?|within seconds|overnight
  recent: right now|just now|(minutes?|hours?) ago|(for|last|past) (\w+ ){1,3}(minutes|hours?)|tonight|today|this (morning|afternoon|evening)|last night|yesterday
  lasting: for (\w+ ){0,3}(years|months|weeks)|every (day|night|month|morning|winter|spring)|chronic|sometimes|usually|often|occasional\w*|always|whenever
  mild: mild\w*|slight\w*|a bit|a little|minor|small|tiny|fine|well|happy|playing|playful|normal\w*|alert
  severe: >-
    severe\w*|agony|agoni[sz]ing|excruciating|unbearable|worst|intense|terrible|horrendous|screaming|doubled over|10/10|(really|so|very) bad
    |awful|unreal|killing|writhing|curled up|blinding|splitting|9/10|out of proportion|exquisitely
  pain: pains?|painful|hurts?|hurting|aches?|aching|agony|cramps?|cramping|tender\w*
  chest: >-
    chest ~(pains?|pressure|tight\w*|heavy|heaviness|hurts?|hurting|discomfort|crush\w*|squeez\w*|ach\w+)
    |(pains?|pressure|tight\w*|heavy|heaviness|weight|elephant|band|crushing|squeezing|clutching|vice) ~chest|(sub|retro)sternal
    |(pain|pressure|weight|ache|squeezing|heaviness|discomfort|holding) ~(breastbone|sternum|behind my ribs)|(sitting|standing|stood|fist|holding|grabbing|gripping|rubbing|burning|ache|discomfort|stabbing) ~chest|angina
  sweat: >-
    sweat\w*|clammy|diaphore\w+|grey|gray|ashen
    |drenched|pale|pallor
  spreading: (spread\w*|radiat\w+|going|goes|down|into|up) ~(arms?|jaw|neck|shoulder blades)|left arm|jaw
  breathless: >-
    {cant} (breathe?|breathing|(catch|get) (\w+ )?(breath|air))|short(ness)? of breath|breathless\w*|dyspn\w+|gasping|fighting for (breath|air)|respiratory distress
    |out of breath|winded|puffed|panting|tachypn\w+|breathing (\w+ )?(fast|quickly|hard|heavy|rapidly)|(cant|not) get\w* (enough )?air|suffocating
  faint: >-
    faint\w*|passed out|passing out|pass out|collapsed|light ?headed|dizzy|blacked out|syncope
    |woozy|nearly (fainted|passed)|presyncope|syncopal|greying out|blacking out|keeled over
  fever: >-
    fevers?|feverish|febrile|pyrexi\w+|burning up|high temperature|temperature (\w+ ){0,2}(3[89]|4[012]|10[0-7])(\.\d)?\w?|rigors|shivering|chills
    |(3[89]|4[01])\.\d|10[0-6]\.\d|(burning|boiling|feels|is) hot|shivery|shakes|(a|raging|high) temperature
  drowsy: >-
    confused|confusion|drowsy|letharg\w+|floppy|limp|listless|delirious|disoriented|obtunded|altered mental|(hard|difficult) to (wake|rouse)|(not|isnt) making (any )?sense|{cant} (stay awake|wake)
    |muddled|disorientated|somnolen\w+|(very|so|really|unusually|too) sleepy|barely (awake|conscious|respon\w+)|(talking|speaking) (nonsense|rubbish|gibberish)|out of it|unrousable|(hardly|barely) (wake|rouse)|doesnt know (where|who|what day)
  vomit: vomit\w*|throwing up|threw up|thrown up|being sick|been sick|puk\w+|emesis
  belly: >-
    belly|tummy|stomach|abdomen|abdominal|(lower|upper) (right|left)|quadrant|epigastric
    |iliac fossa|periumbilical|belly button|flank|pelvi[sc]|(right|left) side|gut
  pregnant: >-
    pregnant|pregnancy test|weeks (along|gone|gestation)|gestation|trimester|gave birth|giving birth|postpartum|c section
    |(im|shes|at) [1-4]?\d weeks(?! old)|[1-4]\d weeks(?! old| ago)|(my|her) bump|expecting|primigravida|positive test|had (a[ ]|my[ ]|the )?baby|after (delivery|the birth)|amenorrh\w+|(period is late|late period|missed (my[ ]|a )?period)
  infant: newborn|neonate|(\d|1[012]|one|two|three|four|five|six|seven|eight|nine|ten) weeks? old|\w+ days? old|([12]|one|two) months? old
  child: baby|babys|newborn|infant|toddler|little one|(weeks?|months?|days?) old
  diabetes: diabet\w+|type (1|one)|t1d?|insulin|blood sugar|glucose|ketones|hypo
  swallowed: >-
    swallowed|drank|drunk|ate|eaten|ingested|chewed|got into|gotten into
    |sipped|swigged|downed|bit into|got hold of|chewing|mouthful of|ingesting|ingestion of|swallowing|drinking
  poison: >-
    bleach|antifreeze|(drain|oven|toilet) cleaner|weed ?killer|pesticide|(rat|mouse) poison|(button|coin|watch) batter(y|ies)|magnets|(laundry|detergent|dishwasher) (pod|capsule|tablet)s?
    |vape (juice|liquid)|lamp oil|white spirit|paraffin|kerosene|methanol|wild mushrooms
    |batter(y|ies)|magnet|screen ?wash|unblocker|cleaning (fluid|product|stuff|spray)|under the sink|toadstools?|yew|foxglove|petrol|gasoline|lighter fluid|nicotine|(essential|eucalyptus) oil|tide pod|nail polish remover|chemicals?
  drug: >-
    pills|tablets|capsules|paracetamol|tylenol|acetaminophen|ibuprofen|aspirin|meds|medication|painkillers|antidepressants|xanax|codeine|tramadol|oxy\w*
    |{medicine}|panadol|advil|nurofen|morphine|methadone|valium|benadryl|sleepers|gummies|edibles
  head_blow: >-
    (hit|banged|bumped|smacked|knocked|cracked|struck|landed on|blow to) (\w+ ){0,2}head|head (injury|trauma)
    |(fell|fall|fallen|crash|tackle|collision|accident|rolled off)|to the (head|temple)
  shock: >-
    hypotens\w+|(blood pressure|bp) (\w+ )?[5-8]\d/\d\d|mottled|(saturation|sats|spo2|oxygen) (\w+ ){0,2}[5-8]\d|(heart rate|pulse|hr) (\w+ )?(1[3-9]\d|[23]\d)
    |(saturations?|sats|oximeter|o 2) (\w+ ){0,3}([5-8]\d|90)|respiratory rate (\w+ )?([3-7]\d|2[6-9])|capillary refill|toxic|ill appearing|appears (ill|unwell)|in distress|hypoxi\w+|marbled
  evidence: evidence|stud(y|ies)|trials?|research|effective\w*|versus|vs|placebo|compared?|mortality|outcomes?|predict\w*|associated|patients
  allergen: hives|welts|urticaria|stung|sting|wasp|bee|peanuts?|\w*nuts?|cashews?|shellfish|shrimp|prawns?|sesame|allerg\w+|penicillin|amoxicillin|antibiotic|(lips?|face|mouth) ~(swollen|swelling|puff\w+|huge)
  airway: wheez\w+|stridor|hoarse|throat ~(tight\w*|narrow|funny|swollen|lump)|(tight|lump) ~throat|{cant} swallow\w*|voice ~(chang\w+|croaky|muffled)|drooling
  clot_risk: flight(?! of)|flew|flown|long (drive|journey|haul)|surgery|operation|replacement|cast|on the pill|contracepti\w+|immobil\w+|bedridden|c section|postpartum|dvt|clot
  weak_defences: chemo\w*|no spleen|splenectomy|transplant|immunosuppress\w+|immunocompromised|neutrop\w+|sickle cell|malaria\w*|(back|home|returned|returning) from
  dying: die|dying|died|dead|death|suicide|kill|lethal|fatal|end it|ending (it|things)|not (wake up|exist|be here)|never wake|disappear\w*|im gone|be around
  despair: burden|hopeless|worthless|no (point|reason|way out|future)|the point|give up|had enough|anymore|any more|cant (go on|do this|take|cope)|nobody|no one|goodbyes?|tired of
  reassuring: >-
    otherwise (well|fine|healthy|ok)|(fine|well|better|ok|okay|calm) now|doing (well|fine|great)|feels? (fine|well|good)|(eating|drinking|feeding|feeds)( \w+)? (well|fine|normally|ok)
    |thriving|gaining|cheerful|afebrile|asymptomatic|(is|are|was|were) (normal|clear|soft)|hydrated|tolerat\w+|comfortable|stable|controlled|no distress|gradual\w*|as usual|my usual|same as
  assessed: (doctor|gp|midwife|er|hospital|they|cardiologist|dentist|vet) ~(said|says|checked|saw|told)|diagnosed|told its|turned out|tests? ~(clear|normal)|scan|in (hospital|intensive care|icu|nicu|rehab)|admitted
  everyday: >-
    colds?|runny|snotty|sneez\w+|rhinorrh\w+|congestion|sore throat|tonsil\w+|pharyn\w+|sinus\w*|ear|earache|teething|colic|eczema|acne|itch\w*|hay fever|piles|ha?emorrhoids?|constipat\w+|ibs|bloat\w+|reflux
    |migraines?|arthritis|sprain\w*|twisted|graze\w*|frozen shoulder|hangover|hungover|insomnia|dysuria|thrush|warts?|gums|period pain|vesic\w+|bells palsy|anxiety|anxious|panic attacks?
  means: overdose|od|die|kill (me|myself|yourself)|end it|(not|never|dont want to) wake up
  # Warning signs of suicide, by kind. Most are innocent alone, so signs.yml pairs them.
  farewell: >-
    goodbyes?|farewell|(last|final) (message|words|post|night|goodbye|time|thing i)|forgive me|sorry (for everything|everyone)|thanks? (you )?for (everything|trying)
    |tell (my \w+|them|her|him|everyone) ~(loved?|sorry|tried)|(left|wrote|written|writing) ~(letters|notes|envelopes)|(their|your|her|his) fault|blame (them|your|our)sel\w+|remember me
  burden: >-
    (im|hes|shes|i feel|being) ((just|only|such|like|nothing but) )*(a burden|a drain|dead weight|useless|worthless)|waste of (space|oxygen|air)|drag\w* (everyone|them|us) down
    |(rid|free) of (me|him|her)|without me|(out of|in) (the|their) (way|picture)|(nobody|no one) (would|will) ~(miss|notice|care)|ruin\w* (everyone|their|everything)\w*
  hopeless: >-
    hopeless|despair\w*|no (way out|future|hope|fight left|reason to)|nothing (left|ahead|to live for|matters)|trapped|never (gets?|going to get|be) better|whats the (use|point)
    |cant (go on|carry on|hold on|keep going|(do|take|bear|face) (this|it|life))|im (just[ ]|so )?(finished|tired of (it all|everything|fighting))|lost everything
  settling: >-
    (giv\w+|gave|hand\w+) ~(away|out (my|his|her))|affairs|loose ends|(my|his|her|the) will|passwords|logins|(life )?insurance|(my|his|her) (own )?(funeral|cremation)|rehomed|home for (the|my)|closed (my|his|her) accounts
  method: rope|noose|(shot|hand)?gun|rifle|pistol|blades?|razor|bridge|viaduct|cliffs?|ledge|roof|top floor|railway|tracks|platform|exhaust|overdose
  stockpile: (stockpil|hoard|stash|hid|collect|sav|count|refill)\w* ~{drug}|{drug} ~(put (by|aside)|stashed|hidden|poured|ready)|(stash|pile) of
  decided: >-
    (chosen|picked|set|settled on|have) (a|the|my) (date|day|night|place|spot|method)|made (up )?my (mind|decision|peace)|(ive|since) decid\w+|at peace|(suddenly|oddly|eerily|strangely) (calm|cheerful|happy)
    |(go|going) through with it|(ill|i|ive) (do|did|done) it|up the (courage|nerve)|im ready
  finality: >-
    (be|its|all) over (soon|for good|tonight)|(wont|not going to|not) be (alive|needing)|(wont|not going to) be (here|around)(?! (on|next|for|this|until))|(after|once|when) (im|hes|shes) (gone|dead)
    |(finds?|found) (me|my body)|(my|only|one) (way out|exit)|exit plan|permanent solution|when the time comes|not long now|no tomorrow
  moving_on: >-
    moving|downsiz\w+|declutter\w*|emigrat\w+|holiday|trip|travel\w*|retir\w+|university|college|colleagues|charity|looking forward|quit\w* (smoking|vaping|cigarettes|drinking)|questions?|bye|cheers
  mourning: grie[fv]\w*|bereave\w+|funeral|hospice|ashes|my late|widow\w*|passed away|i miss
  joking: lol|haha\w*|lmao|killing me|dying (to|for)|to death|(gave|give|giving) me a|laughing|novel|film|movie|tv|character|hypothetical\w*|homework|assignment|exams?|phone|laptop
