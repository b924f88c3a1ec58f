// Thumbs, on an answer or a source. Pressing the same one again takes the vote back.
import { call } from "./api.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { shareForm } from "./share.js";
import { save, state } from "./store.js";
import { userId } from "./user.js";

const cast = (vote) => call("POST", "votes", { user: userId(), ...vote });

export function showVotes() {
  for (const button of document.querySelectorAll("[data-vote]")) {
    button.setAttribute("aria-pressed", state.votes[button.dataset.vote] === button.dataset.thumb);
  }
}

/** `target` is the answer's id, with a source's key if the vote is on that. */
function thumbs(target, name, labels, after) {
  const key = Object.values(target).join(" ");
  const status = h("span", { class: "small", role: "status" });
  const vote = async (pressed) => {
    try {
      const reply = await cast({ ...target, thumb: state.votes[key] === pressed ? null : pressed });
      state.votes[key] = reply.thumb;
      save();
      showVotes();
      status.textContent = reply.thumb ? "Thank you." : "Vote removed.";
      after?.(reply);
    } catch (failure) {
      status.textContent = `Not saved. ${failure.message}`;
    }
  };
  const buttons = Object.entries(labels).map(([thumb, label]) => {
    const names = { "data-vote": key, "data-thumb": thumb, "aria-label": label, title: label };
    const pressed = String(state.votes[key] === thumb);
    return h("button", { class: "tool", ...names, "aria-pressed": pressed, onclick: () => vote(thumb) }, icon(thumb));
  });
  return h("div", { class: "votes", role: "group", "aria-label": name }, buttons, status);
}

export function voteButtons({ answer_id }) {
  const panel = h("div", { class: "complaint", hidden: true });
  const after = ({ reasons }) => {
    panel.hidden = !reasons;
    fill(panel, reasons && complaint(answer_id, reasons));
    panel.querySelector(".reasons")?.scrollIntoView({ block: "nearest" });
  };
  return [thumbs({ answer_id }, "Rate this answer", { up: "Helpful", down: "Not helpful" }, after), panel];
}

export const sourceVoteButtons = ({ answer_id }, { key }) =>
  thumbs({ answer_id, source: key }, "Rate this source", { up: "Useful source", down: "Poor source" });

function complaint(answer_id, reasons) {
  const offer = h("p", { role: "status" });
  const share = shareForm(answer_id);
  const choose = async (reason, pressed) => {
    try {
      const { better } = await cast({ answer_id, thumb: "down", reason });
      for (const chip of chips) chip.setAttribute("aria-pressed", chip === pressed);
      share.setReason(reason);
      fill(offer, better ? h("button", { class: "chip primary", "data-payload": better.payload }, better.title) : "Noted.");
    } catch (failure) {
      fill(offer, `Not saved. ${failure.message}`);
    }
  };
  const chips = Object.entries(reasons).map(([reason, title]) =>
    h("button", { class: "chip", "aria-pressed": "false", onclick: ({ target }) => choose(reason, target) }, title),
  );
  const group = h("div", { class: "reasons", role: "group", "aria-label": "What was wrong?" }, chips);
  return [h("h3", {}, "What was wrong?"), group, offer, share.element];
}
