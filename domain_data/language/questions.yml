# How a sentence with no question mark shows that it asks something.
asking: >-
  ^\W*(?:(?:so|and|but|also|anyway|basically|ok|please)\W+)*(?:does|do|did|is|are|can|could|will|would|should|has|have|what|which|how|why|when|who|any)\b|\b(?:wonder\w*|want(?:ed)? to know|like to know|question is|tell me|anyone know)\b

# Questions in a post that are not the real one.
pleasantries: >-
  ^\W*(?:how are you|any(?:one|body) else|(?:has|have) any(?:one|body)\b.{0,30}(?:tried|had|been) (?:it|this|that)|any (?:ideas|thoughts|advice|help|tips|suggestions)|thoughts|right|you know|can you help)\b.{0,25}$

# Words that lean on an earlier sentence.
pointers: \b(?:it|this|that|they|them|these|those|one|ones|either|both|instead|any of|the same)\b

# "Is OUTCOME higher, lower or the same when comparing INTERVENTION to COMPARATOR?"
direction: >-
  ^(?:is|are|was|were) (?P<outcome>.{1,600}?) (?:higher|lower),? (?:or )?(?:lower|higher),?(?: or (?:the )?same)? (?:(?:when )?comparing|with|for|in|after) (?P<intervention>.{1,600}(?= (?:to|than|versus|vs\.?) )|.{1,600}(?= with )|.{1,600}(?= and )) \S+ (?P<comparator>.{1,600}?)\??$

# "Tell me about SUBJECT", where the subject is one concept.
overview: >-
  ^(?:(?:can|could) you )?(?:please )?(?:tell me (?:more )?about|what(?:'s| is| are)|explain|define|info(?:rmation)? (?:on|about)|overview of) (?:an? |the )?(?P<subject>[^?!.]+?)(?:,? please)?[?!. ]*$

# Words that settle the kind of an open question.
kinds:
  harm: \b(?:side.?effects?|adverse (?:effects?|events?))\b
  cause: \bwhat causes\b
  prognosis: \b(?:outlook|prognosis|life expectancy)\b
  diagnosis: \bhow (?:is|are)\b.{0,60}\bdiagnosed\b

# A question that opens with its verb, at the start or after a heading.
yes_or_no: >-
  (?:^|[:.-] )(?:is|are|was|were|does|do|did|can|could|should|will|would|has|have)\b(?!.*\b(?:what|which|how)\b)

# A question that asks for a thing, wherever it says so: "Zinc is used for which disease?"
asks_which: ^(?:please )?(?:list|name|describe|explain)\b|\b(?:which|what)\b(?! about)[^.?!]*\??$

# Of questions on the user's own articles, those that ask how well or how safely something works.
weighing:
  any: >-
    \b(?:effective|efficac|best\b|better|works?\b|help|benefi|safe|side.?effect|adverse|harm|risks?\b|dangerous|worth|recommend|manage|should|evidence|improv|indicat|appropriate|surviv|mortality|complication)
  open: >-
    \b(?:treatments|therapies|interventions|options|measures|remedies|medications|medicines|regimens|(?:treatment|therapy) (?:of|for)(?! wh)|drugs? for|good for|role of .* for|effects? (?:do|does|of))\b|\bhow\b.*\b(?:treat|prevent|reduc|relie)|^(?:what|which)\b.*\b(?:can (?:i|we)|(?<!used to )(?:treat|prevent|reduce|relieve|ease|stop|cure|lower|clear|heal|eradicate)s?)\b
  closed: >-
    \b(?:treat|prevent|reduc|relie|alleviat|ameliorat|cure|heal|lower|prolong|protect|useful|used?\b|outcome|necessary|need|justified|superior|ok\b|good|bad)

# Words that say that something is asked about a treatment, and not which.
generic_words: >-
  advice adult approach benefit best better cause chance clinical cure drug effect effective effectiveness
  efficacy evidence give good help improve intervention lower manage management medication medicine option
  outcome patient people pill prevent prevention reduce regimen remedy risk stop stuff supplement tablet take
  taking therapy treat treatment try use useful work worth alternative cream kind need ointment prescription
  product recommend spray topical

# Symptoms that say too little by themselves: "what can I take for the pain?"
vague_problems: ache bad burning discomfort hurt itch itching pain problem safe side sore soreness swelling symptom

# Questions about how to take or get a medicine, which a verdict on whether it works would not answer.
practical: >-
  \b(?:how (?:much|many|often|long|soon)\b.{0,40}\b(?:take|taking|use|give|wait)|morning or|mornings or|with food|empty stomach|prices?|costs? of|generic|over the counter\?|refill|prescri(?:be|bed|ption)|miss(?:ed)? a dose)\b

# A yes or no to these would be advice to one person.
deciding: \b(?:need|should|must|skip|stop taking)\b
safe: \b(?:safe|safely|ok|okay|fine|alright|can i)\b

purposes:
  treating: \b(?:treat(?:s|ing)?|treatments? (?:of|for|works?)|cures?|reliev(?:e|es|ing)|get rid of|clears? up)\b
  preventing: \b(?:prevent(?:s|ing|ion)?|prophyla\w+)\b

# Words that make a problem a special case of itself.
narrowing: \b(?:prolonged|persistent|recurrent|refractory|resistant|severe|advanced|metastatic)\b

# A difference that is real, and too small to matter.
too_small: >-
  too small to|not (?:\w+ ){0,2}clinically (?:important|relevant|meaningful|significant)|clinically (?:unimportant|irrelevant|insignificant)|unlikely to be clinically

# Comparators that are no treatment.
controls: placebo|sham|sugar pill|dummy|nothing|no treatment|usual care|control|standard care

# The commonest words of other languages that English does not share.
foreign_words: >-
  el los las una para por que qué como cómo es tengo puedo del la le les des une est pour avec dans je pas
  quel quelle der das und ist nicht ich bei hilft gegen ein eine wie che il di sono della não uma é het een
  voor niet czy jest się na nie mi bir için ve de du en un se
