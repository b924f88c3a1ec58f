# What a sentence by the pointer-generator may leave out of its source, and what it never may.
# Each entry is a list of lower-case regular expressions, parted by a comma and a space.

lists:
  # Never added or dropped. The negations and hedges of findings.yml count too.
  negation: without, lack\w*, absen\w+, unable, non, false\w*, untrue, refut\w+, disprov\w+, unfounded, myths?
  hedge: >-
    can, would, should, whether, if, possibility, potential, putative, hypothes\w+, propos\w+, thought, believed,
    rarely, sometimes, often, usually, some, only, but, however(?!,), although, though, yet, except, unless, until,
    whereas, despite, investigational, experimental, controversial
  population: >-
    humans?, patients?, people, m(?:ouse|ice), murine, rats?, rodents?, animals?, monkeys?, primates?, dogs?, pigs?,
    zebrafish, drosophila, yeast, in vitro, in vivo, cell lines?, models?, preclinical

  # May be dropped from the start of a sentence.
  opening: >-
    (?:background|introduction|conclusions?|results?|findings|interpretation|summary|purpose|objectives?|aims?):,
    (?:however|moreover|furthermore|thus|therefore|here|herein|recently|importantly|interestingly|in addition|additionally|finally|overall|taken together|together|collectively|in (?:conclusion|summary)|in (?:this|the present) (?:study|paper|work|report))\x2c?,
    (?:we|(?:our|these|the) (?:results|data|findings)|(?:this|our) (?:study|work)) (?:here |also |have |now |further )*(?:show(?:s|ed|n)?|report(?:s|ed)?|demonstrate[sd]?|f(?:ou|i)nd|conclude|reveal(?:s|ed)?|confirm(?:s|ed)?) that

  # May be dropped from anywhere: an abbreviation, another name or a reference. Not "(NS)" or "(oral)".
  aside: >-
    \((?!ns\))(?=(?-i:[\w-]+[A-Z]|[A-Z][a-z-]*\d))[\w-]+\), \((?:also |formerly )(?:known as|called|named) [^()]+\), \[[\d\x2c -]+\]

# Why a sentence was refused, as the attention view says it.
reasons:
  words: it has words that are in no source
  splice: it joins parts of different sentences
  negation: it adds or drops a negation
  hedge: it adds or drops a hedge or a condition
  population: it changes who or what was studied
  quote: its source is too short or too long to quote
  number: it has a number that its source lacks
  direction: it changes the direction of the finding
  wording: it cuts or reorders its source in a way that could change the claim
