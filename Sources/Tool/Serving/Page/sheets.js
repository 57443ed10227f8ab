// What slides over the Home Screen: the widget gallery, a widget's menu, and Edit Widget.

import { $, fill, h, link, send, state, subjectNamed } from "./link.js";
import { surface } from "./surface.js";

const sheet = $("#sheet");
const families = {
  systemSmall: "Small", systemMedium: "Medium", systemLarge: "Large", systemExtraLarge: "Extra large",
  accessoryCircular: "Lock Screen, circular", accessoryRectangular: "Lock Screen, rectangular", accessoryInline: "Lock Screen, inline",
};
let opener = null;

/** The sheet stays inside the phone, so it is not modal: the settings beside it go on working. */
function present(kind, label, ...content) {
  if (!sheet.open) opener = document.activeElement;
  Object.assign(sheet, { className: kind, ariaLabel: label });
  sheet.replaceChildren(...content.filter(Boolean));
  for (const screen of document.querySelectorAll("#phone > section")) screen.inert = true;
  sheet.show();
  (sheet.querySelector("[autofocus]") ?? sheet.querySelector("button"))?.focus({ preventScroll: true });
}

export function dismiss() {
  if (!sheet.open) return;
  if (sheet.className === "editor") send({ edit: {} });
  for (const screen of document.querySelectorAll("#phone > section")) screen.inert = false;
  sheet.close();
  (opener?.isConnected ? opener : $("#go-home")).focus({ preventScroll: true });
}
sheet.onkeydown = ({ key }) => key === "Escape" && dismiss();
$("#phone").addEventListener("pointerdown", ({ target }) => target.id === "phone" && dismiss());

const closing = (input) => () => { dismiss(); send(input); };
const closeButton = () => h("button", { className: "close", ariaLabel: "Close", onclick: dismiss }, "✕");

export function openGallery() {
  const widgets = state.subjects.filter(({ kind }) => kind === "widget");
  if (widgets.length === 1) return openWidget(widgets[0]);
  present("gallery", "Widget gallery", closeButton(), h("h2", {}, "Widgets"),
    ...widgets.map((widget, index) =>
      h("button", { className: "entry", autofocus: !index, onclick: () => openWidget(widget, openGallery) }, h("b", {}, widget.title), h("span", {}, widget.summary))));
}

function openWidget(widget, goBack) {
  send({ browse: { kind: widget.name } });
  const offered = Object.keys(families).filter((family) => widget.families.includes(family) && state.slots[family]);
  const pages = h("div", { className: "pages" }, ...offered.map((family) =>
    h("figure", { className: family }, surface(`gallery ${widget.name} ${family}`), h("figcaption", {}, families[family]))));
  let chosen = Math.max(0, offered.findIndex((family) => family.startsWith(state.place === "lock" ? "accessory" : "system")));
  const dots = offered.map((family, index) => h("button", { ariaLabel: families[family], onclick: () => turn(index) }));
  const mark = (index) => dots.forEach((dot, own) => (dot.ariaCurrent = own === (chosen = index)));
  const turn = (index, behavior = "smooth") => {
    mark(index);
    pages.scrollTo({ left: index * pages.clientWidth, behavior });
  };
  pages.onscrollend = () => mark(Math.round(pages.scrollLeft / pages.clientWidth));
  // A mouse swipes as a finger would.
  pages.onpointerdown = (down) => pages.addEventListener("pointerup", (up) => {
    const next = chosen + Math.sign(down.clientX - up.clientX);
    if (Math.abs(down.clientX - up.clientX) > 30 && offered[next]) turn(next);
  }, { once: true });
  present("gallery widget", widget.title,
    goBack && h("button", { className: "close previous", ariaLabel: "All widgets", onclick: goBack }, "‹"), closeButton(),
    h("h2", {}, widget.title), h("p", {}, widget.summary), pages, h("div", { className: "dots" }, ...dots),
    h("button", { className: "add", autofocus: true, disabled: !offered.length, onclick: () => closing({ add: { kind: widget.name, family: offered[chosen] } })() }, "Add Widget"));
  turn(chosen, "instant");
}

export function openMenu(tile, widget) {
  const isOnHome = (other) => other.family.startsWith("system");
  const peers = state.phone.tiles.filter((other) => isOnHome(other) === isOnHome(tile));
  const place = peers.findIndex(({ id }) => id === tile.id);
  const title = ({ kind }) => subjectNamed(kind)?.title ?? kind;
  const item = (words, onclick, className = "") => h("button", { className, onclick }, words);
  present("menu", `Options for ${title(widget)}`,
    subjectNamed(widget.kind)?.hasSettings && item("Edit Widget", () => openEditor(widget)),
    peers[place - 1] && item("Move Earlier", closing({ move: { tile: tile.id, to: peers[place - 1].id } })),
    peers[place + 1] && item("Move Later", closing({ move: { tile: tile.id, to: peers[place + 1].id } })),
    ...peers.filter((other) => isOnHome(tile) && other.id !== tile.id && other.family === tile.family).map((other) =>
      item(`Stack with ${other.widgets.map(title).join(", ")}`, closing({ stack: { tile: tile.id, on: other.id } }))),
    tile.widgets.length > 1 && item("Take Out of Stack", closing({ unstack: { widget: widget.id } })),
    item("Remove Widget", closing({ remove: { widget: widget.id } }), "destructive"),
    item("Cancel", dismiss));
}

function openEditor(widget) {
  const subject = subjectNamed(widget.kind);
  present("editor", `Edit ${subject.title}`, h("h2", {}, subject.title), h("p", {}, subject.summary),
    h("div", { className: "rows" }), h("button", { className: "add", onclick: dismiss }, "Done"));
  send({ edit: { widget: widget.id } });
}

link.addEventListener("state", () => {
  const rows = sheet.open && sheet.querySelector(".rows");
  if (rows && state.form) fill(rows, state.form, () => state.form.rows.flatMap((row) => rowViews(row, state.form.widget)));
});

function rowViews(row, widget) {
  const ids = row.values.map(({ id }) => id);
  const set = (values) => send({ set: { widget, name: row.name, values } });
  if (!row.isList) return [h("label", {}, h("span", {}, row.title), control(row, row.name, row.values[0], (id) => set(id === "" ? [] : [id])))];
  // A list has a slot for each item, and one more while its family has room.
  const slots = ids.length < (row.limit ?? Infinity) ? [...row.values, undefined] : row.values;
  return slots.map((value, index) =>
    h("label", {}, h("span", {}, row.limit === 1 ? row.title : `${row.title} ${index + 1}`),
      control(row, `${row.name} ${index + 1}`, value, (id) => set(ids.toSpliced(index, 1, id).filter((id) => id !== "")))));
}

function control(row, name, value, set) {
  const onchange = ({ target }) => target.reportValidity() && set(target.value);
  if (row.type === "boolean") {
    return h("input", { name, type: "checkbox", role: "switch", checked: value?.id === "true", onchange: ({ target }) => set(`${target.checked}`) });
  }
  if (row.options) {
    const options = [...(value && !row.options.some(({ id }) => id === value.id) ? [value] : []), ...row.options];
    return h("select", { name, onchange }, (!value || row.isList) && h("option", { value: "" }, value ? "Remove" : "Choose"),
      ...options.map(({ id, title }) => h("option", { value: id, selected: id === value?.id }, title)));
  }
  const field = h("input", { name, onchange, value: value?.id ?? "", placeholder: row.type });
  if (["integer", "number"].includes(row.type)) {
    Object.assign(field, { type: "number", step: row.type === "integer" ? 1 : "any" }, row.range && { min: row.range[0], max: row.range[1] });
  }
  return field;
}
