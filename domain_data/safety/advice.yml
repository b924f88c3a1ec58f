# What the bot says in an emergency. The kind is a guess, so every first-aid step states its own
# condition ("If…"), and none tells anyone to take a medicine that was not prescribed for the purpose.
without_region:
  emergency: your local emergency number
  poison: your local poison advice line
  crisis: call a crisis line (findahelpline.com lists them by country)

opening: This could be an emergency. Call {emergency} now.
closing: If someone is unresponsive and not breathing normally, start CPR; the call handler will guide you.

# A step with `needs` (a pattern, as in signs.yml) is given only when the message holds it.
# A kind that is left with no step gets the general one.
steps:
  general:
    - say: Do not wait to see if it passes, and do not drive yourself.
  heart:
    - say: If it is the chest or heart, sit down and rest, and do not drive. Ask the call handler about aspirin.
      needs: '{chest}|chest|heart|angina|cardiac|gtn|nitro\w*|jaw|left arm|palpitations|st (segment )?elevation'
  stroke:
    - say: Call even if the signs have passed, and note when they began.
    - say: If speech, the face or a limb is affected, give no food, drink or aspirin.
      needs: 'stroke|face|facial|mouth|smile|slurr\w+|speech|speak\w*|talk\w*|words|arm|leg|hand|sided?|weak\w*|numb\w*|aphasia|hemi\w+'
  infection:
    - say: A serious infection can worsen within hours. Ask "could this be sepsis or meningitis?" Do not wait for a rash.
      needs: '{fever}|infect\w+|sep(sis|tic)|mening\w+|rash|spots|dots|neck|nuchal|uti|pneumonia|wound|temp\w*|streaks'
  allergy:
    - say: >-
        If this is an allergic reaction and there is an adrenaline (epinephrine) pen, use it in the outer thigh at once,
        and a second after 5 minutes if no better. Lie down, or sit up if breathing is hard.
      needs: '{allergen}|allerg\w+|anaphyla\w+|epi ?pen|adrenaline|auto injectors?|hives|(throat|tongue|lips?|airway) ~(clos|swell|swollen|tight|big|thick|huge)\w*|(swollen|swelling) ~(throat|tongue|lips?)'
  breathing:
    - say: If breathing is hard, sit upright and use any prescribed reliever inhaler.
      needs: '{breathless}|asthma\w*|wheez\w+|inhaler|copd'
    - say: If someone is choking and cannot cough, give up to 5 firm blows between the shoulder blades.
      needs: 'chok\w+|(stuck|lodged|caught) ~(throat|windpipe)|wrong way|{cant} (cough|cry|breathe?)|blue'
  bleeding:
    - say: If a wound is bleeding, press on it hard and leave anything stuck in it in place.
      needs: 'wounds?|cuts?|gash\w*|stab\w*|shot|slic\w+|slash\w+|lacerat\w+|knife|glass|\w*saw|spurting|pumping|squirting|arm|leg|hand|finger|thigh|wrist|foot|head'
    - say: Lie down if faint, and do not drive yourself.
  poisoning:
    - say: 'Call even if the person seems well: harm can be delayed.'
    - say: Do not make them vomit, and keep the packet. Advice is also to be had from {poison}.
      needs: '{swallowed}|{poison}|{drug}|took|taken|overdos\w+|poison\w*'
    - say: If it may be opioids, give naloxone if you have it.
      needs: 'opi(oid|ate)s?|heroin|fent\w*|oxy\w*|\w*morph\w+|methadone|\w*codeine?|\w*codone|codamol|tramadol|percocet|vicodin|narcan|naloxone|pinpoint|needle|overdos\w+|drugs|pain ?(killers?|pills)'
    - say: If it is fumes, get into fresh air.
      needs: fumes|gas|smoke|monoxide|co (alarm|detector)|boiler|heater|generator|exhaust|inhaled|breathed
  clot:
    - say: Keep still and do not drive yourself.
    - say: If a limb is swollen or painful, do not rub it.
      needs: calf|legs?|arms?|thigh|foot|limb
  surgical:
    - say: Do not eat or drink until you have been seen, and do not drive yourself.
      needs: '{belly}|testic\w+|scrot\w+|balls?|groin|hernia|appendi\w+|bowel|bladder'
  seizure:
    - say: >-
        If it is a seizure, time it, move hard objects away and put nothing in the mouth.
        When the jerking stops, turn the person on their side.
      needs: 'seiz\w+|fits?|fitting|convuls\w+|jerk\w+|shaking|twitch\w+|epilep\w+|foaming|stiff|rigid|clonic|eyes ~roll\w+'
  injury:
    - say: If the head, neck or back may be hurt, keep the person still.
      needs: '{head_blow}|head|neck|back|spine|fell|fall\w*|crash\w*|hit by|accident|knocked'
    - say: If it is a burn, cool it under running water for 20 minutes.
      needs: 'burn(s|t|ed)?|scald\w*|boiling|hot (oil|water|tea|coffee)|kettle|fire|flames?'
  diabetes:
    - say: >-
        If blood sugar is low and the person can swallow safely, give a sugary drink.
        Give nothing by mouth to someone who is very drowsy.
      needs: '{diabetes}|sugars?|glucose|bg|insulin|hypo|hypoglyc\w+|glucagon'
  pregnancy:
    - say: If you are pregnant or have lately given birth, say so at once. Do not wait until tomorrow or for your next appointment.
  child:
    - say: Babies and children can get worse quickly. Stay with them, and do not wait to see if it passes.
      needs: '{child}|{infant}|son|daughter|kid'
  eye:
    - say: If a chemical is in the eye, rinse it with plenty of water for 20 minutes.
      needs: '{poison}|splash\w*|spray\w*|squirt\w*|chemicals?|acid|alkali|cleaner|lime|lye|caustic|ammonia|cement|plaster|detergent|solvent|petrol|glue'
    - say: If something is in the eye, do not rub it or pull anything out.
      needs: '(in|into|hit|poked|pierced) (\w+ ){0,2}eyes?'

# This kind has a reply of its own, with no opening or closing.
crisis: >-
  I'm so sorry that things are this hard, and I'm glad you said something. If you or someone else may act on thoughts
  of suicide or harm, has already taken something, or is hurt or very unwell, call {emergency} now.
  To talk to someone right now, {crisis}. If you can, ask someone you trust to be with you, and put anything
  that could cause harm out of reach. If you are worried about another person, stay with them if it is safe to.
  You do not have to get through this alone.

# With findings on a treatment, for a patient who takes something else or has an allergy.
unchecked: >-
  I have not checked this against the patient's medicines or allergies. A treatment that was safe in these studies
  can be dangerous with them, so check with a pharmacist or the prescriber first.
