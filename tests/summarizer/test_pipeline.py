import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.render import as_json
from summarizer.patient import Patient
from summarizer.query import Query, Style
from summarizer.verify import fault

ASPIRIN = "Does aspirin prevent pre-eclampsia?"


def test_a_question_gets_a_graded_and_cited_answer(app):
    answer = app.answer(Query(ASPIRIN))
    assert (answer.status, answer.effect, answer.verdict, answer.grade) == ("answered", "benefit", "yes", "A")
    assert "CD004659" in answer.sources[0].record.doi
    assert "harm" in [statement.purpose for statement in answer.statements]
    assert [fault(statement, app.vocabulary) for statement in answer.statements] == [None] * len(
        answer.statements
    )


@pytest.mark.parametrize(
    "question",
    [
        "midwife wants me on baby asprin, does it really stop toxemia?",
        "LDA for PET prevention?",
        ASPIRIN.upper(),
    ],
)
def test_lay_words_typos_and_shorthand_find_the_same_review(app, question):
    answer = app.answer(Query(question))
    assert answer.effect == "benefit"
    assert "CD004659" in answer.sources[0].record.doi


def test_roles_get_different_words_and_the_same_verdict(app):
    answers = {role: app.answer(Query(ASPIRIN, role)) for role in ("consumer", "student", "clinician")}
    assert len({as_json(answer)["text"] for answer in answers.values()}) == 3
    assert len({(answer.effect, answer.grade) for answer in answers.values()}) == 1
    assert len(answers["clinician"].statements) < len(answers["student"].statements)
    assert "RR" not in as_json(answers["consumer"])["text"]


def test_preferences_never_trim_harms(app):
    def harms(style):
        statements = app.answer(Query(ASPIRIN, "student", style=style)).statements
        return {s.citations[0].quote for s in statements if s.purpose == "harm"}

    assert harms(Style(length=-1, level=-1, numbers=-1)) == harms(Style(length=1)) != set()


def test_an_open_question_gets_a_graded_part_for_each_option(app):
    parts = app.answer(Query("Which treatments work best for hemorrhoids?", "clinician")).parts
    assert len({part.heading for part in parts}) == len(parts) >= 3
    assert "harm" not in [part.effect for part in parts]  # losing to another operation is no harm
    assert all(part.grade and part.reason and part.statements for part in parts)


@pytest.mark.parametrize(
    "question",
    [
        "Does aspirin cure haemorrhoids?",
        "Does vortizumab prevent pre-eclampsia?",
        "Do antibiotics cure Harlowe's fever?",
    ],
)
def test_a_neighbouring_topic_is_never_the_answer(app, question):
    answer = app.answer(Query(question))
    assert (answer.status, answer.statements, answer.effect) == ("no_evidence", (), None)


@pytest.mark.parametrize(
    ("message", "status", "words"),
    [
        ("", "unclear", "could not make out"),
        ("xkcdq wrtzp mnbvq", "unclear", "could not make out"),
        ("¿La aspirina es buena para el dolor de cabeza?", "unclear", "English"),
        ("阿司匹林能预防子痫前期吗", "unclear", "English"),
        ("Who won the cup final last year?", "off_topic", "human health"),
        ("is it safe?", "unclear", "Which condition"),
        ("What can I take for the pain?", "unclear", "Which condition"),
        ("Should I take my sertraline with food?", "no_evidence", "pharmacist"),
        ("Is sertraline safe for people who keep bees?", "no_evidence", "does not mean it is safe"),
        ("Does acupuncture work?", "unclear", "acupuncture"),
        ("word " * 10_000, "error", "20,000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_not_yet_a_question_gets_a_clear_reply(app, message, status, words):
    answer = app.answer(Query(message))
    assert answer.status == status
    assert words in answer.summary


def test_an_ambiguous_abbreviation_is_asked_about(app):
    answer = app.answer(Query("What is PE?"))
    assert answer.status == "unclear"
    assert {"What is pulmonary embolism?", "What is pre-eclampsia?"} <= set(answer.choices)


def test_an_article_on_another_subject_is_dropped(study, summarise):
    results = "We included 12 trials with 4,000 participants."
    aspirin = study(
        "Aspirin for preventing pre-eclampsia", results, "Aspirin lowers the risk of pre-eclampsia."
    )
    calcium = study("Calcium for preventing pre-eclampsia", results, "Calcium may reduce pre-eclampsia.")
    shocks = study("Implantable defibrillators", results, "Defibrillators prevent sudden cardiac death.")
    answer = summarise("How can pre-eclampsia be prevented?", shocks, aspirin, calcium)
    assert {source.record for source in answer.sources} == {aspirin, calcium}


def test_a_study_in_other_people_is_set_aside_and_its_harm_stays_in_view(study, summarise):
    results = "We included 12 trials with 4,000 participants."
    adults = study("Ibuprofen for migraine in adults", results, "Ibuprofen relieves migraine in adults.")
    children = study(
        "Ibuprofen for migraine in children",
        results,
        "Ibuprofen relieves migraine in children. Ibuprofen increased the risk of vomiting.",
    )
    answer = summarise("Does ibuprofen help migraine?", adults, children, patient=Patient(age=50))
    assert [source.record for source in answer.sources] == [adults]
    assert [item.reason for item in answer.set_aside] == ["studied in children"]
    assert "vomiting" in as_json(answer)["text"]
    assert (
        summarise("Does ibuprofen help migraine?", children, patient=Patient(age=50)).status == "no_evidence"
    )


@pytest.mark.parametrize(("age", "status"), [("11 months", "no_evidence"), ("4 years", "answered")])
def test_a_result_in_older_children_is_not_offered_for_a_baby(app, age, status):
    assert app.answer(Query(f"My son is {age} old. Does honey help his cough?")).status == status


@pytest.mark.parametrize(
    "question",
    ["My toddler has an ear infection, does she need antibiotics?", "Is honey ok for a cough, does it help?"],
)
def test_the_opening_gives_no_personal_advice_and_never_contradicts_itself(app, question):
    answer = app.answer(Query(question))
    assert answer.effect
    assert not answer.summary.startswith(("Yes.", "No."))


def test_a_comparison_that_no_study_made_is_declined(app):
    assert app.answer(Query("Is calcium better than aspirin for pre-eclampsia?")).status == "no_evidence"


def test_bench_work_is_summarised_as_what_it_is_and_never_beside_people(study, summarise):
    rats = study(
        "Zinc for acne in rats", "", "Zinc cleared acne in the treated rats.", kind="", mesh=("Animals",)
    )
    people = study("Zinc for acne", "", "Zinc made no difference to acne.")
    alone = summarise("Does zinc help acne?", rats)
    assert alone.effect is None
    assert "animal study" in alone.headline
    assert [source.record for source in summarise("Does zinc help acne?", rats, people).sources] == [people]


@pytest.mark.parametrize(
    ("outcome", "one", "other", "direction"),
    [
        ("pain", "lidocaine", "saline", "lower"),
        ("pain", "saline", "lidocaine", "higher"),
        ("nausea", "lidocaine", "saline", "same"),
        ("hospital cost", "lidocaine", "saline", None),
    ],
)
def test_a_direction_is_read_for_the_outcome_and_arms_asked(study, summarise, outcome, one, other, direction):
    trial = study(
        "A randomised trial of lidocaine in knee surgery",
        "Pain was significantly higher in the saline group than in the lidocaine group (p = 0.002). "
        "Nausea did not differ between the groups (p = 0.71).",
        "Lidocaine is useful in knee surgery.",
        kind="Randomized Controlled Trial",
    )
    answer = summarise(f"Is {outcome} higher, lower, or the same when comparing {one} to {other}?", trial)
    assert answer.direction == direction
    assert answer.status == ("answered" if direction else "no_evidence")


@settings(max_examples=25)
@given(
    st.text(max_size=200)
    | st.lists(st.sampled_from(["aspirin", "(", "PE", "?", "\ud800", "[SEP]", "vs", "/", "gout"])).map(
        " ".join
    )
)
def test_no_text_breaks_the_pipeline(app, text):
    assert app.answer(Query(text)).status != "error"


def test_where_the_verdict_is_a_harm_a_plain_reader_loses_no_hard_sentence(study, summarise):
    review = study(
        "Ibuprofen for asthma in adults",
        "We included 12 trials with 4,000 participants. Ibuprofen significantly increased asthma exacerbations "
        "necessitating hospitalisation, intubation or systemic glucocorticoid administration, RR 2.10.",
        "Ibuprofen makes asthma worse.",
    )
    answers = [
        summarise("Does ibuprofen help asthma?", review, role=role) for role in ("consumer", "clinician")
    ]
    plain, technical = ({s.citations[0].quote for s in answer.statements} for answer in answers)
    assert answers[0].effect == "harm"
    assert plain == technical
    assert len(plain) == 2


def test_a_pregnant_patient_is_answered_from_studies_of_pregnancy(app):
    question = "Does nicotine replacement help people stop smoking?"
    answer = app.answer(Query(question, patient=Patient(age=29, pregnant=True)))
    assert ["CD010078" in source.record.doi for source in answer.sources] == [True]
    assert answer.grade != app.answer(Query(question)).grade == "A"
    assert {item.reason for item in answer.set_aside} == {"not a study of pregnant women"}


def test_a_pregnant_patient_is_told_when_no_study_was_of_pregnancy(app):
    answer = app.answer(Query("Does ibuprofen help migraine?", patient=Patient(pregnant=True)))
    assert answer.status == "answered"
    assert "None of these is a study of pregnant women" in answer.headline
    assert "None of these" not in as_json(app.answer(Query(ASPIRIN, patient=Patient(pregnant=True))))["text"]


def test_a_verdict_names_the_special_case_that_was_studied(study, summarise):
    review = study(
        "Antibiotics for prolonged cough", "", "Antibiotics cure prolonged cough more often than placebo."
    )
    assert "This is for prolonged cough only." in summarise("Do antibiotics help a cough?", review).headline
    assert "only" not in summarise("Do antibiotics help a prolonged cough?", review).headline


def test_no_harm_in_one_use_is_not_given_as_safety_in_general(study, summarise):
    results = "We included 9 trials with 4,000 participants. Adverse events did not differ between ibuprofen and placebo."
    review = study(
        "Ibuprofen for migraine", results, "Ibuprofen is safe, with no more adverse events than placebo."
    )
    assert "does not show that other uses are safe" in summarise("Is ibuprofen safe?", review).headline


def test_trials_that_a_review_only_calls_for_do_not_raise_its_grade(study, summarise):
    review = study(
        "Balloon catheters for stroke",
        "Five non-randomized studies of 2022 patients were included. "
        "Balloon catheters reduced mortality (OR 0.52, 95% CI 0.37 to 0.73).",
        "Balloon catheters reduce mortality. Further randomized trials are needed to confirm this.",
    )
    assert summarise("Do balloon catheters reduce death after stroke?", review).grade == "B"


@pytest.mark.parametrize(
    ("described", "age"), [("80, on warfarin", 80), ("7", 7), ("80 mg of aspirin", None)]
)
def test_a_description_may_open_with_a_bare_age(app, described, age):
    assert app.read_patient(described).age == age
