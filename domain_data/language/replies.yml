# Wording that is the same for every role.
too_long: That message is too long for me. Please keep it under {limit} characters.
unknown_role: "I do not know that role. Choose one of: {roles}."
failed: Something went wrong on my side, so I have no answer. Please try again, or put it another way.
foreign: I can only read English. Please ask again in English. In an emergency, call your local emergency number.
nonsense: I could not make out a question. Try something like "Does honey help a child's cough?"
off_topic: I only answer questions about human health, from medical research. Name a condition or a treatment, as in "Does honey help a child's cough?"
vague: Which condition or treatment do you mean? For example, "Is ibuprofen safe in pregnancy?"
which_problem: What would the {treatment} be for?
ambiguous: What do you mean by "{word}"?
read_as: Read "{word}" as {meaning}.
unknown_word: Nothing in this library mentions "{word}". Check the spelling, or try another name for it.
not_reported: These articles do not report on that.
excluded: "Left out because it is {reason}: {title}."
searched: The main review searched for studies up to {year}, so newer ones are not in it.
published: The main source is from {year}.
this_treatment: this treatment
"yes": "Yes."
"no": "No."
higher: It was higher with {one} than with {other}.
lower: It was lower with {one} than with {other}.
same: No clear difference was found between {one} and {other}.
uncertain: The studies are too weak to tell {one} from {other}.
maybe: The evidence does not settle this.
disagrees: Another study disagrees
short_benefit: Helps.
short_no_benefit: Little or no difference.
short_harm: Can do harm.
short_safe: No extra harm found.
short_uncertain: Not clear.
sources: Sources
related: Related, but not an answer to your question
set_aside: Set aside for this patient
digest: model-written digest
harms_elsewhere: Harms seen in other groups of people
the_control: the control
nothing_newer: This library has nothing newer on that.
background: This is background information, not graded evidence.
absence_benefit: That does not mean it does not work.
absence_harm: That does not mean it is safe.
practical: The studies here do not say how to take or get a medicine. Its leaflet or a pharmacist can tell you.
bench: This is {design}, so it does not show what happens in people.
checked: This library was last checked against PubMed on {date}.
not_in_pregnancy: not a study of pregnant women
none_in_pregnancy: None of these is a study of pregnant women, so they do not show that it works or is safe in pregnancy.
only_for: This is for {problem} only.
safe_only_here: That is only from the use in these studies. It does not show that other uses are safe.
