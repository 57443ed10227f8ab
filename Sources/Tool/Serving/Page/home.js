// The Home Screen, the Lock Screen and the open app.

import { $, fill, h, isIdle, link, pictures, send, state, subjectNamed } from "./link.js";
import { openGallery, openMenu } from "./sheets.js";
import { surface } from "./surface.js";

const touch = (gesture, merge) => send({ touch: { with: gesture } }, merge);

function scroll(at, by) {
  touch({ scroll: { at, by } }, (last) => {
    const earlier = last.touch?.with.scroll;
    return earlier && (earlier.by = [earlier.by[0] + by[0], earlier.by[1] + by[1]]);
  });
}

const app = surface("app", {
  tap: (at) => touch({ tap: { at } }),
  press: (at) => touch({ press: { at } }),
  release: () => touch({ release: {} }),
  drag: scroll,
});
app.tabIndex = 0;
app.ariaLabel = "The app's screen. Arrow keys scroll, and Escape goes back.";
app.role = "group";
app.onkeydown = (event) => {
  const page = state.device.screen[1] * 0.6;
  const move = { ArrowDown: [0, 80], ArrowUp: [0, -80], ArrowRight: [80, 0], ArrowLeft: [-80, 0], PageDown: [0, page], PageUp: [0, -page] }[event.key];
  if (move) scroll(undefined, move);
  else if (event.key === "Escape") touch({ back: {} });
  else return;
  event.preventDefault();
};
$("#app").append(app);

const keyboard = $("#keyboard");
keyboard.oninput = () => touch({ type: { text: keyboard.value } }, (last) => last.touch?.with.type && (last.touch.with.type.text = keyboard.value, true));
keyboard.onkeydown = ({ key }) => {
  if (key === "Enter") touch({ submit: {} });
  if (key === "Escape") app.focus();
};

/** While inputs are on their way, the field here is ahead of the one in the app. */
function followKeyboard() {
  const wasShown = !keyboard.hidden;
  keyboard.hidden = state.keyboard === undefined;
  if (!keyboard.hidden && isIdle() && keyboard.value !== state.keyboard) keyboard.value = state.keyboard;
  if (!wasShown && !keyboard.hidden) keyboard.focus();
  if (wasShown && keyboard.hidden && document.activeElement === keyboard) app.focus();
}
link.addEventListener("idle", () => state && followKeyboard());
// A tap may have moved the app's focus. Someone who is tabbing keeps their place, unless it is a field.
app.addEventListener("click", ({ detail, target }) => {
  if (detail || target.element?.role === "field") link.addEventListener("idle", () => keyboard.hidden || keyboard.focus(), { once: true });
});

function tileView(tile) {
  const widget = tile.widgets.find(({ id }) => id === tile.top) ?? tile.widgets[0];
  const subject = subjectNamed(widget.kind);
  const title = subject?.title ?? widget.kind;
  const size = state.slots[tile.family];
  const trouble = !subject?.families.includes(tile.family) ? "Not in this build" : !size ? "Not on this device" : subject.isBroken && "Stopped";
  const face = trouble
    ? h("div", { className: "trouble" }, trouble)
    : surface(`widget ${widget.id}`, { tap: (at) => send({ tap: { widget: widget.id, at } }), press: () => openMenu(tile, widget) });
  if (size) Object.assign(face.style, { width: `${size[0]}px`, height: `${size[1]}px` });
  const view = h("div", { className: `tile ${tile.family}`, role: "group", ariaLabel: title, draggable: true },
    h("button", { className: "more", name: `more ${tile.id}`, ariaLabel: `Options for ${title}`, onclick: () => openMenu(tile, widget) }, "•••"),
    face,
    tile.widgets.length > 1 && h("div", { className: "dots" }, ...tile.widgets.map(({ id, kind }, place) =>
      h("button", { name: `show ${id}`, ariaLabel: `Show ${subjectNamed(kind)?.title ?? kind}, ${place + 1} of ${tile.widgets.length}`, ariaCurrent: id === widget.id, onclick: () => send({ show: { widget: id } }) }))),
    h("button", { className: "caption", ariaLabel: `Open ${title}`, onclick: () => send({ tap: { widget: widget.id, at: [1, 1] } }) }, title));
  allowDragging(view, tile);
  return view;
}

let dragged = null;

/** A tile dropped on the middle of one of its own size makes a stack; anywhere else it takes that place. */
function allowDragging(view, tile) {
  const stacks = ({ offsetX, offsetY, target }) => dragged.family === tile.family && tile.family.startsWith("system") &&
    Math.abs(offsetX / target.offsetWidth - 0.5) < 0.25 && Math.abs(offsetY / target.offsetHeight - 0.5) < 0.25;
  view.ondragstart = () => (dragged = tile);
  view.ondragover = (event) => {
    if (!dragged || dragged.id === tile.id) return;
    event.preventDefault();
    view.dataset.drop = stacks(event) ? "stack" : "move";
  };
  view.ondragleave = () => delete view.dataset.drop;
  view.ondrop = () => {
    send(view.dataset.drop === "stack" ? { stack: { tile: dragged.id, on: tile.id } } : { move: { tile: dragged.id, to: tile.id } });
    delete view.dataset.drop;
  };
}

function showTiles(container, belongs, empty) {
  const tiles = state.phone.tiles.filter(({ family }) => belongs(family));
  fill(container, [tiles, state.subjects, state.slots], () => (tiles.length ? tiles.map(tileView) : [empty && state.subjects.some(({ kind }) => kind === "widget") && empty]));
}

link.addEventListener("state", () => {
  const { device, place, phone } = state;
  const style = $("#phone").style;
  const [[small], [medium]] = [state.slots.systemSmall, state.slots.systemMedium];
  const lengths = {
    width: device.screen[0], height: device.screen[1], top: device.safeTop, bottom: device.safeBottom, small, gap: medium - 2 * small,
  };
  for (const [name, length] of Object.entries(lengths)) style.setProperty(`--${name}`, `${length}px`);
  style.setProperty("--accent", state.accent ?? "#0088ff");
  style.setProperty("--sheet", state.widgetBackground ?? "#ffffff");
  style.zoom = Math.max(0.5, Math.min(1, (innerHeight - 130) / device.screen[1]));
  $("#phone").className = [phone.look.appearance, place, device.safeBottom > 0 ? "rounded" : "", device.safeTop >= 59 ? "island" : ""].join(" ");

  const wasInApp = !$("#app").hidden;
  for (const name of ["home", "lock", "app"]) $(`#${name}`).hidden = place !== name;
  if (place === "app" && !wasInApp) app.focus({ preventScroll: true });
  app.classList.toggle("stopped", subjectNamed(state.open)?.isBroken ?? false);

  const hint = () => h("button", { className: "hint", onclick: () => openGallery() }, "+ Add a widget");
  showTiles($("#home .tiles"), (family) => family.startsWith("system"), hint());
  showTiles($("#lock .inline"), (family) => family === "accessoryInline");
  showTiles($("#lock .tiles:not(.inline)"), (family) => family === "accessoryCircular" || family === "accessoryRectangular");
  const apps = state.subjects.filter(({ kind }) => kind === "app").map(({ name }) => name);
  fill($("#dock"), apps, () => apps.map((name) =>
    h("button", { ariaLabel: `Open ${name}`, title: name, onclick: () => send({ launch: { subject: name } }) }, name[0])));
  for (const key of pictures.keys()) if (key.startsWith("widget ") && !phone.tiles.some(({ widgets }) => widgets.some(({ id }) => key === `widget ${id}`))) pictures.delete(key);
  followKeyboard();
});
