# Served at /openapi.json. Request bodies are checked against the schemas in this file.
openapi: 3.1.0
info:
  title: evibot
  version: "1"
  description: Graded, cited answers to health questions. A JSON body may have 2 MB, and a message 20,000 characters.

paths:
  /api/ask:
    post:
      operationId: ask
      summary: Answer one question, with no conversation
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Question"}}}
      responses:
        "200":
          description: The answer. Its `status` says whether there is evidence.
          content: {application/json: {schema: {$ref: "#/components/schemas/Answer"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/roles:
    get:
      operationId: roles
      summary: The readers that answers can be worded for
      responses:
        "200":
          description: The shipped roles and the owner's own.
          content:
            application/json:
              schema:
                type: array
                items: {type: object, required: [name, title], properties: {name: {type: string}, title: {type: string}}}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/chat:
    post:
      operationId: chat
      summary: Take a turn in a conversation, as the chat page does
      parameters: [{$ref: "#/components/parameters/Conversation"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Message"}}}
      responses:
        "200":
          description: One reply or more, and the patient that the conversation now holds.
          content:
            application/json:
              schema:
                allOf: [{$ref: "#/components/schemas/HeldPatient"}]
                required: [replies]
                properties:
                  erased: {type: boolean, description: "The user asked to be forgotten, so the client should drop its history."}
                  had_patient: {type: boolean, description: A patient was still held when the message came.}
                  replies: {type: array, minItems: 1, items: {$ref: "#/components/schemas/Card"}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/patient:
    parameters: [{$ref: "#/components/parameters/Conversation"}]
    get:
      operationId: showPatient
      summary: The patient that a conversation holds
      responses: &patient
        "200":
          description: What is now held.
          content: {application/json: {schema: {$ref: "#/components/schemas/HeldPatient"}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    put:
      operationId: setPatient
      summary: Replace the patient
      requestBody:
        required: true
        description: A description, a note, a FHIR R4 bundle or a C-CDA document, as the whole body. 20 MB at most.
        content:
          text/plain: {schema: {type: string}, example: "A 72-year-old woman with asthma, on warfarin"}
          application/octet-stream: {schema: {type: string, format: binary}}
      responses: *patient
    delete:
      operationId: forgetPatient
      summary: Forget the patient
      responses: *patient

  /api/votes:
    post:
      operationId: vote
      summary: Cast, change or take back a vote on an answer or a source
      description: With the Evibot-Conversation header of the chat that gave the answer, the bot learns from the vote.
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Vote"}}}
      responses:
        "200":
          description: The vote as it now stands. A thumb down also gets the `reasons`, and with a reason a `better` button.
          content:
            application/json:
              schema: {type: object, required: [thumb], properties: {thumb: {$ref: "#/components/schemas/Thumb"}}}
        4XX: {$ref: "#/components/responses/Refused"}

  /api/shares/preview:
    post:
      operationId: previewShare
      summary: Show what sharing an answer would keep, and keep nothing
      parameters: [{$ref: "#/components/parameters/Conversation"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/ShareDraft"}}}
      responses:
        "200":
          description: The text under `kept`, and the `seal` that consents to it.
          content: {application/json: {schema: {type: object}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/shares:
    post:
      operationId: share
      summary: Put what the preview showed in the review queue
      parameters: [{$ref: "#/components/parameters/Conversation"}]
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Share"}}}
      responses:
        "200":
          description: What was kept. A seal that does not match gets 409.
          content: {application/json: {schema: {type: object}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /api/preferences:
    post:
      operationId: preferences
      summary: Read a user's preferences, or set some
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/Preferences"}}}
      responses:
        "200":
          description: The preferences `in_words`, those `chosen`, and the `options`.
          content: {application/json: {schema: {type: object}}}
        4XX: {$ref: "#/components/responses/Refused"}

  /api/preferences/export:
    post:
      operationId: exportPreferences
      summary: All that is stored under a user's id
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}
      responses:
        "200":
          description: Their `preferences`, `votes` and what they `shared`.
          content: {application/json: {schema: {type: object}}}
        4XX: {$ref: "#/components/responses/Refused"}

  /api/preferences/erase:
    post:
      operationId: erasePreferences
      summary: Erase a user's preferences, votes and shares
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/User"}}}
      responses:
        "200":
          description: The preferences, now empty.
          content: {application/json: {schema: {type: object}}}
        4XX: {$ref: "#/components/responses/Refused"}

  /api/articles:
    parameters: [{$ref: "#/components/parameters/Conversation"}]
    get:
      operationId: showArticles
      summary: The user's own articles, which the conversation's answers rest on while there are any
      responses: &articles
        "200":
          description: The titles of the `articles`, how many entries of an upload were `skipped`, and the first `reasons`.
          content: {application/json: {schema: {type: object, required: [articles, skipped, reasons]}}}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}
    post:
      operationId: addArticles
      summary: Add the articles in a file
      requestBody:
        required: true
        description: Any format that the library imports, as the whole body. 20 MB and 200 articles at most.
        content: {application/octet-stream: {schema: {type: string, format: binary}}}
      responses: *articles
    delete:
      operationId: clearArticles
      summary: Drop the articles, and answer from the library again
      responses: *articles

  /webhooks/rest/webhook:
    post:
      operationId: rasaWebhook
      summary: Take a turn in the format of Rasa's REST channel
      requestBody:
        required: true
        content: {application/json: {schema: {$ref: "#/components/schemas/RasaMessage"}}}
      responses:
        "200":
          description: One reply or more.
          content:
            application/json:
              schema:
                type: array
                minItems: 1
                items:
                  type: object
                  required: [recipient_id, text]
                  properties:
                    recipient_id: {type: [string, integer]}
                    text: {type: string, description: Markdown.}
                    buttons: {$ref: "#/components/schemas/Buttons"}
                    custom: {$ref: "#/components/schemas/Answer"}
        4XX: {$ref: "#/components/responses/Refused"}
        "503": {$ref: "#/components/responses/Unavailable"}

  /webhooks/rest/:
    get:
      operationId: rasaHealth
      summary: The health check of Rasa's REST channel
      responses:
        "200": &healthy
          description: Questions can be answered.
          content: {application/json: {schema: {type: object, properties: {status: {const: ok}, database: {type: boolean, description: "With several servers: whether PostgreSQL can be reached."}}}}}
        "503": {$ref: "#/components/responses/Unavailable"}

  /health:
    get:
      operationId: health
      summary: Whether the server can answer
      responses:
        "200": *healthy
        "503":
          description: The models are still loading.
          content: {application/json: {schema: {type: object, properties: {status: {const: starting}}}}}

  /metrics:
    get:
      operationId: metrics
      summary: Prometheus metrics, for the addresses in `metrics_clients`
      responses:
        "200": {description: The text exposition format., content: {text/plain: {schema: {type: string}}}}
        4XX: {$ref: "#/components/responses/Refused"}

  /webhooks/discourse:
    post:
      operationId: discourse
      summary: Queue a new Discourse post for a reply
      parameters:
        - {name: X-Discourse-Event, in: header, schema: {type: string}}
        - {name: X-Discourse-Event-Signature, in: header, required: true, schema: {type: string}}
      requestBody:
        required: true
        content: {application/json: {schema: {type: object}}}
      responses:
        "200":
          description: Whether the post concerns the bot.
          content: {application/json: {schema: {type: object, required: [queued], properties: {queued: {type: boolean}}}}}
        4XX: {$ref: "#/components/responses/Refused"}

  /api/console/overview:
    get:
      <<: &console
        tags: [console]
        security: [{token: []}]
        responses:
          "200": {description: What the console's page shows. Its shape may change between versions.}
          4XX: {$ref: "#/components/responses/Refused"}
          "503": {$ref: "#/components/responses/Unavailable"}
      operationId: consoleOverview
      summary: Use, speed, votes by role, and the topics with no evidence
      parameters: [&days {name: days, in: query, schema: {enum: ["7", "30", "90", "365"], default: "30"}}]
  /api/console/export:
    get:
      <<: *console
      operationId: consoleExport
      summary: A table as CSV
      parameters: [*days, {name: table, in: query, required: true, schema: {enum: [use, gaps, votes, review]}}]
  /api/console/review:
    post:
      <<: *console
      operationId: consoleReview
      summary: Ten shared answers, the newest first
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ConsolePage"}}}}
  /api/console/review/mark:
    post:
      <<: *console
      operationId: consoleMark
      summary: Mark a shared answer
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ConsoleMark"}}}}
  /api/console/notes:
    get:
      <<: *console
      operationId: consoleNotes
      summary: The notes that readers see
    post:
      <<: *console
      operationId: consoleAddNote
      summary: Attach a note to a question's topic and a source
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ConsoleNote"}}}}
  /api/console/notes/remove:
    post:
      <<: *console
      operationId: consoleRemoveNote
      summary: Remove a note
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ConsoleNoteId"}}}}
  /api/console/roles:
    get:
      <<: *console
      operationId: consoleRoles
      summary: Each role's template
    put:
      <<: *console
      operationId: consoleSaveRole
      summary: Check and save a template
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ConsoleRole"}}}}
  /api/console/roles/undo:
    post:
      <<: *console
      operationId: consoleUndoRole
      summary: Take back the last save of the role named by `key`
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ConsoleKey"}}}}
  /api/console/roles/preview:
    post:
      <<: *console
      operationId: consolePreviewRole
      summary: Answer with a template that is not saved
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ConsolePreview"}}}}
  /api/console/library:
    get:
      <<: *console
      operationId: consoleLibrary
      summary: The library's size and its blocked sources
    post:
      <<: *console
      operationId: consoleUpload
      summary: Import a file of up to 30 MB
      parameters: [{name: name, in: query, schema: {type: string}}]
      requestBody: {required: true, content: {application/octet-stream: {schema: {type: string, format: binary}}}}
  /api/console/library/search:
    post:
      <<: *console
      operationId: consoleSearch
      summary: The records that have all the words in `key`
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ConsoleKey"}}}}
  /api/console/library/block:
    post:
      <<: *console
      operationId: consoleBlock
      summary: Block or unblock a source
      requestBody: {required: true, content: {application/json: {schema: {$ref: "#/components/schemas/ConsoleBlock"}}}}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: The content of console.token in the home folder.}

  parameters:
    Conversation:
      name: Evibot-Conversation
      in: header
      required: true
      description: Made at random by the client. Whoever knows it can read the conversation.
      schema: {$ref: "#/components/schemas/Secret"}

  responses:
    Refused:
      description: 400 bad input, 403 an unlisted origin, 408 a slow body, 413 a large body, 429 too many requests (with `Retry-After`).
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}
    Unavailable:
      description: The server is starting, its queue is full, or the shared database cannot be reached.
      headers: {Retry-After: {required: true, schema: {type: integer}}}
      content: {application/json: {schema: {$ref: "#/components/schemas/Error"}}}

  schemas:
    ConsoleKey: {type: object, required: [key], properties: {key: &line {type: string, maxLength: 2000}}}
    ConsoleBlock: {type: object, required: [key, blocked], properties: {key: *line, blocked: {type: boolean}}}
    ConsoleRole: {type: object, required: [name, text], properties: {name: *line, text: {type: string}}}
    ConsolePreview: {allOf: [{$ref: "#/components/schemas/ConsoleRole"}], required: [question], properties: {question: *line}}
    ConsoleNoteId: {type: object, required: [id], properties: {id: &whole {type: integer, minimum: 0, maximum: 1000000000000}}}
    ConsolePage: {type: object, required: [status], properties: {status: &mark {enum: [new, confirmed, fixed, dismissed]}, offset: *whole}}
    ConsoleMark: {type: object, required: [id, status, remark], properties: {id: *whole, status: *mark, remark: *line}}
    ConsoleNote: {type: object, required: [question, source, text], properties: {question: *line, source: *line, text: {type: string, maxLength: 1000}}}

    Error:
      type: object
      required: [status, error]
      properties:
        status: {const: error}
        error: {type: string, description: "The cause, in plain text."}
    Secret: {type: string, pattern: "^[A-Za-z0-9_-]{32,128}$"}
    Thumb: {enum: [up, down, null]}
    Grade: {enum: [A, B, C, null], description: The SORT grade.}
    Effect: {enum: [benefit, no_benefit, harm, uncertain, null]}

    Question:
      type: object
      required: [question]
      examples: [{question: "Does aspirin prevent pre-eclampsia?", role: clinician}]
      properties:
        id: {type: [string, number, "null"], description: Echoed back.}
        question: {type: string}
        role: {type: [string, "null"], default: consumer, description: A name from /api/roles.}
        patient: {type: [string, "null"], description: A description of the patient.}
        documents:
          type: [array, "null"]
          maxItems: 200
          description: When given, the answer rests on these records alone.
          items: {$ref: "#/components/schemas/Record"}
    Record:
      type: object
      properties:
        abstract: {type: [string, array, "null"], description: "Text, or a list of {label, text}."}
        title: {type: [string, "null"]}
        pmid: {type: [string, integer, "null"]}
        doi: {type: [string, "null"]}
        url: {type: [string, "null"]}
        year: {type: [integer, string, "null"]}
    Message:
      type: object
      required: [message]
      properties:
        message: {type: string, description: "The user's words, or a button's payload."}
        role: {type: [string, "null"], description: Used until the user chooses one.}
        user: {$ref: "#/components/schemas/Secret", description: The anonymous id that preferences last under.}
        id: {type: string, maxLength: 128, description: "Sent again within two minutes, the latest message and id get the same reply."}
    RasaMessage:
      type: object
      required: [message]
      properties:
        sender:
          type: [string, integer, "null"]
          default: default
          description: Under 32 characters it could be guessed, so it keeps a role and a topic but no history or patient.
        message: {type: string}
        metadata: {type: [object, "null"], description: "`role` here is used until the user chooses one."}
    Vote:
      type: object
      required: [user, answer_id, thumb]
      properties:
        user: {$ref: "#/components/schemas/Secret"}
        answer_id: {type: string, pattern: "^[0-9a-f]{32}$", maxLength: 32}
        thumb: {$ref: "#/components/schemas/Thumb"}
        reason: {$ref: "#/components/schemas/Reason"}
        source: {type: [string, "null"], maxLength: 2100, pattern: "^[^\\ud800-\\udfff]*$", description: The `key` of one of the answer's sources.}
    Reason:
      enum: [too_technical, too_simple, too_long, too_short, too_many_numbers, too_few_numbers, not_my_question, looks_wrong, null]
    User:
      type: object
      required: [user]
      properties:
        user: {$ref: "#/components/schemas/Secret"}
    Preferences:
      allOf: [{$ref: "#/components/schemas/User"}]
      properties:
        set: {type: object, description: "`length`, `level` and `numbers` as -1, 0 or 1, and `slots` as a list. Null unsets one."}
    ShareDraft:
      type: object
      required: [answer_id]
      properties:
        answer_id: {type: string}
        reason: {$ref: "#/components/schemas/Reason"}
        comment: {type: [string, "null"], maxLength: 2000}
    Share:
      allOf: [{$ref: "#/components/schemas/ShareDraft"}, {$ref: "#/components/schemas/User"}]
      required: [seal]
      properties:
        seal: {type: string, description: From the preview.}

    HeldPatient:
      type: object
      required: [patient]
      properties:
        patient: {type: [string, "null"], description: "What was understood, in plain text."}
    Buttons:
      type: array
      items:
        type: object
        required: [title, payload]
        properties: {title: {type: string}, payload: {type: string, description: The message that presses it.}}
    Card:
      type: object
      required: [text, prose, buttons, answer]
      properties:
        text: {type: string, description: "The whole reply, in Markdown."}
        prose: {type: array, description: "What is said beside the answer, as strings and {tag, href, children}."}
        buttons: {$ref: "#/components/schemas/Buttons"}
        answer:
          description: Also has `reader`; `reviews`, those of its `notes` that reviewers wrote; `warning`, the one that is shown beside the verdict; and `articles`, which gives each source's sections, RIS and BibTeX by its key.
          oneOf: [{type: "null"}, {$ref: "#/components/schemas/Answer"}]

    Answer:
      type: object
      required: [answer_id, status, urgent, text, summary, headline, effect, direction, verdict, grade, findings, sources]
      properties:
        id: {type: [string, number, "null"]}
        answer_id: {type: string, description: What a vote names.}
        status: {enum: [answered, no_evidence, off_topic, unclear, urgent, error]}
        urgent: {type: boolean, description: "An emergency or a crisis: `text` opens with what to do."}
        role: {type: string}
        text: {type: string, description: "The whole reply, in Markdown."}
        summary: {type: string, description: "The opening prose, in plain text."}
        headline:
          type: string
          description: "`summary` less the grades and statements that `parts` repeat. Show it above them. It can be empty."
        effect: {$ref: "#/components/schemas/Effect"}
        direction: {enum: [higher, lower, same, uncertain, null]}
        verdict: {enum: ["yes", "no", maybe, null]}
        grade: {$ref: "#/components/schemas/Grade"}
        parts:
          type: array
          items:
            type: object
            properties:
              heading: {type: string}
              label: {type: string, description: The grade in the role's words.}
              effect: {$ref: "#/components/schemas/Effect"}
              grade: {$ref: "#/components/schemas/Grade"}
              reason: {type: string}
              findings: {type: array, items: {type: integer}, description: Places in `findings`.}
        headings: {type: object, additionalProperties: {type: string}, description: The role's heading for each `purpose` of a finding.}
        findings: {type: array, items: {$ref: "#/components/schemas/Finding"}}
        sources: {type: array, items: {$ref: "#/components/schemas/Source"}, description: Best first.}
        related: {type: array, items: {$ref: "#/components/schemas/Source"}, description: "Near the question, and no answer to it."}
        set_aside:
          type: array
          description: Findings that do not fit the patient.
          items:
            type: object
            properties:
              source: {$ref: "#/components/schemas/Source"}
              reason: {type: string, description: 'Whom it was studied in, such as "studied in children".'}
              statement: {type: string, description: What the study concluded.}
              quote: {type: string, description: The sentence behind `statement`.}
              harms:
                type: array
                description: Harms that the study found. Always show them, with `reason`.
                items:
                  type: object
                  required: [statement, quote]
                  properties: {statement: {type: string}, quote: {type: string}}
        notes: {type: array, items: {type: string}, description: "Reviewers' notes, how words were read, who can decide, and how current the sources are."}
        choices: {type: array, items: {type: string}, description: Questions that an unclear one may have meant.}
        topic:
          type: object
          description: The question's kind and its vocabulary concepts.
          properties:
            kind: {enum: [treatment, prevention, harm, diagnosis, cause, prognosis, overview]}
            interventions: {type: array, items: {type: string}}
            problems: {type: array, items: {type: string}}
            populations: {type: array, items: {type: string}}
    Finding:
      type: object
      required: [statement, grade, reason, citations, computed]
      properties:
        statement: {type: string, description: Plain text.}
        purpose: {enum: [evidence, harm, disagreement, background]}
        context: {type: string, description: "The design and population, where they are not those of the part's main study."}
        grade: {$ref: "#/components/schemas/Grade"}
        reason: {type: string}
        effect: {$ref: "#/components/schemas/Effect"}
        outcome: {type: string}
        estimate:
          type: [object, "null"]
          properties:
            measure: {type: string}
            value: {type: number}
            low: {type: [number, "null"]}
            high: {type: [number, "null"]}
        risk:
          type: [object, "null"]
          description: How many in every `per` people had the outcome.
          properties: {without: {type: number}, treated: {type: number}, per: {type: integer}}
        citations:
          type: array
          items:
            type: object
            required: [source, quote, start, end]
            properties:
              source: {type: integer, description: A place in `sources`.}
              quote: {type: string, description: Exactly as it stands in the record.}
              start: {type: integer, description: "In code points, into the record's sections joined by newlines."}
              end: {type: integer}
        computed: {type: array, items: {type: string}, description: Numbers that the sources do not state in digits.}
    Source:
      type: object
      required: [pmid, doi, url, title, year, design]
      properties:
        key: {type: string}
        label: {type: string, description: "The title, or for a record without one its aim."}
        link: {type: [string, "null"]}
        pmid: {type: [string, "null"]}
        doi: {type: [string, "null"]}
        url: {type: [string, "null"]}
        title: {type: [string, "null"]}
        journal: {type: [string, "null"]}
        year: {type: [integer, "null"]}
        design: {type: [string, "null"]}
        digest: {type: boolean, description: A model-written digest stands in for the abstract.}
