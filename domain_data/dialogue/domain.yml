version: "3.1"

session_config: # conversations expire in bot/dialogue/memory.py
  session_expiration_time: 0
  carry_over_slots_to_new_session: false

intents:
  - ask_question: {use_entities: []}
  - want_to_ask: {use_entities: []}
  - inform_role: {use_entities: []}
  - greet: {use_entities: []}
  - goodbye: {use_entities: []}
  - thanks: {use_entities: []}
  - help: {use_entities: []}
  - affirm: {use_entities: []}
  - deny: {use_entities: []}
  - side_effects: {use_entities: []}
  - what_about: {use_entities: []}
  - compare: {use_entities: []}
  - why_grade: {use_entities: []}
  - simpler: {use_entities: []}
  - more_detail: {use_entities: []}
  - sources: {use_entities: []}
  - newer: {use_entities: []}
  - define: {use_entities: []}
  - correct: {use_entities: []}
  - start_over: {use_entities: []}
  - forget_me: {use_entities: []}
  # These have no examples: they come from a button, a pattern in phrases.yml, or the patient reader.
  - tell_patient: {use_entities: []}
  - show_patient: {use_entities: []}
  - clear_patient: {use_entities: []}
  - clear_articles: {use_entities: []}
  - search_pubmed: {use_entities: []}
  - go_back: {use_entities: []}
  - pick_option: {use_entities: []}
  - privacy: {use_entities: []}
  - beyond_studies: {use_entities: []}
  - rate: {use_entities: []}
  - improve: {use_entities: []}
  - set_preference: {use_entities: []}
  - show_preferences: {use_entities: []}
  - export_preferences: {use_entities: []}
  - erase_preferences: {use_entities: []}

entities:
  - role

slots:
  question:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_text, intent: ask_question}
  role:
    type: text
    influence_conversation: false
    mappings:
      - {type: from_entity, entity: role}
  role_asked:
    type: bool
    influence_conversation: false
    mappings:
      - {type: custom}

forms:
  question_form:
    required_slots: [question, role]

actions:
  - validate_question_form
  - action_ask_role
  - action_answer
  - action_set_role
  - action_drop_question
  - action_side_effects
  - action_what_about
  - action_compare
  - action_why_grade
  - action_simpler
  - action_more_detail
  - action_sources
  - action_newer
  - action_define
  - action_correct
  - action_start_over
  - action_forget_me
  - action_tell_patient
  - action_show_patient
  - action_clear_patient
  - action_clear_articles
  - action_search_pubmed
  - action_go_back
  - action_pick_option
  - action_rate
  - action_improve
  - action_set_preference
  - action_show_preferences
  - action_export_preferences
  - action_erase_preferences

# Fixed replies. Those that have something filled in are in wording.yml.
responses:
  utter_greet:
    - text: >-
        Hello. Ask me a health question, and I will tell you what the studies found and how far to
        trust them.
      buttons:
        - {title: What can you do?, payload: /help}
  utter_ask_question:
    - text: What would you like to know? Name a treatment, a condition, or both.
  utter_help:
    - text: |-
        I am a program that answers health questions from medical studies. Each answer has a grade, from A (strong evidence) to C (weak), and its sources. I cannot diagnose you or choose a dose. In an emergency, call your local emergency number.

        After an answer you can say "side effects?", "what about in children?", "and ibuprofen?", "which is better?", "why only a B?", "simpler please", "more detail", "sources", "anything newer?" or "what does NNT mean?".

        Tell me who it is for ("my son is 4"), and I keep to the studies that fit. Say "I prefer short answers" or "my preferences" to change how I write.

        I hold our conversation for a short while. Say "start over" for a fresh start, or "forget me" to erase it.
      buttons:
        - {title: Try an example, payload: "Does aspirin prevent pre-eclampsia?"}
        - {title: Change role, payload: /inform_role}
  utter_privacy:
    - text: >-
        I hold this conversation until an hour after your last message, in memory or encrypted with a key that
        only you keep. Nobody can read your words afterwards unless you share an answer. Your votes and preferences are saved under a random id.
        Say "forget me" to erase it all.
  utter_beyond_studies:
    - text: >-
        I report what the abstracts of studies found, so I cannot tell you what guidelines advise or who
        paid for a study. A source's full article usually says who funded it.
      buttons:
        - {title: Sources, payload: /sources}
  utter_welcome:
    - text: You are welcome. Ask me something else whenever you like.
  utter_goodbye:
    - text: Goodbye, and take care.
  utter_anything_else:
    - text: All right. Ask me a health question whenever you like.
      buttons:
        - {title: What can you do?, payload: /help}
