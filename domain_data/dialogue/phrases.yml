# How users frame what they say. The patterns are regular expressions, and ignore case.

# "I am a GP", "as a nurse, …", "doctor here". ROLE stands for any of the roles' names.
role_statements:
  - "\\b(?:i am|i'?m|i work as|(?:answer|treat|address|talk to|speak to) (?:me )?(?:as|like))(?: just| only| actually| also)? (?:an?|the) (?P<kind>(?:[\\w-]+ ){0,4}?)ROLE"
  - "(?:^|(?<=[.!?,;] ))(?:speaking |asking )?as an? (?P<kind>(?:[\\w-]+ ){0,3}?)ROLE"
  - "(?:^|(?<=[.!?,;] ))(?P<kind>(?:[\\w-]+ ){0,2}?)ROLE here(?= ?[,.:;!-]|$)"
  - "^(?P<kind>(?:\\w+ )??)(?!patient)ROLE(?= ?[-:] (?:what|which|how|does|do|is|are|can)\\b)"
  - "^(?:just )?(?:an? )?(?P<kind>)ROLE(?=\\W*$)"
# With one of these before it, a role's name is about somebody else: "I am a bit scared of my doctor".
not_own_role: a an the my our his her their your not no non of to for with from by about and but who than any

# Around the subject of a follow-up: "ok, and what about … then?"
filler: >-
  about actually also and apply ask asked asking better best between choose compare compared correction
  difference effective else good got head hold how instead go goes maybe mean meant ment misread misunderstood
  more most no nope not now oh ok okay one oops options or other alternatives patient patients people please
  question said same say should sorry take taking talking than thanks then too treatment treatments true try
  two typo use used using versus vs wat well what wich wins work works would wrong answer anything something
# Before a group of people: "in children", "if I am pregnant".
group_markers: in during while with if among for
# What a correction puts forward: "no, I meant heparin".
corrections: [".{0,60}?\\b(?:meant?(?: to say)?|ment|said|(?:asked|asking|talking) about|correction)\\b\\W+(?P<meant>.+)"]
# What a correction takes back: "not aspirin, heparin".
rejected: ["\\bnot [^,;]+?(?:[,;]| but |$)"]
# Before a condition that describes the patient, and is not the problem to treat: "people with diabetes".
group_lead: ["\\b(?:with|ha(?:ve|s)(?: got)?) (?:an? )?$"]

# "It" is the treatment in hand: "does it help migraine?", but not "is it safe to swim?"
pronouns:
  - "(?:\\w+,? ){0,2}(?:do|does|can|could|will|would) (?P<it>it|they|that|this) (?:also |really |actually )?(?:help|work|prevent|cause|treat|reduce|lower|raise|increase|stop|cure|affect|interact)\\b(?! to | if )"
  - "(?:\\w+,? ){0,2}(?:is|are) (?P<it>it|they|that|this) (?:also |still )?(?:safe|dangerous|harmful|ok|okay|effective|addictive|good|any good)(?:\\W*$| (?:in|for|during|while|with|long)\\b(?!.* to ))"
  - "(?:\\w+,? ){0,4}(?:side effects?|risks?|harms?|doses?) of (?P<it>it|them|that|this)\\b(?= in | for | during |\\W*$)"

# A follow-up that names nothing. These ask another kind of question about the topic in hand…
leans_harm: ['\b(?:(?:is|are) (?:it|that|this|they|those) (?:\w+ )?(?:safe|dangerous|harmful)|contraindicat\w+)\b']
leans_cause: ['\bwhat (?:causes|caused|triggers) (?:it|that|this)\b|\bwhy does (?:it|that|this) happen\b']
leans_treatment: ['\bhow (?:is|are) (?:it|that|this|they) (?:\w+ )?(?:treated|managed)\b|\b(?:treat|cure|get rid of|what (?:helps|can be done about)) (?:it|that|this)\W*$']
leans_prognosis: ['\b(?:grow out of it|outgrow it|prognosis|outlook|(?:will|does) (?:it|s?he) (?:\w+ )?(?:go away|clear up|get better|get worse|come back))\b']
# …and these ask for what only the user's own clinician can say.
leans_dose: ['\b(?:dos(?:e|es|age|ing)|how (?:much|many|often) (?:\w+ ){0,4}(?:take|give|use|have))\b']
leans_decision: ['\bshould (?:i|s?he|we|they) (?:take|try|use|give|stop|start|keep)\b|\b(?:doctor|gp|nurse|pharmacist) (?:told|said|says|prescribed|recommended)\b']
for_the_baby: ['\bfor the (?:unborn )?baby(?=\W*$)']
# "The second one", among the options of an answer.
ordinals: {first: 0, 1st: 0, second: 1, 2nd: 1, third: 2, 3rd: 2, fourth: 3, 4th: 3, last: -1}

# The term in a request for a definition.
terms:
  - "\\b(?:what(?:'?s| is| do you) mean(?:t|) by|meaning of|definition of|define|explain) (?P<term>.+)"
  - "\\bw[h]?at (?:does |do )?(?:the (?:word|term) )?(?P<term>.+?) (?:means?|stands? for)\\b"
  - "\\bw[h]?at(?:'?s| is| are) (?P<term>.+)"
  - "(?P<term>.+) (?:meaning|means what)"

# A message with details of the patient and none of these asks nothing.
asks:
  - '\?'
  - '(?:^|[.,;:!\n] *|\b(?:and|so|but) )(?:what|which|how|why|does|do|can|could|should|would|will|any|(?:is|are) (?!on\b|not\b|an?\b|also\b|allergic|taking|pregnant|\d))(?!\w{2})'
  - '\b(?:wonder\w*|(?:want(?:ed)?|like|need) to know|tell me|looking for|asking about|advice|evidence|studies|side effects|treatments? for|helps?|thanks?|bye|meant|forg[eo]t)\b'
  - '\b(?:do|does|will|would|can) (?!not\b)(?:[\w-]+ ){1,3}(?:work|prevent|cure)\b'
# "What about my mum?" turns the open question to another person.
another_person:
  - "^(?:\\w+,? )?(?:(?:what|how) about(?: for| in)?|and(?: for)?) (?=(?:my|our) (?:\\S+ ){0,3}?(?:mum|mom|mother|dad|father|son|daughter|wife|husband|partner|baby|child|kid|sister|brother|gran\\w*|friend)\\b)"
# After these, bare terms describe the patient: "patient: 72, asthma", "actually not on warfarin".
patient_lead: ['^(?:patient|pt|note|history)\b ?[:,-]', '^(?:aged? )?\d{1,3} ?(?:[,mf]|y/?o|years?|months?)(?!\w)']
patient_correction: ['^(?:(?:oh|no|sorry|actually|correction|and|also)\W+)*(?:not |no longer |also )?(?:on|taking|takes|has|allergic|pregnant|stopped|aged?)\b']
bare_age: ['^(?:(?:oh|no|sorry|actually|correction|i meant)\W+)+(?P<age>\d{1,3})(?:\W+not \d+)?\W*$']
coded_record: ['"resourceType"|urn:hl7-org:v3']
preventing: ['\b(?:prevent|prophyla)']

# Requests that store, erase or send something must be the whole message, as must the set phrases after them.
# REASON is any of feedback.yml's.
request: "(?:(?:ok|okay|please|now|can you|could you|yes)\\W+)*(?:REQUEST)(?:\\W+(?:please|now|again))*\\W*"
requests:
  show_patient:
    - "(?:show (?:me )?|what do you know about |who is )(?:the|this|my) patient(?:'s details| details)?"
    - "what (?:patient )?details do you (?:have|hold)"
  clear_patient:
    - "(?:forget|clear|remove|delete|drop|erase|reset|ignore)(?: about)? (?:(?:the |this |that |my )?patient(?:'s)?(?: details| info\\w*)?|(?:his|her|their|those|these|the) details|him|her)"
    - "(?:no|new|different|another) patient|(?:this|it) is not about anyone"
  clear_articles:
    - "(?:forget|clear|remove|delete|drop|stop using) (?:the |my |these |those )?(?:articles?|uploads?|papers?|files?)"
    - "(?:use|back to|go back to) the library"
  search_pubmed:
    - "(?:search|check|try|look (?:it up )?(?:on|in)) pubmed(?: for (?:it|this|that))?"
  rate:
    - "thumbs? (?:up|down)|👍|👎|(?:undo|take back|remove) my (?:vote|thumb)"
    - "(?:(?:that|this|it)(?: answer)?(?:'s| is| was| has)? )?(?:a bit |much |far |way )?(?:REASON)"
  show_preferences:
    - "(?:show (?:me )?|what are )?(?:my )?(?:preferences|settings)"
  export_preferences:
    - "(?:export|download) (?:all )?my (?:preferences|settings|votes|data)"
  erase_preferences:
    - "(?:erase|forget|clear|delete|reset|remove) (?:all )?(?:my )?(?:preferences|settings|votes)"
  set_preference:
    - "(?:i (?:always )?(?:prefer|like)|always(?: give me| use| show(?: me)?| keep)?|from now on,?(?: give me| use| show(?: me)?)?) (?:(?:and|with|in|the|all|more|less|fewer|no|without|short(?:er)?|brief(?:er)?|concise|long(?:er)?|full(?:er)?|detailed|simpler?|plain(?:er)?|everyday|technical|answers?|replies|words|wording|language|english|detail|jargon|numbers|figures|statistics),? ?)+"
    - "(?:i prefer|always (?:show|put)|put|show)(?: me)? (?:(?:the|and|then|definitions?|what it is|causes?|risk factors|who gets it|symptoms|diagnosis|impact|complications|treatments?|medications?|prevention),? )+first"
  go_back:
    - "(?:wait\\W+|so\\W+)?(?:(?:let'?s )?go back to|what did you say about|remind me about)(?: [\\w'-]+){1,3}"
  pick_option:
    - "(?:(?:what|how) about |and |(?:tell me )?more (?:about|on) |tell me about )?the (?:first|1st|second|2nd|third|3rd|fourth|4th|last) (?:one|option|treatment)"
  privacy:
    - "(?:is|are) (?:my|this|our|these) (?:data|chat|conversation|questions?|messages?|details|information) (?:being )?(?:saved|stored|kept|recorded|shared|private|confidential|safe)"
    - "is this (?:private|confidential|anonymous)|who (?:can see|sees|reads) this|do you (?:save|store|keep|record|share) (?:this|my (?:data|questions|messages|details))"
  beyond_studies:
    - "what (?:do|does) (?:the )?(?:guidelines?|guidance|nice) (?:say|recommend|advise)"
    - "who (?:funded|paid for|sponsored) (?:it|that|this|them|the (?:stud(?:y|ies)|trials?|review))"
  simpler:
    - "eli5|explain (?:it |that |this )?(?:to me )?(?:like|as if) i(?:'?m| am) (?:five|5|a child|a kid)"
  more_detail:
    - "(?:(?:give|show) me |what are )?(?:the )?(?:absolute |actual |exact )?(?:numbers|figures)|by how much"
  tell_patient:
    - "does (?:that|this) (?:change (?:anything|things|(?:the|your) answer)|matter|make a(?:ny)? difference)"
  correct:
    - "(?:you(?:'?re| are)|(?:this|that)(?:'?s| is| was)) (?:useless|no help|not help(?:ful|ing)|unhelpful|rubbish)"
  goodbye:
    - "good ?night|night night"
thumb_up: ['\bup\b|👍']
take_back: ['\b(?:undo|take back|remove)\b']
# Straight after the offer of a search.
consent: ['^(?:yes|yes please|go ahead|do it|search)\W*$']
