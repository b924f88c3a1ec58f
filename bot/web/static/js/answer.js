// An answer: the verdict and grade first. Harms and disagreements are never folded away.
import { fold, h, sentence, unseen } from "./dom.js";
import { exportButtons } from "./export.js";
import { icon } from "./icons.js";
import { pictures } from "./pictures.js";
import { citationMarks, quoteButton, sourceItem } from "./sources.js";
import { voteButtons } from "./votes.js";

const WARNINGS = { disagreement: "split", harm: "alert" };
const LONG_SUMMARY = 160; // characters; past this it is set as a paragraph, not as a headline

const plural = (count, word) => `${count} ${word}${count === 1 ? "" : "s"}`;

export function drawAnswer(answer, { unfolded }) {
  if (answer.urgent) return emergency(answer);
  const evidence = answer.status === "answered" || answer.status === "no_evidence";
  if (!evidence) return h("div", { class: "prose" }, paragraphs(answer.summary), notes(answer));
  const single = answer.parts.length === 1;
  const card = h(
    "article",
    { class: "answer", "data-status": answer.status },
    h(
      "header",
      {},
      headline(answer),
      single && grade(answer.parts[0], withReason(answer)),
    ),
    answer.warning && boxed(answer.warning, "alert"),
    answer.reviews?.map((text) => boxed(text, "person")),
    answer.parts.map((part) => drawPart(part, answer, single)),
    harmsElsewhere(answer),
    setAside(answer),
    sourceList("Sources", answer.sources, answer),
    sourceList("Related, but not an answer to your question", answer.related, answer),
    notes(answer),
  );
  card.append(actions(answer, card));
  if (unfolded) for (const details of card.querySelectorAll(".part details")) details.open = true;
  return card;
}

/** Without a headline the findings speak for themselves, and only a screen reader needs the heading. */
function headline({ headline: text }) {
  if (!text) return h("h2", { class: "unseen" }, "What the studies found");
  return h("h2", { class: text.length > LONG_SUMMARY ? "verdict long" : "verdict" }, text);
}

const boxed = (text, sign) => h("p", { class: "review", role: "note" }, icon(sign), h("span", {}, text));

const paragraphs = (text) => text.split("\n").filter(Boolean).map((line) => h("p", {}, line));

function emergency(answer) {
  const sentences = [...new Intl.Segmenter("en", { granularity: "sentence" }).segment(answer.summary)];
  const cut = sentences[2]?.index ?? answer.summary.length; // what to do comes first, and is set largest
  return h(
    "article",
    { class: "urgent", role: "alert" },
    h("h2", {}, icon("alert"), "Get help now"),
    h("p", {}, answer.summary.slice(0, cut)),
    paragraphs(answer.summary.slice(cut)),
    notes(answer),
  );
}

function notes(answer) {
  const others = answer.notes.filter((note) => note !== answer.warning && !answer.reviews?.includes(note));
  return others.length > 0 && h("p", { class: "notes" }, others.join(" "));
}

/** Students and clinicians see the reason beside a lone grade. Others can unfold it. */
const withReason = (answer) => answer.parts.length === 1 && answer.reader?.language !== "plain";

function grade(part, reasoned) {
  if (!part.grade) return null;
  const letter = h("span", { class: "grade", "data-grade": part.grade, "aria-hidden": "true" }, part.grade);
  const label = part.label.replace(` (${part.grade})`, "");
  const reason = reasoned && part.reason && h("span", { class: "reason" }, ` · ${sentence(part.reason)}`);
  const spoken = !label.includes(`Grade ${part.grade}`) && unseen(`Grade ${part.grade}: `);
  return h("p", { class: "grading" }, letter, h("span", {}, spoken, label, reason));
}

function drawPart(part, answer, single) {
  const findings = part.findings.map((place) => answer.findings[place]);
  const main = findings.filter((finding) => !(finding.purpose in WARNINGS));
  const first = part.grade ? (single ? 2 : 1) : main.length;
  const shown = main.filter((finding, place) => place < first || finding.effect === "harm");
  const more = main.filter((finding) => !shown.includes(finding));
  const drawn = pictures(findings, answer);
  return h(
    "section",
    { class: "part" },
    (!single || !part.grade) && h("header", {}, part.heading && h("h3", {}, part.heading), grade(part)),
    list(shown, answer),
    Object.keys(WARNINGS).map((purpose) => warning(purpose, findings, answer)),
    single && drawn,
    h(
      "div",
      { class: "folds" },
      more.length > 0 && fold(plural(more.length, "more finding"), list(more, answer)),
      !single && drawn.length > 0 && fold("In pictures", drawn),
      part.grade && part.reason && !withReason(answer) && fold(`Why grade ${part.grade}`, h("p", {}, sentence(part.reason))),
    ),
  );
}

function warning(purpose, findings, answer) {
  const found = findings.filter((finding) => finding.purpose === purpose);
  if (!found.length) return null;
  const heading = h("h3", {}, icon(WARNINGS[purpose]), answer.headings[purpose] ?? purpose);
  return h("div", { class: `warning ${purpose}` }, heading, list(found, answer));
}

function list(findings, answer) {
  const items = findings.map((finding) => {
    // The last word stays on a line with the first citation.
    const [, text, last] = finding.statement.match(/^(.*?)(\S{0,20})$/su);
    const [first, ...others] = citationMarks(finding, answer);
    const context = finding.context && h("span", { class: "context" }, ` (${finding.context})`);
    return h("li", {}, text, h("span", { class: "tail" }, last, first), others, context);
  });
  return items.length > 0 && h("ul", { class: "findings" }, items);
}

function harmsElsewhere(answer) {
  const items = answer.set_aside.flatMap(({ source, reason, harms }) =>
    harms.map(({ statement, quote }) =>
      h("li", {}, h("strong", {}, sentence(reason)), " ", statement, " ", quoteButton(source, answer, quote)),
    ),
  );
  const heading = h("h3", {}, icon("alert"), "Harms seen in other groups of people");
  return items.length > 0 && h("section", { class: "warning elsewhere" }, heading, h("ul", { class: "findings" }, items));
}

function setAside(answer) {
  const items = answer.set_aside.map(({ source, reason, statement, quote, harms }) => {
    const unsaid = !harms.some((harm) => harm.statement === statement) && statement;
    return sourceItem(source, answer, { quote, extra: [h("p", {}, h("strong", {}, sentence(reason)), " ", unsaid)] });
  });
  const title = `${plural(items.length, "finding")} set aside for this patient`;
  return items.length > 0 && h("section", { class: "aside" }, fold(title, h("ul", { class: "sources" }, items)));
}

function sourceList(title, sources, answer) {
  const items = sources.map((source) => sourceItem(source, answer));
  return items.length > 0 && h("section", { class: "listed" }, h("h3", {}, title), h("ul", { class: "sources" }, items));
}

function actions(answer, card) {
  const cited = answer.sources.map((source) => answer.articles[source.key]);
  const exports = h("div", { class: "exports", hidden: true }, exportButtons("answer", answer.text, cited, () => card));
  const toggle = ({ currentTarget }) => {
    exports.hidden = !exports.hidden;
    currentTarget.setAttribute("aria-expanded", !exports.hidden);
  };
  const change = { class: "tool reader", "data-payload": "/inform_role", "data-shown": "Change role" };
  return h(
    "footer",
    {},
    voteButtons(answer),
    h("button", { class: "tool", "aria-expanded": "false", onclick: toggle }, icon("export"), "Export"),
    answer.reader && h("button", change, unseen("Change role. Now: "), answer.reader.title),
    exports,
  );
}
