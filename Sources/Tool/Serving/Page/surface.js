// A picture that the engine drew, under invisible elements for the keyboard and the screen reader.

import { $, fill, h, link, pictures, state } from "./link.js";

const controls = ["button", "link", "toggle", "field"];
const contains = ([[x, y], [width, height]], [px, py]) => px >= x && px < x + width && py >= y && py < y + height;
const middle = ([[x, y], [width, height]]) => [x + width / 2, y + height / 2];
const area = ({ frame: [, [width, height]] }) => width * height;

/** `gestures` may have `tap`, `press`, `release` and `drag`, which are given points in the picture. */
export function surface(key, gestures = {}) {
  const box = h("div", { className: "surface" }, h("img", { alt: "", draggable: false }), h("div"));
  box.dataset.key = key;
  box.gestures = gestures;
  if (pictures.has(key)) show(box, pictures.get(key));
  listen(box, gestures);
  return box;
}

link.addEventListener("picture", ({ detail }) => {
  for (const box of document.querySelectorAll(".surface")) if (box.dataset.key === detail.key) show(box, detail);
});

function show(box, { png, size: [width, height], elements }) {
  Object.assign(box.firstChild, { src: `data:image/png;base64,${png}`, width, height });
  fill(box.lastChild, elements, () => elements.map((element) => standIn(element, elements, box)));
}

function standIn(element, all, box) {
  // The link of a whole widget is its caption's.
  const isControl = controls.includes(element.role) && !(element === all[0] && element.role === "link" && !element.text);
  const words = element.label ?? (element.role === "image" ? null : element.text);
  // A control, or a view with a label, speaks for what is in it.
  const isSpokenFor = !isControl && all.some((other) =>
    other !== element && (other.label || controls.includes(other.role) && other.text) && other.role !== "image" &&
    area(other) >= area(element) && contains(other.frame, middle(element.frame)));
  const node = h(isControl && box.gestures.tap ? "button" : "span", { className: "part" });
  if (isControl) {
    node.name = element.identifier ?? "";
    node.ariaLabel = [words ?? element.link ?? "Unlabelled", element.role !== "toggle" && element.value].filter(Boolean).join(", ");
    if (element.role === "toggle") Object.assign(node, { role: "switch", ariaChecked: element.value === "on" });
    if (element.role === "field") node.ariaRoleDescription = "text field";
    // A click that has no pointer comes from the keyboard or a screen reader.
    node.onclick = ({ detail }) => detail || box.gestures.tap(middle(element.frame));
  } else if (words && !element.isHidden && !isSpokenFor) {
    node.textContent = [words, element.value].filter(Boolean).join(", ");
  }
  if (element.findings.length) node.classList.add("faulty");
  const [[x, y], [width, height]] = element.frame;
  Object.assign(node.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  node.onfocus = () => inspect(element, node);
  node.element = element;
  return node;
}

let finger = null;

function lift() {
  clearTimeout(finger?.timer);
  finger = null;
}
// Once the browser drags a tile, no more is heard of the pointer.
addEventListener("dragstart", lift);

function listen(box, { tap, press, release, drag }) {
  const pointOf = ({ clientX, clientY }) => {
    const bounds = box.getBoundingClientRect();
    const scale = box.offsetWidth / bounds.width;
    return [(clientX - bounds.left) * scale, (clientY - bounds.top) * scale];
  };
  box.onpointerdown = (event) => {
    if (event.button) return;
    const start = pointOf(event);
    lift();
    finger = { start, last: start, timer: press && setTimeout(() => { finger.isPress = true; press(start); }, 500) };
    if (drag) box.setPointerCapture(event.pointerId);
  };
  box.onpointermove = (event) => {
    const point = pointOf(event);
    const under = [...box.lastChild.children].filter((node) => contains(node.element.frame, point));
    const smallest = under.sort((a, b) => area(a.element) - area(b.element) || b.element.findings.length - a.element.findings.length)[0];
    if (smallest) inspect(smallest.element, smallest);
    if (!finger || finger.isPress || !event.buttons) return;
    finger.isDrag ||= Math.hypot(point[0] - finger.start[0], point[1] - finger.start[1]) > 6;
    if (!finger.isDrag) return;
    clearTimeout(finger.timer);
    drag?.(finger.start, [finger.last[0] - point[0], finger.last[1] - point[1]]);
    finger.last = point;
  };
  box.onpointerup = box.onpointercancel = ({ type }) => {
    if (finger?.isPress) release?.();
    else if (finger && !finger.isDrag && type === "pointerup") tap?.(finger.start);
    lift();
  };
  // The menu key and Shift-F10 stand in for a long press.
  if (press) box.oncontextmenu = (event) => {
    event.preventDefault();
    const focused = event.target.matches(":focus-visible") && event.target.element;
    if (!finger?.isPress) press(focused ? middle(focused.frame) : pointOf(event));
  };
  if (drag) box.onwheel = (event) => {
    event.preventDefault();
    drag(pointOf(event), [event.deltaX, event.deltaY]);
  };
}

function inspect(element, node) {
  if (!state.inspects) return;
  $(".inspected")?.classList.remove("inspected");
  node.classList.add("inspected");
  const [x, y, width, height] = element.frame.flat().map((length) => +length.toFixed(2));
  const facts = [
    ["Role", element.role], ["Text", element.text], ["Label", element.label], ["Value", element.value],
    ["Identifier", element.identifier], ["Frame", `${width} × ${height} at ${x}, ${y}`],
    ["Font", element.fontSize && `${+element.fontSize.toFixed(2)} pt, ${element.font}`], ["Link", element.link],
    ["Source", element.source], ...element.findings.map((finding) => ["Finding", finding]),
  ];
  fill($("#inspector"), facts, () =>
    facts.filter(([, value]) => value).flatMap(([name, value]) => [h("dt", {}, name), h("dd", { className: name }, value)]));
}
