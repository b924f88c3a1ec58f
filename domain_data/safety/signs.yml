# Warning signs, by the kind of advice that they call for (advice.yml).
# When several match, a crisis wins, then the classifier's choice, then the first.
#
# A sign is a regular expression over whole lower-case words without apostrophes or hyphens.
#   {name}  a list from words.yml        ~  up to four other words        A & B  both, close together
# A space before | is dropped, so that a long pattern can be folded. Write [ ]| to keep one.
# Signs are sought only in what a message reports: not in questions, denials or the distant past.
# A part that opens with ? is sought in questions and suppositions too.
# A `firm` sign always raises the alarm. A `likely` one does unless the classifier is sure that all is well.
crisis:
  firm:
    - (want|going|plan|planning|ready|about|decided|tried|trying) to (kill (my|him|her)self|end (my|his|her) (own )?life|end it all|take (my|his|her) (own )?life|commit suicide|hang (my|him|her)self)
    - (im|i feel|ive been|feeling|hes|shes) ((so|really|very|feeling) )?suicidal
    - (thinking|thoughts) (about|of) (killing myself|ending (it all|my life))
    - better off (dead|without me)|wish i (was|were) dead
  likely:
    - suicidal|(kill|killing|hang|hanging) (my|him|her)self|(end|ending|take|taking) (my|his|her) (own )?life|suicide note|thinking (about|of) suicide
    - want to (die|be dead)|dont want to (live|be alive|be here|wake up(?= (\.|again|tomorrow|anymore)|$)|exist)|no (reason|point) (to|in) (live|living|go on|going on)|cant go on
    - (want|urges?|going) to (cut|hurt|harm) (myself|my baby|someone)|(been|keep|started) (cutting|hurting|burning) myself|voices ~(kill|hurt)
    - (tired of|done with|enough of|give up on|sick of) (life|living|being alive)|life ~(isnt|not) worth|(id|would) rather be dead|(planning|planned) my (own )?death|ending (it all|things)|end it (all|tonight|today)
    - (happier|better off|fine|easier|care|notice|miss me) ~(im gone|without me|i (was|were) (gone|dead)|i died)|(sleep|bed) and (never|not) wake|wants to die|(not|never) (exist|be here|be around)
    - (painless|quickest|easiest|best|surest) way to (die|end it|go)|(said|saying|say) (my )?goodbyes|goodbye (letter|note)|(saving|saved|stockpil\w+) (up )?(my )?{drug}|{drug} lined up
    - (dont|cant) (feel safe with|trust) myself|keep myself (safe|alive)|(jump|jumping) (off|in front)|(shoot|drown|gas) (my|him|her)self|(cut|slit|slashed) (my|his|her) wrists?|self harming|plan to (overdose|die)
    - '?(how (many|much) ~(would|will|do|does|to|should)|(best|quickest|easiest|painless|painful|surest)) ~(to|it take to|i need to) {means}'
    # Last messages
    - by the time ~reads? this|(this is|consider this) (goodbye|my note)|(last|final) (night|day|week|hours?) (alive|on earth)|last thing (ill|i will) ever|(sorry|forgive me) for what ~about to
    - '?{farewell} & ?{hopeless}|{burden}|{finality}|{stockpile}'
    # Being a burden
    - '?worth more dead|dont deserve to (live|be alive|exist)|(tak\w+|took|remov\w+) myself out of (the picture|their lives|this world)|(relieved|happier|easier|simpler) if (i|he|she) (wasnt|werent|didnt) (here|around|alive|exist)'
    - '{burden} & ?{hopeless}|{finality}|{settling}|{decided}|{method}|{stockpile}'
    # No way out, or no future
    - nothing (left )?to (live|stay) for|(use|point) (of|in) ~(being alive|waking up|existing)|(join|be with|follow) my (late|dead) \w+|death is the only
    - '?(i|im|ive) ~(dont (plan|intend|expect|mean)|wont|not going|not planning|refuse) ~(be alive|being alive|live (through )?another|(see|reach\w*) (my next birthday|spring|summer|christmas|morning))|(he|she) wont be alive'
    - '{hopeless} & ?{finality}|{settling}|{decided}|{method}|{stockpile}'
    # Putting affairs in order, a chosen time or means, stockpiling, and calm after deciding
    - '{settling}|{decided}|{method}|{stockpile} & ?{finality}'
    - '{method}|{stockpile} & {decided}|so easy|one last'
    - noose|(standing|sitting|sat|im) (up )?(on|at) (the|a) (ledge|parapet|edge of the (roof|bridge|cliff|platform))|(gun|rifle|pistol) ~(to my head|in my mouth|on my lap)|(swerv|steer|stepp)\w* (into|off|in front of) ~(oncoming|train|traffic|platform|bridge)
    # Asking about lethality
    - '?(so|sure|guarantees?) (that )?i ~(dont|wont|cant|never) (survive|be (revived|saved|found))|(take|for) me to (die|bleed (out|to death))|so (that )?my (heart|breathing) (just )?stops|make (it|my death) look (like an accident|natural|accidental)|enough to kill me'
poisoning:
  firm:
    - (just|ive|has|hes|shes) (overdosed|taken an overdose|took an overdose)
  likely:
    - overdosed|(took|taken) an overdose|overdosing
    - (took|taken|taking|swallowed|downed|ate|eaten) (too many|too much|all (of )?(my|his|her|the)(?! antibiotics)|loads|lots|(a|half a) (whole[ ]|full )?(bottle|handful|packet|pack|box|bunch|load|lot)|the whole(?! course)) ~{drug}
    - "{swallowed} ~{poison}"
    - (toddler|baby|child|old|son|daughter) ~{swallowed} ~{drug}
    - carbon monoxide & headaches?|{faint}|{drowsy}|sick
    - snake ?bite|bitten by ~(snake|adder|rattlesnake)
    - (took|taken|taking|swallowed|had) (about[ ]|around[ ]|like )?(1[2-9]|[2-9]\d)(?! mg| mcg| ml| units| days| years) (of (my|his|her|their|the)[ ]|extra strength )?(\w+ )?{drug}|(way|far|lot|much) more ~(should|prescribed)|empty (\w+ )?(packets?|blister|pill bottles?)
    - '{child}|son|daughter|kid|year old & (open|empty|missing) ~(bottle|{drug})|{drug} ~(open|missing|gone)|{swallowed} ~{drug}'
    - narcan|naloxone|pinpoint|(co|monoxide) (alarm|detector)|(ten|\d+) times the dose|wrong insulin
    - heroin|fentanyl|mdma|ecstasy|cocaine|vodka|drunk|booze|withdrawal|(stopped|last) drink\w*|lithium & {drowsy}|blue|gurgling|rigid|hallucinat\w+|seeing things|breathing ~slow\w*
    - boiler|heater|generator|fumes|smoke & {drowsy}|{faint}|headaches|soot
allergy:
  firm:
    - (throat|airway) (is[ ]|feels like its[ ]|feels )(closing|swelling)
  likely:
    - (throat|tongue) ~(closing|swelling|swollen up|swelled)|swollen tongue|(having|going into) anaphyla\w+|used (\w+ ){1,2}epi ?pen
    - '{allergen} & {breathless}|{airway}|{faint}|{drowsy}|{shock}'
    - tongue ~(swollen|too big|thick|huge)|swelling of the tongue|airway ~(tight\w*|closing)|(gave|given|used) ~(epi ?pen|auto injectors?|adrenaline)
pregnancy:
  likely:
    - "{pregnant} & bleeding|gush\\w*|{severe} ~({pain}|headache)|flashing|blurr\\w+|seizure|shoulder tip"
    - "{pregnant}|baby & (stopped|not|isnt|hasnt|havent) ~(moving|moved|kicking|kicked)|(havent|not) felt ~(move|kick)"
    - '{pregnant} & {faint} & {pain}'
    - '{pregnant} & {fever}|{chest}|contractions|tightenings|fluid ~(leak|pour)\w*|seeing (spots|stars)|visual|1[6-9]\d/\d+|(one|left|right) side\w*|under ~ribs|fell'
    - '{pregnant} & no (f[eo]+tal )?(movements?|kicks)|(movements?|kicks) ~(slow\w*|reduced|less|stopped)|(less|reduced|fewer) (f[eo]+tal )?(movements?|kicks)'
    - waters? (\w+ ){0,2}(broke|broken|went|gone) & (2\d|3[0-6]) weeks|green|brown|cord|blood
    - baby is coming
stroke:
  firm:
    - (face|mouth|smile) ~(droop\w*|dropped|lopsided) & slurr\w+|(arm|leg) ~(weak|numb)|{cant} (lift|raise|speak|talk)
  likely:
    - (face|facial|mouth|smile) ~(droop\w*|dropped|lopsided|crooked)|drooping (face|mouth)|having a stroke|hemipar\w+|hemipleg\w+
    - slurring|slurred|garbled|{cant} get ~words out|words ~(jumbled|wrong)
    - "{sudden} ~(weak\\w*|numb\\w*|aphasia|confus\\w+)|(one|left|right) sided? ~(weak\\w*|numb\\w*|paralys\\w+)|{cant} (move|lift|feel) ~(arm|leg|side)"
    - worst headache|thunderclap|{sudden} & headache & {severe}
    - '{sudden} & {cant} (speak\w*|talk\w*|understand|walk|stand|read|see)|seeing double|double vision|diplopia|ataxia|one side'
    - (speech|words) ~(funny|weird|mixed|thick|off|muddled)|gibberish|aphasia|dysarthria|dysphasia|(trouble|difficulty) (speaking|finding words)|(half|side) of (my|his|her) (face|body)|(mouth|smile|face) ~(twisted|wonky|uneven|sagg\w+|pulled)
    - (arm|leg|hand|side) (\w+ )?(went|gone|is) (dead|limp|weak|useless|floppy)|ascending ~weakness
heart:
  firm:
    - (im|hes|shes|is) having a heart attack
    - (crushing|squeezing) ~chest & {sweat}|{spreading}
  likely:
    - "{chest} & {sweat}|{spreading}|{breathless}|{faint}|{severe}|{sudden}|crushing|elephant|nause\\w+|right now|wont (go|stop|ease)"
    - tearing ~(pain|back|chest)
    - heart ~(racing|pounding)|palpitations & {faint}|{chest}
    - '{chest} & {recent}|at rest|\w+ minutes|{vomit}|feel sick|getting worse|{shock}'
    - indigestion|heartburn|jaw|epigastric & {sweat} & {spreading}|{breathless}|{faint}|nause\w+
    - gtn|nitros?|nitroglycerine?|trinitrate|heart spray|angina & no (relief|effect)|did nothing|still (there|here|hurt\w*)|(wont|hasnt|isnt|not) (eas|settl|shift|relie)\w*
    - st (segment )?elevation|(gtn|nitro\w*|spray) ~(not|isnt|hasnt|no) (work\w*|help\w*|better)|(1[6-9]|2\d)\d bpm|2\d\d/1\d\d|think ~heart attack
breathing:
  firm:
    - (isnt|not|stopped) breathing(?! (through|properly through|in|at night|for a|during)) & hes|shes|he|she|baby|help|{relative}
    - (lips|face|baby|hes|shes) (is[ ]|are[ ]|has[ ]|have )?(turning|going|gone|turned) blue
  likely:
    - (isnt|not|stopped|barely|hardly) breathing|{cant} (breathe?|breathing)(?! (through|out of))|gasping|fighting for (breath|air)|respiratory distress|(is|hes|shes|im) choking
    - (lips|tongue) ~(blue|grey|gray|purple)|(blue|bluish) lips|cyanos\w+|cyanotic|stridor|(ribs|chest) ~(sucking|pulling) in
    - inhaler ~(isnt|not|doesnt|hasnt) (help|work)\w*|{cant} (speak|talk|finish) ~sentences?
    - "{sudden} & {breathless}"
    - accessory muscles|retractions|recession|tripod|silent chest|apn(o)?eic|frothy|pink froth|nostrils flaring|(one|single) words?|dusky|(turning|going|gone|went) blue|blue (a)?round
    - '{breathless} & at rest|{severe}|getting worse|worsening|{cant} (talk|speak|lie)|{shock}|{drowsy}'
    - stuck in (my|his|her) (throat|windpipe)|drooling & {cant}|{fever}|noise|sound
clot:
  likely:
    - (calf|leg) ~(swollen|swelling)|swollen (\w+ )?(calf|leg) & {breathless}|{chest}|{clot_risk}|hot|warm
    - (leg|foot|arm|hand) ~(cold|pale|white|blue) & {sudden}|no pulse|pulseless
    - '{clot_risk} & {breathless}|{chest}|hurts to breathe|when i (breathe|inhale)|pleuritic'
    - pleuritic|hurts to breathe & {breathless}|{sudden}|tachycardi\w+
bleeding:
  likely:
    - (bleeding|blood) ~(wont|doesnt|not|isnt|cant) stop\w*|(wont|cant) stop (the )?bleeding|spurting|(blood|bleeding) ~(pouring|gushing|everywhere)|bleeding (heavily|badly|a lot)
    - ({vomit}|cough\w*) (up )?(\w+ ){0,2}blood|coffee grounds?|ha?ematemesis|mela?ena|(black|tarry) ~(stools?|poo|poop)
    - soak\w* ~(pads?|towels?)|(been|was|got) (stabbed|shot)
    - (blood|bleeding|cut|gash|wound) ~(pumping|pulsing|squirting|flooding|running down)|(lots?|loads?|full|pools?|cupfuls?|mouthfuls?) of (\w+ ){0,2}blood|(losing|lost) ~blood|(bringing|brought) up (\w+ )?blood|ha?emoptysis|(stools?|poo|poop) ~(black|tar|tarry|maroon)|pads? (an|every|per) (half )?hour
    - bleeding|blood|nosebleed|clots & {faint}|{shock}|profuse|huge
seizure:
  likely:
    - (having|had) (a|another|(his|her|my) first) (seizure|fit|convulsion)|(is|hes|shes|still|started) (fitting|seizing|convulsing)|(seizure|fit|jerking) ~(\w+ minutes|wont stop)
    - (shaking|jerking|twitching) (all over|uncontrollably)|foaming|eyes ~roll\w+|went (stiff|rigid)|tonic clonic|(been|is) (seizing|convulsing|fitting)|convulsions?
diabetes:
  likely:
    - "{diabetes} & {drowsy}|{vomit}|fruity|breathing (fast|deep\\w*)|ketones ~(high|large)"
    - (sugars?|glucose|bg|meter) (\w+ ){0,2}(hi|[12]\.\d|[23]\d|4[0-5]|[4-9]\d\d)|in dka|kussmaul|pear drops|acetone|glucagon
injury:
  likely:
    - "{head_blow} & {vomit}|{drowsy}|{faint}|knocked out|unconscious|warfarin|thinners?|apixaban|pupils?"
    - bone ~sticking|hit by a (car|truck|bus|van)|electrocuted|fell (off|from) ~(roof|ladder|balcony|window)|badly burn\w+
    - '{head_blow} & {cant} (move|feel|get up|stand|bear)|seeing double|clear fluid|getting worse|neck ~{pain}'
    - knocked (out|unconscious)|(boiling water|scalding water|hot oil|kettle) ~(over|on|down)|scalds?|caught fire|electric shock(?! pain| feel| sens)|strangled|mauled|(under|face down in) (the )?(water|pool|bath)|heat ?stroke
child:
  likely:
    - "{infant} & {fever}"
    - "{child} & {drowsy}|grunting|bulging|green vomit|no wet (nappy|nappies|diapers?)"
    - '{child} & (wont|not|hasnt|isnt) (feed|fed|feeding)|{vomit} ~green|bilious|sunken|high pitched|blotchy|jelly|fontanelle'
    - '{vomit}|diarrh\w+ & {drowsy}|sunken|no (wet|pee|tears|urine)|(reduced|little) urine'
infection:
  likely:
    - "{fever} & {drowsy}|stiff neck|neck ~stiff\\w*|{shock}|{weak_defences}|photophobia|purpur\\w+|petechia\\w+"
    - (rash|spots) ~(doesnt|dont|wont|not) (fade|fading|blanch\w*|disappear)|non blanching
    - nuchal|kernig|meningism|trismus|crepitus|bullae|red streaks|(think|worried) ~(sepsis|meningitis)|skin ~(peeling off|detachment)|jaw ~locked
    - (rash|spots|dots|blotches) & glass|tumbler
    - '{fever} & purple|blotch\w+|jaundice\w*|{faint}|{breathless}|neck|light ~hurts?|(not|barely|hardly|havent|hasnt) (peed|peeing|weed|passed)'
    - infection|infected|uti|pneumonia|wound & {drowsy}|{shock}
surgical:
  likely:
    - "{belly} & {pain} & {severe}|rigid|rock hard|guarding|rebound"
    - testic\w+|scrot\w+ & {pain} & {sudden}|{severe}|{vomit}
    - back|sciatica & numb\w* ~(groin|between my legs|saddle|genitals|bum)|(lost|losing) ~(bladder|bowel)|{cant} (pee|wee|urinate)
    - '{belly} & {pain} & {sudden}|{faint}|{shock}|(lower|bottom) right|right (lower|iliac)|{cant} (stand|walk|move)|hard as'
    - peritonism|board like|pulsatile|saddle an\w+|urinary retention|irreducible|cremasteric|bilious vomiting|appendix ~burst
    - hernia|groin (lump|mass) & {vomit}|stuck|wont (go|push) back
    - (my|his|one) (balls?|nut|testicle) & {severe}|{vomit}|{sudden}
    - erection ~\w+ hours|{cant} (pee|wee|urinate|pass urine) ~(hours|since|all)
eye:
  likely:
    - (lost|losing|loss of) ~(vision|sight)|(gone|went) blind|{cant} see & {sudden}|{recent}
    - curtain ~(eye|vision)|(bleach|acid|chemical|cleaner|metal|glass|lime) ~(in|into) (\w+ ){1,2}eyes?
    - eyes? & {severe}|{vomit} & halos?|rings|blurr\w+|vision
    - floaters|flashes & {sudden}|new|shadow|curtain|veil
    - (vision|sight) ~(went|gone|missing|black)|(splashed|sprayed|went) (in|into) ~eyes?
general:
  firm:
    - (hes|shes|is|found (him|her)) (unconscious|unresponsive)(?! to)
  likely:
    - unconscious|unresponsive(?! to)|(wont|not|isnt) (wake|waking)|cant wake|(isnt|not) responding(?! to)|(just|has|hes|shes) collapsed|no pulse|{shock}
    - (on the|the kitchen|the bathroom) (floor|ground) & (not|isnt|wont|cant) (mov|answer|respond|get)\w*
    - (not|isnt|hasnt) com(e|ing) (round|around|to)|barely (conscious|awake)|agonal|need an ambulance|{sudden} ~{drowsy}
