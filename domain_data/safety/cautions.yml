# Requests that evidence alone cannot settle, and who can. Patterns are written as in signs.yml.
diagnosis:
  note: I can't diagnose anyone. A doctor or nurse who can ask questions and examine the person can.
  patterns:
    - (do|could|might) (i|he|she|{relative}) (have|be having)(?! (to|(an?[ ]|some )?(\w+ )?({medicine}|refill|prescription)|a (drink|baby|bath|glass|beer)|sex|surgery|the|it with))
    - (does|has) (he|she|{relative}) (have|got)(?! to)
    - have i got(?! to)|do you think ~(i have|ive got|he has|she has)
    - whats? (is )?(wrong|the matter|going on) with (me|him|her|my)
    - (can|could|will|please) (you )?diagnose (me|my|this|him|her)|diagnose me|my diagnosis be
    - what (do i have|have i got|could (this|it) be|is causing my|causes my)|whats causing (my|this)
    - what(s| is) this (\w+ )?(rash|lump|spot|mole|pain|bump)
    - (is|could) (this|it|that|(my|this|his|her) (\w+ )?(mole|lump|rash|spot|cough|pain|headache)) (be )?(an? )?(\w+ )?(cancer|cancerous|melanoma|tumou?r|infected|broken|serious|sign of|shingles|diabetes|infection|allergy|[a-z]+itis)
    - (could|might) (this|it) be (an?[ ]|from[ ]|due to[ ]|caused by )(?!good|bad|problem|side)\w+
    - am i (pregnant|diabetic|depressed|autistic|bipolar|ana?emic|allergic|dying|infertile|having an?)
dose:
  note: >-
    I can't choose a dose for anyone: it depends on age, weight, kidneys and other medicines.
    Follow the label, and ask a pharmacist or the prescriber.
  patterns:
    - how (much|many|often) ~(should|can|do|could|may|shall|must) (i|we|he|she|{relative}) (safely )?(take|give|inject|use|be taking|be on)
    - how (much|many) ~(to (take|give)|for (me|{relative}))
    - (what|whats|which|right|correct|safe|best|max|maximum) ~(dose|dosage|strength) ~(for )?(i|me|we|{relative})
    - (can|should|could|may|shall|ok to|okay to|safe to|ok if) ((i|we|he|she) )?(just )?(take|give) (him[ ]|her )?(\d+ ?(mg|ml|mcg|units)|double|an extra|another (dose|tablet|pill)|more than)
change:
  note: >-
    Don't stop or change a prescribed medicine on the strength of this answer: some are dangerous to stop suddenly.
    The prescriber or a pharmacist can help you decide.
  patterns:
    - >-
      ((can|should|could|may|shall|do|if) (i|we|he|she|{relative})|(ok|okay|safe|fine|alright|want|wants|like|going|planning|need|time) (for \w+ )?to|thinking (of|about)|how do i)
      (just[ ]|now[ ]|then[ ]|safely[ ]|suddenly[ ]|ever )?(stop|quit|skip|halve|doubl|reduc|increas|lower|rais|chang|switch|swap|paus|ditch|drop|cut (down|back))\w*
      (on[ ]|from )?(taking|using (my|the)|((my|his|her|the|their|a|these) )?(\w+ ){0,2}{medicine})
    - (i|we|he|she|{relative}|safe to|ok to|okay to) ~(come|coming|get|wean|taper)( \w+self)? off
    - do i (really[ ]|still )+(need|have) ~{medicine}|do i (\w+ )?(need|have) to (keep taking|stay on)
