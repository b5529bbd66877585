// A finding, and what a person can do about it: accept it, call its figure their own, or take that back.

import { ask, field, h, icon } from "./dom.js";
import { attempt, change, kindOf, project } from "./project.js";
import { t } from "./words.js";

export function findingRow(finding, ...more) {
  const kind = kindOf(finding);
  const waiver = project.progress?.waivers.find((each) => each.id === finding.waiver);
  const label = finding.own ? t("severity.own") : `${t(`severity.${kind}`)} · ${finding.code}`;
  const foot = finding.question
    ? h("div.between.answer", {}, yesButton(finding), more)
    : h("div.between", {}, h("small", {}, label), h("span.controls", {}, more, control(finding)));
  const said = [h("p", { dir: "auto" }, wordsOf(finding)), remark(finding, waiver)];
  return h(`li.${kind}`, {}, h("b.dot", {}, finding.mark || icon(kind === "accepted" ? "check" : "alert")), h("div", {}, said, foot));
}

function wordsOf({ question, own, about, message }) {
  if (!question && !own) return message;
  const [figure, ...statement] = about.split("\n");
  return t(own ? "own.said" : "own.question", { figure, statement: statement.join(" ") });
}

function remark({ own, hint }, waiver) {
  const words = waiver ? `${t("reason")}: ${waiver.reason}` : hint;
  return !own && words && h("p.muted", { dir: "auto" }, words);
}

// A finding's id changes with its statement, so it stands for what the person saw.
function control(finding) {
  const withdraw = () => attempt(change("withdraw", finding.waiver));
  if (finding.waiver) return h("button.link", { onclick: withdraw }, t("withdraw"));
  return finding.id && !finding.accepted && h("button.link", { onclick: () => accept(finding) }, t("accept"));
}

function yesButton({ id }) {
  async function onclick({ currentTarget: button }) {
    button.disabled = true;
    button.disabled = await attempt(change("own", id));
  }
  return h("button.primary", { onclick }, icon("check"), t("own.yes"));
}

function accept({ id, message }) {
  ask({
    title: t("accept.title"),
    body: [
      h("p", {}, message),
      field(t("reason"), h("input", { name: "reason", required: true, autocomplete: "off" })),
      h("p.muted", {}, t("accept.about")),
    ],
    action: t("accept"),
    cancel: t("cancel"),
    submit: ({ reason }) => change("accept", id, { reason }),
  });
}
