// The page's line to the server, and what the server last said.

export const pictures = new Map();
export let state = null;
export const link = new EventTarget();

const waiting = [];
let isSending = false;

/** Inputs go one at a time, in order. `merge` may fold this one into the last that is still waiting. */
export async function send(input, merge) {
  if (!(waiting.length && merge?.(waiting.at(-1)))) waiting.push(input);
  if (isSending) return;
  isSending = true;
  while (waiting.length) {
    await fetch("input", { method: "POST", body: JSON.stringify(waiting.shift()) }).catch(() => {});
  }
  isSending = false;
  link.dispatchEvent(new Event("idle"));
}

export const isIdle = () => !isSending;

const events = new EventSource("events");
events.addEventListener("state", ({ data }) => {
  state = JSON.parse(data);
  link.dispatchEvent(new Event("state"));
});
events.addEventListener("picture", ({ data }) => {
  const picture = JSON.parse(data);
  pictures.set(picture.key, picture);
  link.dispatchEvent(new CustomEvent("picture", { detail: picture }));
});
events.addEventListener("error", () => link.dispatchEvent(new Event("lost")));

/** Makes an element. Strings among its children become text, never markup. */
export function h(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child || child === 0));
  return element;
}

const drawn = new WeakMap();

/** Fills a container again only when `data` has changed, and keeps the keyboard's place in it. */
export function fill(container, data, make) {
  const json = JSON.stringify(data);
  if (drawn.get(container) === json) return;
  drawn.set(container, json);
  const controls = () => [...container.querySelectorAll("button, input, select")];
  const focused = document.activeElement;
  const place = controls().indexOf(focused);
  container.replaceChildren(...make().filter(Boolean));
  if (place < 0) return;
  const after = controls();
  const same = after.find((control) => focused.name && control.name === focused.name);
  (same ?? after[Math.min(place, after.length - 1)] ?? container.closest("[tabindex]"))?.focus({ preventScroll: true });
}

export const $ = (selector) => document.querySelector(selector);
export const subjectNamed = (name) => state.subjects.find((subject) => subject.name === name);
