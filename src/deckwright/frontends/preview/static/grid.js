// Every page at a glance.

import { empty, fill, h, rows } from "./dom.js";
import { linkTo, project } from "./project.js";
import { badges, thumbnail } from "./thumbnail.js";
import { t } from "./words.js";

export function card(page) {
  const [picture, marks, number, title] = [thumbnail(), badges(), h("b"), h("span.title")];
  const caption = h("span.caption", {}, number, title, marks.node);
  const node = h("a.card", { href: linkTo(page), "data-page": page.id }, picture.node, caption);
  function update(page) {
    picture.update(page);
    marks.update(page);
    number.textContent = page.number;
    title.textContent = node.title = page.title;
  }
  return { node, update };
}

// `from` is the page that the person has just left.
export function gridView(from) {
  const [heading, grid] = [h("div"), h("div.grid")];
  const show = rows(grid, card);

  function update() {
    const { pages } = project.outline;
    const counts = { n: pages.filter((page) => page.digest).length, of: pages.length };
    fill(heading, counts, () =>
      pages.length
        ? h("div.heading", {}, h("h2", {}, t("tab.pages")), h("p", {}, t("drawnCount", counts)), h("p.keys", {}, t("gridKeys")))
        : empty(t("noPages"), t("noPages.about")),
    );
    show(pages);
    [...grid.children].find((each) => each.dataset.page === from)?.focus();
    from = null;
  }

  function move(step) {
    const cards = [...grid.children];
    const at = cards.indexOf(document.activeElement);
    cards[at < 0 ? 0 : at + step]?.focus();
  }

  const columns = () => getComputedStyle(grid).gridTemplateColumns.split(" ").length;
  const keys = {
    ArrowLeft: () => move(-1),
    ArrowRight: () => move(1),
    ArrowUp: () => move(-columns()),
    ArrowDown: () => move(columns()),
    Home: () => grid.firstChild?.focus(),
    End: () => grid.lastChild?.focus(),
  };
  return { node: h("div.sheet.wide", {}, heading, grid), update, keys };
}
