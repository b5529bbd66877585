// The bar, and the view that the address names.

import { fill, h, icon } from "./dom.js";
import { gridView } from "./grid.js";
import { pageView } from "./page.js";
import { planView } from "./plan.js";
import { progressView } from "./progress.js";
import { needsConfirming, project, run, watch } from "./project.js";
import { language, switchLanguage, t } from "./words.js";

const VIEWS = { plan: planView, pages: gridView, page: pageView, progress: progressView };
const [bar, main, offline] = ["bar", "view", "offline"].map((id) => document.getElementById(id));
const [brand, tabs, status, actions] = ["div.brand", "nav.tabs", "div.status", "div.actions"].map((name) => h(name));
const menu = h("div.menu", { id: "downloads", popover: "auto" });
let shown = null;

// An address that was cut short names no page.
function decoded(id) {
  try {
    return decodeURIComponent(id);
  } catch {
    return id;
  }
}

function route() {
  const [tab, id] = location.hash.slice(1).split("/");
  if (["plan", "pages", "progress"].includes(tab)) return { tab, id: id && decoded(id) };
  const start = needsConfirming() ? "plan" : project.outline.pages.length ? "pages" : "progress";
  history.replaceState(null, "", `#${start}`);
  return { tab: start };
}

function render() {
  offline.hidden = !project.trouble;
  offline.textContent = project.trouble;
  if (!project.outline) return;
  const { tab, id } = route();
  const name = tab === "pages" && id ? "page" : tab;
  renderBar(tab);
  if (shown?.name !== name || shown.language !== language()) {
    const from = shown?.id;
    shown = { name, language: language(), view: VIEWS[name](from) };
    main.replaceChildren(shown.view.node);
    main.scrollTop = 0;
  }
  shown.id = id;
  shown.view.update(id);
}

function renderBar(tab) {
  const { title, imported } = project.outline;
  const state = project.run.running ? "running" : (project.progress?.report.state ?? "checking");
  const unconfirmed = needsConfirming();
  document.title = `${title} – Deckwright`;
  document.documentElement.lang = language();
  fill(brand, title, () => [h("img", { src: "static/mark.svg", alt: "Deckwright" }), h("h1", { title }, title)]);
  fill(tabs, [language(), tab, imported], () =>
    [...(imported ? [] : ["plan"]), "pages", "progress"].map((name) =>
      h("a", { href: `#${name}`, "aria-current": name === tab && "page", "data-key": name }, t(`tab.${name}`)),
    ),
  );
  fill(status, [language(), state], () => h(`a.pill.${state}`, { href: "#progress" }, t(`state.${state}`)));
  fill(actions, [language(), state === "running", state === "finished", unconfirmed, tab === "plan"], () =>
    buttons(state, unconfirmed, tab),
  );
  fill(menu, language(), () => [menuItem("export", ".pptx"), menuItem("export-pdf", ".pdf"), menuItem("export-partial", ".pptx")]);
  menu.lastChild.hidden = state === "finished";
}

function menuItem(name, suffix) {
  const onclick = () => (menu.hidePopover(), run(name, suffix));
  return h("button", { onclick }, t(name), h("small", {}, t(`${name}.about`)));
}

function buttons(state, unconfirmed, tab) {
  const disabled = state === "running";
  const onclick = () => (switchLanguage(), render());
  const other = h("button.quiet", { onclick, "data-key": "language" }, t("otherLanguage"));
  if (unconfirmed) return [other, tab !== "plan" && h("a.button.primary", { href: "#plan" }, t("reviewPlan"))];
  const opener = { popovertarget: "downloads", disabled, "data-key": "download" };
  const carryOn = { onclick: () => run("continue"), disabled, "data-key": "continue" };
  return [
    other,
    h(state === "finished" ? "button.primary" : "button", opener, icon("download"), h("span", {}, t("download"))),
    state !== "finished" && h("button.primary", carryOn, icon("play"), h("span", {}, t("continue"))),
  ];
}

addEventListener("hashchange", render);
addEventListener("keydown", (event) => {
  const busy = event.target.closest("input, textarea, dialog") || document.querySelector(":popover-open");
  if (busy || event.ctrlKey || event.metaKey || event.altKey) return;
  const act = shown?.view.keys?.[event.key];
  if (act && act(event) !== false) event.preventDefault();
});
bar.append(brand, tabs, h("div.end", {}, status, actions, menu));
watch(render);
