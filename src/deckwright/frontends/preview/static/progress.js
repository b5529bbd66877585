// Where the project stands: its stages, what blocks it, and what it has cost.

import { fill, h, icon } from "./dom.js";
import { findingRow } from "./findings.js";
import { faultsIn, kindOf, linkTo, project } from "./project.js";
import { t } from "./words.js";

const MOST_FINDINGS = 50;

export function progressView() {
  const [now, figures, stages, findings] = ["section.panel.now", "div.figures", "section.panel", "section.panel"].map((name) => h(name));
  const node = h("div.sheet.progress", {}, now, figures, h("div.columns", {}, stages, findings));

  function update() {
    const { report } = project.progress ?? {};
    fill(now, [report, project.run], () => (report ? outcome(report) : h("h2", {}, t("state.checking"))));
    if (!report) return;
    fill(figures, project.progress, () => tallies(project.progress));
    fill(stages, report.stages, () => [h("h3", {}, t("stages")), h("ol.stages", {}, report.stages.map(stageRow))]);
    const others = faultsIn(report).filter((each) => each !== questionIn(report));
    fill(findings, [others, project.progress.waivers], () => findingList([...others, ...keptFiles(project.progress)]));
  }
  return { node, update };
}

// The one that the run has stopped on.
const questionIn = ({ findings, next }) => findings.find((each) => each.question && next?.includes(each.id));

function outcome(report) {
  const { state, message, next, stop } = report;
  const { running, message: lastRun, state: ended } = project.run;
  if (running) return [h("h2", {}, t("state.running")), h("p", {}, lastRun)];
  const asking = questionIn(report);
  if (asking) return [h("h2", {}, t("state.waiting")), h("ul.findings", {}, placedRow(asking))];
  // Some failures, such as a driver's, show only in the run that met them.
  const failed = ["blocked", "orders"].includes(ended) && state === "open" && lastRun !== message;
  return [
    h("h2", {}, t(`state.${state}`)),
    h("p.reason", {}, state === "finished" ? t("finished.about") : stop?.reason || message),
    failed && h("p.problem", {}, `${t("lastRun")} ${lastRun}`),
    next && h("p.command", {}, h("small", {}, t("inTerminal")), h("code", {}, next)),
  ];
}

const dollars = (amount) => `$${amount.toFixed(2)}`;

function tallies({ report, cost, budget }) {
  const count = (kind) => String(faultsIn(report).filter((each) => kindOf(each) === kind).length);
  const [passing, all] = [report.pages.filter((page) => page.passes).length, report.pages.length];
  const figure = (name, value, ...more) => h("div.panel", {}, h("small", {}, t(name)), h("b", {}, value), more);
  return [
    figure("passing", `${passing} / ${all}`, h("progress", { max: all || 1, value: passing, "aria-label": t("passing") })),
    figure("errors", count("error")),
    figure("warnings", count("warning")),
    figure("cost", dollars(cost), cost && h("small", {}, t("budget", { amount: dollars(budget) }))),
  ];
}

function stageRow({ name, title, why }, index, all) {
  const first = all.findIndex((stage) => stage.state !== "done");
  // A later stage with nothing to do has not been reached yet, whatever its gate says.
  const shown = first < 0 || index < first ? "done" : index === first ? "open" : "waiting";
  const words = h("div", {}, h("p", {}, t(`stage.${name}`, {}, title)), shown === "open" && why && h("p.muted", {}, why));
  const mark = h("b.dot", { role: "img", "aria-label": t(`stageState.${shown}`) }, shown === "done" && icon("check"));
  return h(`li.${shown}`, {}, mark, words);
}

// A stale hand edit that was kept has no finding any more, and its waiver can still be withdrawn.
function keptFiles({ report, waivers }) {
  const unlisted = waivers.filter(({ id, holds }) => holds && !report.findings.some((each) => each.waiver === id));
  return unlisted.map((each) => ({ ...each, accepted: true, waiver: each.id }));
}

function findingList(findings) {
  const heading = h("h3", {}, t("findings"));
  if (!findings.length) return [heading, h("p.clean", {}, icon("check"), t(questionIn(project.progress.report) ? "noOtherFindings" : "noFindings"))];
  const ordered = ["error", "accepted", "warning"].flatMap((kind) => findings.filter((each) => kindOf(each) === kind));
  const more = ordered.length > MOST_FINDINGS && h("p.muted", {}, t("more", { n: ordered.length - MOST_FINDINGS }));
  return [heading, h("ul.findings", {}, ordered.slice(0, MOST_FINDINGS).map(placedRow)), more];
}

function placedRow(finding) {
  const page = project.outline.pages.find((each) => each.file === finding.file);
  return findingRow(finding, page ? h("a", { href: linkTo(page) }, t("pageNumber", { n: page.number })) : h("small", {}, finding.file));
}
