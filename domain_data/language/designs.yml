# Study designs, and how to recognise them. Patterns are regular expressions that start at a word. They are
# matched against lower-case text in which hyphens, slashes, commas and brackets have become spaces.

# From 0 to 1: the order in which designs lead.
strength:
  meta-analysis: 1.0
  systematic review: 1.0
  randomised trial: 0.8
  non-randomised trial: 0.55
  cohort study: 0.55
  diagnostic study: 0.55
  guideline: 0.5
  case-control study: 0.45
  cross-sectional study: 0.35
  study of unclear design: 0.35
  narrative review: 0.3
  case series: 0.2
  health information: 0.15
  opinion: 0.1
  case report: 0.1
  laboratory study: 0.05
  animal study: 0.0
  protocol: 0.0

# Why a record may never support a finding about people: by publication type, title, abstract or design.
excluded:
  types:
    retracted publication: retracted
    retraction notice: a retraction notice
    retraction of publication: a retraction notice
    expression of concern: under an expression of concern
    superseded: replaced by a newer version
    published erratum: a correction notice
  title:
    a retraction notice: ^\W*(notice of retraction|retraction( notice| note| statement)?( to| of| for)?\s*(:|$|["'])|retraction notice\b)
    retracted: ^\W*retracted( article)?\s*[:\]]|[\[(]retracted( article| in\b|[\])])
    withdrawn: ^\W*withdrawn\s*[:\]]|[\[(]withdrawn[\])]
    under an expression of concern: ^\W*(editorial )?expression of concern\b
    a correction notice: ^\W*(erratum|corrigendum|(author |publisher )?correction( to)?:)
  # `word` must stand in the abstract before `pattern` is tried.
  abstract:
    - reason: withdrawn
      word: withdraw
      pattern: >-
        (?<!in )(?<!of )(?<!from )\b(this|the) (cochrane |systematic |published |['‘][^'’]{1,120}['’] )*(review|protocol|article|paper|manuscript)( \w+)? (has|is|was|will)( (now|been|being|be|therefore|temporarily))* withdrawn|\b(withdraw|withdrawn|withdrawing|withdrawal of) this (cochrane )?(review|protocol|article)|^reason for withdrawal( from publication|\n)
    - reason: retracted
      word: retract
      pattern: >-
        (?<!in )(?<!of )(?<!from )\bthis (article|paper|manuscript|review|publication) (has been|is|was) retracted|\bthis retracts the article|\b(retract|retracted|retracting) this (article|paper|manuscript|publication)
  designs:
    protocol: a protocol
    animal study: an animal study
    laboratory study: a laboratory study

# Publication types that settle the design. The first that a record has decides.
types:
  health information: [patient education handout, web page]
  protocol: [clinical trial protocol]
  animal study: ["randomized controlled trial, veterinary", "clinical trial, veterinary", "observational study, veterinary"]
  guideline: [practice guideline, guideline, consensus development conference, "consensus development conference, nih", consensus statement]
  meta-analysis: [meta-analysis, network meta-analysis]
  systematic review: [systematic review]
  opinion: [editorial, news, newspaper article, interview, lecture, address, personal narrative]
  randomised trial: [randomized controlled trial, pragmatic clinical trial, equivalence trial]
  case report: [case reports]

# Publication types and MeSH headings that decide when the text names no design.
weak_types:
  narrative review: [review, scoping review]
  opinion: [comment, letter]
  non-randomised trial: [controlled clinical trial, clinical trial, "clinical trial, phase i", "clinical trial, phase ii"]
mesh:
  randomised trial: [double-blind method, random allocation, single-blind method, cross-over studies]
  case-control study: [case-control studies]
  diagnostic study: [sensitivity and specificity]
  cohort study: [cohort studies, prospective studies, retrospective studies, longitudinal studies]
  cross-sectional study: [cross-sectional studies, health surveys]

# MeSH headings of bench work, which decide unless the text names people.
bench: [in vitro techniques, "cells, cultured", cell line, "cell line, tumor", "tumor cells, cultured"]

# What a title says of its own design. The first that matches decides.
title:
  protocol: >-
    (study|trial|review|research) protocol\b(?! \d)|rationale (and )?(design|method)|protocol (for|of) (an?|the) (\w+ ){0,8}(trial|study|review|analysis)\b|(rationale|background) (and |design |objectives? )+(design|methods?|protocol)\b|design (and )?(rationale|methods? of)\b|statistical analysis plan
  meta-analysis: meta ?analy[sz]
  systematic review: systematic (literature |evidence )?(review|overview)|cochrane (database|review)|umbrella review
  guideline: >-
    practice (guidelines?|parameters?|bulletin)|guidelines? (for|on) |(consensus|position|policy|scientific|recommendation) (statement|conference|report|paper)|committee opinion|task force recommend|preventive services task force
  non-randomised trial: (non|quasi) ?randomi[sz]ed|quasi experimental
  narrative review: (a|narrative|literature|critical|clinical|scoping) review\b(?! of \d)(?<!and literature review)|an (overview|update)\b
  randomised trial: (?<!mendelian )randomi[sz]ed|double blind|placebo controlled|rct\b
  case-control study: case control
  cohort study: cohort|(prospective|retrospective|longitudinal|observational) (\w+ )?(study|analysis)
  cross-sectional study: cross sectional
  case series: case series|(report|series|review) of \w+ cases
  case report: case report|a (rare )?case of|report of a case
  diagnostic study: diagnostic (accuracy|value|performance|utility)|sensitivity and specificity

# What an abstract says of its design, outside its background. The first that matches decides, so what
# authors say that they did comes before the names of designs, which may be those of earlier work.
abstract:
  - protocol: >-
      will be (\w+ )?(random|recruit|enrol|allocat)|this is (a|the) protocol|we will (recruit|randomi[sz]e|enrol|search)
  - systematic review: >-
      (medline|pubmed|embase)\b|systematic(ally)? (literature )?search|(this|our|we \w+ an?) (systematic review|meta ?analy)
  - non-randomised trial: (non ?|quasi ?|not )randomi[sz]ed(?! (\w+ ){0,3}(trials|studies))|quasi experimental
  - randomised trial: >-
      (were|was|we) (\w+ )?randomi[sz]ed|randomly (assign|allocat|divid|receiv|treat|given)|(assigned|allocated|divided) (randomly|at random)|random (order|assignment|allocation)
  - systematic review: >-
      (?<!recent )(?<!previous )(?<!published )(?<!earlier )(?<! no )(meta ?analysis|systematic (literature |evidence )?(review|overview)\b(?! of (data|clinical (data|records)|(medical )?records|charts))|cochrane (\w+ )?review)
  - randomised trial: >-
      (?<!mendelian )(randomi[sz](ed|ation)|double blind\w*|single blind\w*|double masked|placebo controlled)\b(?! (\w+ ){0,5}(trials|studies))|rct\b
  - case-control study: case control\b(?! studies)|matched controls
  - diagnostic study: diagnostic (accuracy|performance)|sensitiv\w+ .{0,40}specificity|likelihood ratios? (of|was|were|for|lr)
  - cohort study: >-
      cohort\b(?! studies)|(prospective|retrospective|longitudinal|observational) (\w+ ){0,2}(study|analysis|review)\b|retrospectively|prospectively (follow|enrol|collect)|chart review
  - cross-sectional study: cross sectional (?!area|imag|studies)|survey\b
  - case series: case series
  - case report: (report|describe|present)s? (on )?(a|the|an) (\w+ ){0,2}case\b|an? \d+ (year|month) old (\w+ ){0,2}(man|woman|male|female|boy|girl|patient)\b
  - non-randomised trial: open (label|trial|study)|uncontrolled (study|trial)|single arm|cross ?over (study|trial|design)
  - guideline: (this|these) (\w+ )?guidelines?|consensus (statement|panel|conference)
  - narrative review: this (\w+ )?(review|overview)|(article|paper|we) (\w+ly )?(reviews?|discuss)\b|(is|are) (\w+ly )?reviewed

signs:
  # A systematic review that pooled its studies.
  pooling: meta ?analy[sz]
  # A trial told twice or more in the future tense, with no result, is a protocol.
  future: will (be (\w+ly )?(\w+ed|given|taken|done|undertaken)|receive|undergo|include|assess|compare|evaluate|test|use|complete)\b
  result: p 0?\.\d|95% (ci|confidence)|(was|were|had|showed) (\w+ )?significant|significantly (\w+ed|higher|lower|more|less|better)\b
  # An experiment on animals or cells, unless people are named too.
  animals: (rats?|mice|murine|rabbits|piglets|guinea pigs|hamsters|gerbils|zebrafish|macaques|beagles?|(mouse|swine|canine|porcine) model|in dogs|in pigs)\b
  cells: in vitro\b(?! fertili| matur)|cell lines?\b|cultured (\w+ ){0,3}cells
  people: >-
    (patients?|participants|subjects|volunteers|wom[ae]n|m[ae]n|child(ren)?|infants|adults|adolescents|people|persons|individuals|humans|workers|students|residents|cases|trials?|clinical\w*|regimens?|tolerated|recommended|phase i+)\b

# For grading: what a record says of its own worth, or of the studies that it reports.
appraisal:
  # A match of a weakness is void after one of these.
  denial: (no|not|without|little|low|minimal|absence of|exclud\w+|exclusion of|assess\w*|test\w*|explor\w+)( \w+){0,3} $
  weaknesses:
    stated flaws: >-
      (poor|low|lower|fair|variable|limited|mixed|unclear|weak) (\w+ )?quality(?! of life)|quality (of (?!life)(\w+ ){1,4})?(was|is|were) (\w+ )?(poor|low|variable|limited|weak)|(high|unclear|serious|substantial|considerable) (or \w+ )?risk of (\w+ )?bias|poorly (design|report|conduct)|flaw|not (of )?(high|good) quality|(major|serious|several|important|significant) limitations|methodologic\w* (\w+ )?(limitation|weakness|shortcoming|problem|deficienc|concern)|high (drop ?out|attrition|withdrawal)|post hoc|limited by|(more|further|better) (rigorous|well designed)
    too little evidence: >-
      (insufficient|limited|weak|scant|not enough|lack\w* (of )?sufficient) (\w+ )?(evidence|data)|(evidence|data) (\w+ ){0,3}(is|are|was|were) (\w+ )?(insufficient|limited|weak|sparse|lacking|inconclusive)|interpreted (with caution|cautiously)
    small size: small (\w+ ){0,3}(trials?|stud(y|ies)|rcts?|samples?)\b|(trials|studies|samples?|sizes?) (was|were) (\w+ )?small|underpowered|pilot (\w+ ){0,2}(study|trial)
    inconsistent results: >-
      (conflicting|inconsistent|contradictory|mixed|equivocal) (results|findings|evidence)|(results|findings|evidence|trials|studies) (\w+ ){0,4}(was|were|is|are) (conflicting|inconsistent|contradictory|mixed|split|heterogeneous)|(significant|substantial|considerable|marked|high|much|due to) (\w+ )?heterogeneity|heterogeneous (trials|studies)
  marks:
    trials: trials?\b|rcts?\b
    graded: certainty|grade\b|quality (of )?(the )?(\w+ )?evidence|evidence (\w+ ){0,8}quality|confidence in
    unblinded: unblinded|non ?blinded|not blinded|open label
    blinded: (double|triple) (blind|mask)|placebo|sham\b
    large: large (\w+ ){0,3}(trials?|rcts?|stud(y|ies))\b|multi ?cent(er|re)
    compared: compar|versus|vs\b|than\b|control|groups?\b|associat|odds|hazard|risk\b|predict
    prospective: prospective|inception cohort
    retrospective: retrospective|chart review
    validated: validated|validation (cohort|study|set|sample)
    reference_standard: (gold|reference|criterion) standard|consecutive
    advice: recommend(s|ed|ations?)?\b|experts?\b|consensus|guidelines?|advise|opinion|authorities
  # The best studies that a review, guideline or note reports. The first that matches decides.
  reports:
    randomised trials: (rcts?\b|(?<!non )(?<!quasi )(randomi[sz]ed|placebo controlled|double blind\w*) (\w+ ){0,4}(trials?|stud(y|ies))\b)(?! (\w+ ){0,6}(is|are) (\w+ )?(needed|required|warranted))
    observational studies: (non ?randomi[sz]ed|cohort|case control|observational|retrospective|prospective|cross sectional) (\w+ )?(stud(y|ies)|trials)\b
    case series: case (series|reports?)|uncontrolled (\w+ )?(trials?|stud(y|ies))\b
    studies: (trials?|study|studies)\b|95% (ci|confidence)|p 0?\.\d|odds ratio|relative risk|sensitivity|placebo|(both|two|three|between|control) groups?
  empty: (found|identified|located|include) no (\w+ ){0,3}(trials|studies|rcts)|not (find|identify|locate) any (\w+ ){0,3}(trials|studies|rcts)
  none_found: (no|not any|lack of|future|need for) (\w+ ){0,4}$

# Why a grade is what it is: for a clinician, and as a sentence for a lay reader.
reasons:
  surrogate: [surrogate outcome, "The result is about test readings, not how people felt or fared."]
  no studies: [no eligible studies, It found no study that could answer this.]
  case series: [case series only, It found only reports on patients with no group to compare.]
  one study: [a single study for this outcome, A single study lies behind this result.]
  imprecise: [imprecise estimate, The result is not precise.]
  inconsistent results: [inconsistent results, The results did not all agree.]
  uncertain: [inconclusive result, The result was not clear.]
  observational: [observational studies only, "Those studies can show a link, but not a cause."]
  small size: [small size, Few people took part.]
  stated flaws: [stated weaknesses in method, The research had flaws.]
  too little evidence: [evidence stated to be limited, The authors say the evidence is thin.]
  unblinded: [not blinded, People knew which treatment they had.]
  subgroup: [subgroup result, This result is from only some of the people in it.]
  unknown outcome: [no patient-oriented outcome named, It is not clear that this matters to how people feel or fare.]
  no interval: [precision not shown, It is not clear how precise the result is.]
  not trials: [not shown to rest on trials, It is not clear that these were fair tests.]
  uncontrolled: [no comparison group, It had no group to compare with.]
  unknown quality: [size or quality unclear, It is not clear how large or careful it was.]
  disagree: [studies disagree, Other research disagrees.]
  agree: [consistent with another good study, Another good study points the same way.]
  large: [large, ""]
  alone: [a single study, No second good study backs it up here.]
  low: [low certainty, The authors are not sure of the result.]
  very low: [very low certainty, The authors are very unsure of the result.]
  moderate: [moderate certainty, ""]
  high: [high certainty, ""]

# "This comes from…"
plain_names:
  meta-analysis: a review of studies
  systematic review: a review of studies
  randomised trial: a trial
  non-randomised trial: a trial that did not pick its groups by chance
  cohort study: a study that followed people over time
  diagnostic study: a study of how well a test works
  guideline: advice from experts
  case-control study: a study that compared people with and without the problem
  cross-sectional study: a survey at one point in time
  study of unclear design: a report that does not make its methods clear
  narrative review: an expert's summary
  case series: a report on patients with no group to compare
  health information: general health information
  opinion: an expert's opinion
  case report: a report of a case
  laboratory study: work in a lab
  animal study: a study in animals
  protocol: the plan for a study
