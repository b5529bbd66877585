// The plan: its pages in order, its theme, and confirming it.

import { ask, empty, field, fill, h, icon, iconButton, rows } from "./dom.js";
import { findingRow } from "./findings.js";
import { gist, passage } from "./passage.js";
import { address, attempt, change, get, needsConfirming, project, run } from "./project.js";
import { aspect, thumbnail } from "./thumbnail.js";
import { language, t } from "./words.js";

const PLAN_FILE = "design_spec.md";
const LINES = { title: 1, "core message": 1, layout: 1, kicker: 1, subtitle: 1, content: 7, evidence: 2, notes: 2 };

const plan = () => project.outline.plan;
// The plan cannot be confirmed until these are corrected or accepted.
const undecided = () => project.progress?.report.findings.filter((each) => each.file === PLAN_FILE && each.id && !each.accepted) ?? [];
const layoutName = (layout) => plan().layouts[layout]?.[language()] ?? layout;

export function planView() {
  const [heading, design, list, foot] = [h("div"), h("div"), h("ol.blocks"), h("div.foot")];
  const [decision, themes] = [h("section.panel.decision"), h("section.panel.look")];
  const body = h("div.plan", {}, h("aside", {}, decision, themes), h("div", {}, design, list, foot));
  const show = rows(list, blockRow);
  let [cited, asked] = [new Map(), null];

  // Large sources take a while to index, so the citations follow the outline.
  async function loadCitations(digest) {
    const all = await get("citations").catch(() => []);
    if (digest !== asked) return;
    cited = new Map(all.map((each) => [each.page, each]));
    update();
  }

  function update() {
    const { blocks, digest, stamp, theme, confirmed } = plan() ?? {};
    body.hidden = !blocks;
    fill(heading, digest, () => (blocks ? summary() : empty(t("noPlan"), t("noPlan.about"))));
    if (!blocks) return;
    if (digest !== asked) loadCitations((asked = digest));
    show(blocks.map((block) => ({ ...block, citations: cited.get(block.id) })));
    fill(decision, [digest, confirmed, project.run.running, undecided()], confirmation);
    fill(design, [stamp, theme], specimen);
    fill(themes, [stamp, theme], gallery);
    fill(foot, digest, footer);
  }

  return { node: h("div.sheet", {}, heading, body), update };
}

function summary() {
  const { blocks, facts } = plan();
  const about = [t("pageCount", { n: blocks.length }), facts.sources, facts.driver && t("writtenBy", { driver: facts.driver })];
  return h("div.heading", {}, h("h2", {}, t("outline")), h("p", {}, about.filter(Boolean).join(" · ")));
}

function confirmation() {
  const { digest, confirmed, problems, changed } = plan();
  if (problems.length) return [h("h3", {}, t("planFaulty")), h("ul.findings", {}, problems.map((each) => findingRow(each)))];
  if (undecided().length) return [h("h3", {}, t("state.waiting")), h("ul.findings", {}, undecided().map((each) => findingRow(each)))];
  if (!needsConfirming()) {
    return [h("h3.clean", {}, icon("check"), t(confirmed ? "confirmed" : "quick")), h("p.muted", {}, t("confirmed.about"))];
  }
  const disabled = project.run.running;
  const confirm = () => attempt(change("confirm", digest));
  async function confirmAndDraw() {
    if (!(await confirm())) return;
    location.hash = "#pages";
    run("continue");
  }
  return [
    h("h3", {}, t(changed ? "planChanged" : "confirm.title")),
    h("p.muted", {}, t("confirm.about")),
    h(
      "div.buttons",
      {},
      h("button.primary", { onclick: confirmAndDraw, disabled }, icon("check"), t("confirmAndDraw")),
      h("button", { onclick: confirm, disabled }, t("confirmOnly")),
    ),
  ];
}

function specimen() {
  const { design, stamp, problems } = plan();
  if (!design || problems.length) return null;
  const source = address("specimen", { stamp });
  return h(
    "details.panel.specimen",
    { open: needsConfirming() },
    h("summary", {}, h("b", {}, t("design")), " ", h("span", { dir: "auto" }, design)),
    h("a", { href: source, target: "_blank" }, h("img", { src: source, alt: t("design.alt"), loading: "lazy" })),
    h("p.muted", {}, t("design.about")),
  );
}

function gallery() {
  const { themes, theme, stamp, problems } = plan();
  if (problems.length) return null;
  const choose = (name) => attempt(change("theme", plan().digest, { theme: name }));
  const sample = (name) =>
    h(
      "button.theme",
      { "aria-pressed": String(name === theme), "data-key": name, onclick: () => choose(name) },
      h("img", { src: address("theme", { name, stamp }), alt: "", style: { aspectRatio: aspect() } }),
      h("span", {}, name === theme && icon("check"), name === "own" ? t("ownDesign") : name),
    );
  const value = /^#[0-9a-f]{6}$/.test(theme) ? theme : "#2c4fd6";
  const color = h("input", { type: "color", value, "data-key": "brand", onchange: () => choose(color.value) });
  const brand = h("label.theme.own", {}, h("div", { style: { aspectRatio: aspect() } }, color), h("span", {}, t("brandColor")));
  return [h("h3", {}, t("theme")), h("div.themes", {}, themes.map(sample), themes.length > 1 && brand)];
}

function footer() {
  const { left_out: leftOut, text } = plan();
  return [
    h("button.add", { onclick: () => edit(null, null), "data-key": "add" }, icon("plus"), t("addPage")),
    leftOut.length && h("section.panel", {}, h("h3", {}, t("leftOut")), h("ul.bullets", {}, leftOut.map((each) => h("li", {}, each)))),
    h("details.panel", {}, h("summary", {}, t("wholePlan")), h("pre", { tabindex: 0 }, text)),
  ];
}

let dragged = null;

function blockRow({ id }) {
  const [picture, number, words, tools] = [thumbnail(), h("b.number"), h("div.words"), h("div.tools")];
  const evidence = h("details.evidence");
  const node = h("li.block", { draggable: "true", "data-page": id }, number, picture.node, h("div.body", {}, words, evidence), tools);
  const block = () => plan().blocks.find((each) => each.id === id);
  const move = (page, to, shown = plan().digest) => attempt(change("move-block", shown, { page, number: to }));

  node.ondragstart = () => (dragged = { id, number: block().number, shown: plan().digest });
  node.ondragend = () => (dragged = null);
  node.ondragleave = () => delete node.dataset.drop;
  node.ondragover = (event) => {
    if (!dragged || dragged.id === id) return;
    event.preventDefault();
    node.dataset.drop = dragged.number < block().number ? "after" : "before";
  };
  node.ondrop = () => (node.ondragleave(), move(dragged.id, block().number, dragged.shown));
  words.ondblclick = () => edit(block());

  function update({ number: place, title, fields, citations }) {
    const page = project.outline.pages[place - 1];
    const [changed, last] = [plan().changed?.includes(id), place === plan().blocks.length];
    picture.node.hidden = !page?.digest;
    if (page) picture.update(page);
    number.textContent = place;
    fill(words, [title, fields, changed], () => [
      h("h3", { dir: "auto" }, title, fields.layout && h("span.chip", {}, layoutName(fields.layout)), changed && h("span.chip.changed", {}, t("changed"))),
      fields["core message"] && h("p.message", { dir: "auto" }, gist(fields["core message"])),
      h("p.muted", { dir: "auto" }, gist(`${fields.subtitle ?? ""}\n${fields.content ?? ""}`)),
    ]);
    evidence.hidden = !citations?.passages.length;
    fill(evidence, citations, () => !evidence.hidden && cites(citations));
    fill(tools, [place === 1, last], () => [
      iconButton("edit", t("editPage"), () => edit(block())),
      iconButton("up", t("moveUp"), () => move(id, block().number - 1), { disabled: place === 1 }),
      iconButton("down", t("moveDown"), () => move(id, block().number + 1), { disabled: last }),
      iconButton("plus", t("addAfter"), () => edit(null, id)),
      iconButton("trash", t("dropPage"), () => drop(block())),
    ]);
  }
  return { node, update };
}

function cites({ total, passages }) {
  const sources = [...new Set(passages.map((each) => each.source).filter(Boolean))].join(", ");
  return [
    h("summary", {}, h("b", {}, t("passageCount", { n: total })), sources),
    h("div.passages", {}, passages.map((each) => passage(each)), total > passages.length && "…"),
  ];
}

// With no block, a page is added after the one with this id.
function edit(block, after) {
  const [shown, values] = [plan().digest, { ...block?.fields, title: block?.title }];
  const control = ([name, lines]) => {
    const common = { name, value: values[name] ?? "", required: name === "title", dir: "auto", autocomplete: "off" };
    const tall = lines > 1 || common.value.includes("\n");
    const input = tall ? h("textarea", { ...common, rows: lines }) : h("input", { ...common, list: name === "layout" && "layouts" });
    return field(t(`field.${name}`), input);
  };
  const layouts = h("datalist", { id: "layouts" }, Object.keys(plan().layouts).map((name) => h("option", { value: name }, layoutName(name))));
  function submit(typed) {
    const fields = Object.fromEntries(Object.entries(typed).filter(([name, value]) => value !== (values[name] ?? "")));
    if (!Object.keys(fields).length) return;
    return block ? change("edit-block", shown, { page: block.id, fields }) : change("add-block", shown, { after, fields });
  }
  const body = h("div.fields", {}, Object.entries(LINES).map(control), layouts);
  ask({ title: t(block ? "editPage" : "addPage"), body, action: t("save"), cancel: t("cancel"), submit });
}

function drop(block) {
  const shown = plan().digest;
  ask({
    title: t("drop.title", { title: block.title }),
    body: h("p.muted", {}, t("drop.about")),
    action: t("dropPage"),
    cancel: t("cancel"),
    danger: true,
    submit: () => change("drop-block", shown, { page: block.id }),
  });
}
