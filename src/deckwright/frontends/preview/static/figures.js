// The figures of a page or of a selection: how each was checked, and the cell or sentence that it came from.

import { h } from "./dom.js";
import { passage } from "./passage.js";
import { t } from "./words.js";

const STATUSES = ["unverified", "accepted", "own", "derived", "matched", "copied"];
const MOST_OPEN = 3;

const badge = (status, words) => h("span.checked", { "data-status": status, title: t(`figureMeans.${status}`) }, words);

// Those that were checked least come first.
export function figureList(figures, isOpen = figures.length <= MOST_OPEN) {
  const ordered = STATUSES.flatMap((status) => figures.filter((each) => each.status === status));
  return ordered.map(({ text, statement, status, passages }) => {
    const head = h("summary", {}, h("b", {}, text), h("span.muted", { dir: "auto", title: statement }, statement), badge(status, t(`figure.${status}`)));
    const behind = [h("small", {}, t(`figureMeans.${status}`)), ...passages.map((each) => passage(each, text))];
    const node = h("details.trace", {}, head, h("div.passages", {}, behind));
    node.open = isOpen;
    return node;
  });
}

export function figureCounts(figures) {
  const counts = STATUSES.map((status) => [status, figures.filter((each) => each.status === status).length]);
  const badges = counts.filter(([, count]) => count).map(([status, count]) => badge(status, `${t(`figure.${status}`)} ${count}`));
  return h("details.traces", {}, h("summary", {}, h("b", {}, t("figures")), badges), figureList(figures, false));
}
