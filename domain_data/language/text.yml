# A full stop after one of these does not end a sentence.
abbreviations: [al, approx, b.i.d, ca, cf, dr, e.g, eg, fig, i.e, i.m, i.v, ie, inc, incl, ltd, mr, mrs, p.o,
  q.d, q.i.d, resp, s.c, s.d, s.e, sp, spp, st, t.i.d, u.k, u.s, v, viz, vol, vs, wk, wt]

# Words that carry no topic.
stop_words: >-
  a about actually after again ago all also always am an and any anybody anyone anything are as at be because
  been before being between both but by can cant could did didnt do does doesnt doing dont during each else
  even ever every few for from get gets getting go goes going gone got had has have having he her here hers
  him his how i id if im in into is isnt it its ive just know let like likely lol lot make makes many may me
  might mine more most much must my no nor not now of off on once one only onto or other our out over own
  please really s said same say says she should so some someone something still such t tell than thanks that
  the their them then there these they thing things think this those through to too true up us very was way
  ways we well were what whats when where whether which while who whom whose why will with without would yes
  yet you your

# The part of an abstract that a section label names. The first pattern that matches decides.
sections:
  conclusion: conclu|interpretation|implication|recommendation|discussion|summary|bottom line
  results: result|finding|data synthesis|outcomes$
  aim: objective|\baims?\b|purpose|goal|question|hypothes
  background: background|introduction|context|importance|rationale
  other: regist|funding|copyright|keyword|level of evidence|identifier|disclosure|limitation
  methods: .

# Headings that exports run into the text, with no colon or no space.
run_in_headings: Background|Objectives?|Purpose|Methods?|Results|Conclusions?

# In an abstract with no labels, what marks a sentence as belonging to a part.
cues:
  conclusion: >-
    ^(conclusions?|in conclusion|in summary|we conclude|it is concluded|overall|thus|therefore|taken together)\b|^(these|our|the) (present )?(results|findings|data) (suggest|indicate|show|demonstrate|support|confirm)
  aim: >-
    ^(objectives?|aims?|purpose)\b|^to \w+|\b(aims?|purpose|objectives?|goal)\b.{0,50}\b(was|were|is) to\b|\b(aimed|aims|sought|designed|undertaken|conducted|performed) to\b|\b(we|study|trial|review|paper|article) (\w+ly )?(evaluate|assess|investigate|compare|examine|test|stud|review)
  results: >-
    ^results?\b|\bp ?[<=>] ?0?\.\d|\b95% ?(ci|confidence)|significant|\b(was|were) (\w+ )?(higher|lower|similar|greater|reduced|increased|observed|found|seen)\b|\b(reduced|decreased|increased|improved|showed|occurred|resulted)\b
  methods: >-
    ^methods?\b|\b(was|were) (\w+ly )?(randomi[sz]ed|assigned|allocated|enrolled|recruited|measured|assessed|included|searched|evaluated|given|performed|collected|studied)\b|\b(end ?points?|outcomes?|outcome measures?) (was|were|included)\b|double.blind

# The opening of an aim, before it names what was studied.
aim_opening: >-
  ^(?:.{0,90}?\b(?:assess|determine|evaluate|examine|compare|investigate|review|establish|estimate|summari[sz]e|identify|quantify|explore|test|synthesi[sz]e|ascertain|study)(?:e?d|e?s)?\b(?: and \w+)?,?\s+)(?:(?:the|whether|if|systematically)\s+)*(?:(?:[\w,-]+\s+){0,7}?(?:effects?|efficacy|effectiveness|safety|harms|benefits?|impact|role|tolerability|acceptability|risks|value|use)(?:\s*\([^)]*\))?,?\s+of\s+)*
