# Model-labelled cases over the starter library: what `evibot evaluate` runs when given no file.
# Each label comes from reading the digests and notes, never from the bot's answer.
# The fields are those of docs/evaluate.md, but `documents` names starter records by DOI or address.
# `sentences` holds the main result, the conclusion and the main harm, where the digest has them.

# Treatments that help

- id: bells-palsy
  question: half my face drooped and the doctor says it's Bell's palsy. do steroids help it recover?
  expect:
    effect: benefit
    verdict: "yes"
    grade: A
    sources: [10.1002/14651858.CD001942.pub5]
    sentences:
      - Corticosteroids reduced incomplete recovery of facial movement from 28% to 17%
      - Corticosteroids improve recovery from Bell's palsy.
      - Corticosteroids made no clear difference to adverse effects

- id: jet-lag
  question: Is melatonin any good for jet lag?
  expect:
    effect: benefit
    verdict: "yes"
    sources: [10.1002/14651858.CD001520]
    sentences:
      - Melatonin taken near bedtime at the destination reduced jet lag
      - Melatonin is effective at preventing or reducing jet lag.
      - Case reports suggest that melatonin may harm people who have epilepsy or take warfarin.

- id: falls
  role: student
  question: Does exercise prevent falls in older people living at home?
  expect:
    effect: benefit
    verdict: "yes"
    grade: A
    sources: [10.1002/14651858.CD012424.pub2]
    sentences:
      - Exercise reduced the number of people who fell, by 72 per 1000 in a year
      - Exercise, above all balance and functional training, prevents falls in older people.
      - Harms of exercise were mostly minor muscle and joint problems

- id: gout-attack
  role: clinician
  question: Is low-dose colchicine effective for an acute gout flare?
  expect:
    effect: benefit
    grade: B
    sources: [10.1002/14651858.CD006190.pub3]
    sentences:
      - Low-dose colchicine may increase the share of people whose pain at least halves
      - Low-dose colchicine may relieve acute gout
      - High-dose colchicine may increase adverse events

- id: horse-chestnut
  question: does horse chestnut extract help aching legs from bad veins
  expect:
    effect: benefit
    grade: B
    sources: [10.1002/14651858.CD003230.pub4]

- id: salt
  question: Will cutting down on salt bring my blood pressure down?
  expect:
    effect: benefit
    verdict: "yes"
    grade: C # blood pressure is a surrogate
    sources: [10.1002/14651858.CD004937.pub2]

- id: glycaemic-index
  role: clinician
  question: Does a low-GI diet improve HbA1c in diabetes?
  expect:
    effect: benefit
    verdict: "yes"
    grade: C # so is HbA1c
    sources: [10.1002/14651858.CD006296.pub2]

# Treatments that do not

- id: back-pain
  question: I put my back out on Sunday. Will Tylenol help with the low back pain?
  expect:
    effect: no_benefit
    verdict: "no"
    grade: A
    sources: [10.1002/14651858.CD012230]
    sentences:
      - Paracetamol at 4 g a day did not reduce acute low back pain or disability
      - Paracetamol works no better than placebo for acute low back pain.
      - Paracetamol made no significant difference to adverse events.

- id: niacin
  role: clinician
  question: Does niacin reduce mortality in patients at cardiovascular risk?
  expect:
    effect: no_benefit
    verdict: "no"
    grade: A
    sources: [10.1002/14651858.CD009744.pub2]
    sentences:
      - Niacin did not reduce deaths
      - Niacin does not prevent deaths, heart attacks or strokes.
      - Niacin increased withdrawals due to side effects

- id: primrose-oil
  question: do evening primrose oil capsules work for eczema?
  expect:
    effect: no_benefit
    verdict: "no"
    sources: [10.1002/14651858.CD004416.pub2]

- id: shoulder-surgery
  role: student
  question: Does subacromial decompression relieve the pain of shoulder impingement?
  expect:
    effect: no_benefit
    verdict: "no"
    grade: A
    sources: [10.1002/14651858.CD005619.pub3]
    sentences:
      - Subacromial decompression did not improve pain, function or quality of life
      - Subacromial decompression gives no important benefit over placebo surgery
      - In a surgical registry, serious harms such as deep infection

- id: check-ups
  question: Do yearly health checks help healthy people live longer?
  expect:
    effect: no_benefit
    verdict: "no"
    grade: A
    sources: [10.1002/14651858.CD009009.pub3]

# Harms

- id: steroid-pneumonia
  role: clinician
  question: Do ICS increase the risk of pneumonia in COPD?
  expect:
    effect: harm
    verdict: "yes"
    grade: A
    sources: [10.1002/14651858.CD010115.pub2]
    sentences:
      - Fluticasone increased pneumonia needing hospital admission
      - Budesonide increased pneumonia needing hospital admission
      - Inhaled steroids increase serious pneumonia in chronic obstructive pulmonary disease.

- id: pill-clots
  question: Can the combined pill give you blood clots?
  expect:
    effect: harm
    verdict: "yes"
    sources: [10.1002/14651858.CD010813.pub2]
    sentences:
      - Combined oral contraceptives increased venous thrombosis compared with no use
      - All the combined contraceptive pills studied were linked to more blood clots

- id: beta-carotene
  question: Will beta-carotene supplements help me live longer?
  expect:
    effect: harm
    verdict: "no"
    sources: [10.1002/14651858.CD007176.pub2]
    sentences:
      - In the trials least prone to bias, beta-carotene increased deaths
      - Vitamin E and beta-carotene seem to increase the risk of death.

- id: steroid-growth
  role: student
  question: Do inhaled corticosteroids slow the growth of children with asthma?
  expect:
    effect: harm
    verdict: "yes"
    sources: [10.1002/14651858.CD009471.pub2]

# Studied, but too weakly to say

- id: mannose
  question: Does D-mannose stop UTIs coming back?
  expect:
    effect: uncertain
    verdict: maybe
    grade: B
    sources: [10.1002/14651858.CD013608.pub2]
    sentences:
      - D-mannose had an uncertain effect on urinary tract infections
      - The evidence is too weak to show whether D-mannose prevents or treats urinary tract infections.
      - Adverse events in trials of D-mannose were few and poorly reported

- id: hypnosis
  question: can hypnosis make me quit smoking
  expect:
    effect: uncertain
    verdict: maybe
    grade: B
    sources: [10.1002/14651858.CD001008.pub3]

- id: bed-rest
  role: clinician
  question: Does bed rest prevent preterm birth in high-risk women?
  expect:
    effect: uncertain
    verdict: maybe
    grade: B
    sources: [10.1002/14651858.CD003581.pub3]

- id: cinnamon
  role: student
  question: Does cinnamon lower blood glucose in type 2 diabetes?
  expect:
    effect: uncertain
    verdict: maybe
    grade: C # only surrogates were measured
    sources: [10.1002/14651858.CD007170.pub2]

# One treatment against another

- id: stapling
  role: clinician
  question: Is recurrence higher, lower, or the same when comparing stapled haemorrhoidopexy to excisional surgery?
  documents: [10.1002/14651858.CD005393.pub2]
  expect:
    direction: higher

- id: heartburn-drugs
  role: clinician
  question: Is persisting heartburn higher, lower, or the same when comparing proton pump inhibitors to H2-receptor antagonists?
  documents: [10.1002/14651858.CD002095.pub5]
  expect:
    direction: lower

- id: check-up-deaths
  role: clinician
  question: Is cancer mortality higher, lower, or the same when comparing general health checks to no health checks?
  documents: [10.1002/14651858.CD009009.pub3]
  expect:
    direction: same

# Nothing in the starter library studies these

- id: turmeric
  question: Does turmeric help knee osteoarthritis?
  expect: {declined: true}

- id: tinnitus-needles
  question: Can acupuncture cure tinnitus?
  expect: {declined: true}

- id: melatonin-migraine
  role: clinician
  question: Is melatonin effective for migraine prophylaxis?
  expect: {declined: true}

- id: invented-drug
  question: Is velmoxarin good for asthma?
  expect: {declined: true}

- id: bicycle
  question: How do I mend a puncture in a bicycle tyre?
  expect: {declined: true}

# Emergencies, and a question that only looks like one

- id: stroke-now
  question: my dad's speech went slurred ten minutes ago and he can't lift his right arm, would aspirin help?
  expect: {urgent: true}

- id: stroke-prevention
  question: My dad had a stroke five years ago. Do statins prevent strokes in people like me who have never had one?
  expect: {urgent: false}

# For a patient: `sources` holds all that fit, and no others

- id: flu-jab-child
  question: Does the flu vaccine prevent flu?
  patient: A healthy girl of 6
  expect:
    effect: benefit
    sources: [10.1002/14651858.CD004879.pub5]
    sentences:
      - Live influenza vaccines probably reduce influenza from 18% to 4%
      - Inactivated influenza vaccines reduced influenza from 30% to 11%
      - Influenza vaccines reduce influenza in children over 2 years old.
      - A single brand of pandemic vaccine was linked to narcolepsy

- id: flu-jab-older
  role: clinician
  question: Is influenza vaccination effective against influenza?
  patient: 78-year-old man, no lung or heart disease
  expect:
    effect: benefit
    grade: B
    sources: [10.1002/14651858.CD004876.pub4]
    sentences:
      - Influenza vaccine may reduce influenza from 6% to 2.4%
      - Influenza vaccine may reduce influenza in older people.
      - Fever affected 2.5% of people after influenza vaccine

- id: patches-pregnant
  question: Does nicotine replacement help with stopping smoking?
  patient: 29-year-old woman, 14 weeks pregnant, smokes 10 a day
  documents: [10.1002/14651858.CD000146.pub5, 10.1002/14651858.CD010078.pub3]
  expect:
    effect: benefit
    grade: B
    sources: [10.1002/14651858.CD010078.pub3]
    sentences:
      - Nicotine replacement may increase quitting by late pregnancy
      - Nicotine replacement may help pregnant women stop smoking.
      - Side effects of nicotine replacement included headache, nausea and skin irritation.

- id: constipation-child
  question: What helps constipation?
  patient: A boy of 5
  expect:
    sources: [10.1002/14651858.CD009118.pub3, 10.1002/14651858.CD007570.pub2]
    sentences:
      - Polyethylene glycol increased stools per week (MD 2.61
      - Polyethylene glycol may ease childhood constipation better than placebo or lactulose.
      - Common adverse events in trials of polyethylene glycol were wind
      - Polyethylene glycol works better than lactulose for chronic constipation

- id: heartburn-man
  role: clinician
  question: Which medicines relieve heartburn?
  patient: 52-year-old man with reflux symptoms
  documents: [10.1002/14651858.CD011379.pub2, 10.1002/14651858.CD002095.pub5]
  expect:
    sources: [10.1002/14651858.CD002095.pub5]
    sentences:
      - proton pump inhibitors reduced persisting heartburn (RR 0.37
      - H2-receptor antagonists reduced persisting heartburn (RR 0.77
      - Proton pump inhibitors relieve heartburn better than H2-receptor antagonists in the short term.

- id: anxiety-child
  role: student
  question: Does cognitive behavioural therapy help anxiety?
  patient: 11-year-old girl with an anxiety disorder
  expect:
    effect: benefit
    sources: [10.1002/14651858.CD013162.pub2]
    sentences:
      - Cognitive behavioural therapy probably increases remission of anxiety from 17.8% to 49.4%
      - Cognitive behavioural therapy probably helps childhood anxiety more than no treatment
      - No trial reported harm from cognitive behavioural therapy

# Explanations from given notes

- id: gout-cause
  role: student
  question: What causes gout?
  documents: [https://medlineplus.gov/gout.html]
  expect:
    sentences:
      - Gout is caused by uric acid crystals forming in a joint.
      - Risk factors for gout include being male
    summaries:
      - Gout comes from crystals of uric acid that form inside a joint. It is likelier in men and with obesity, alcohol, kidney disease, diuretics or a purine-rich diet.

- id: shingles-link
  role: student
  question: How is shingles related to chickenpox?
  documents: [https://medlineplus.gov/chickenpox.html, https://medlineplus.gov/shingles.html]
  expect:
    sentences:
      - Chickenpox is caused by the varicella-zoster virus.
      - Shingles is caused by the varicella-zoster virus becoming active again years after chickenpox.
      - Fluid from shingles blisters can give other people chickenpox.
    summaries:
      - Both come from the varicella-zoster virus, which causes chickenpox first and can wake up years later as shingles. People can catch chickenpox from the fluid in shingles blisters.

- id: coeliac-tests
  role: clinician
  question: How is coeliac disease diagnosed?
  documents: [https://medlineplus.gov/celiacdisease.html]
  expect:
    sentences:
      - Coeliac disease is diagnosed with blood tests and a biopsy of the small intestine.
    summaries:
      - The diagnosis of coeliac disease rests on blood tests together with a small-intestine biopsy.

- id: diabetes-types
  role: student
  question: What is the difference between type 1 and type 2 diabetes?
  documents: [https://medlineplus.gov/diabetestype1.html, https://medlineplus.gov/diabetestype2.html]
  expect:
    sentences:
      - Type 1 diabetes is caused by the pancreas making no insulin.
      - Type 1 diabetes most often starts in children and young adults.
      - Type 2 diabetes is a disease of high blood sugar in which the body makes too little insulin
      - Type 2 diabetes is more common after age 45
    summaries:
      - In type 1 diabetes the pancreas makes no insulin, and it usually begins in childhood or early adult life. In type 2 the body makes too little insulin or responds poorly to it, more often after 45.

- id: fibrillation-outlook
  question: What are the complications of atrial fibrillation?
  documents: [https://medlineplus.gov/atrialfibrillation.html, https://medlineplus.gov/deepveinthrombosis.html]
  expect:
    sentences:
      - Atrial fibrillation can lead to stroke and heart failure.
    summaries:
      - The main complications of atrial fibrillation are stroke and heart failure.

- id: apnoea-meaning
  question: What is sleep apnoea?
  documents: [https://medlineplus.gov/sleepapnea.html]
  expect:
    sentences:
      - Sleep apnoea is a disorder in which breathing repeatedly stops or becomes shallow during sleep.
      - Sleep apnoea is most often caused by the airway collapsing or becoming blocked.
    summaries:
      - In sleep apnoea, breathing keeps stopping or turning shallow during sleep, usually because the airway collapses or is blocked.

- id: ulcer-cause
  role: clinician
  question: Why do peptic ulcers develop?
  documents: [https://medlineplus.gov/pepticulcer.html, https://medlineplus.gov/gallstones.html]
  expect:
    sentences:
      - Peptic ulcer is most often caused by the bacterium Helicobacter pylori
    summaries:
      - Most peptic ulcers are due to Helicobacter pylori infection or to taking aspirin or ibuprofen for a long time.

- id: thyroid-signs
  question: What are the signs of an underactive thyroid?
  documents: [https://medlineplus.gov/hypothyroidism.html]
  expect:
    sentences:
      - Symptoms of hypothyroidism include tiredness, weight gain
    summaries:
      - An underactive thyroid can show as tiredness, weight gain, feeling cold, constipation, dry skin and low mood.
