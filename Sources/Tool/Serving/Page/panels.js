// The controls around the phone, its clock, and the reports beside it.

import "./home.js";
import { $, fill, h, isIdle, link, send, state } from "./link.js";
import { dismiss, openGallery } from "./sheets.js";

const look = $("#look").elements;

function sendLook() {
  const to = {
    textSize: state.textSizes[look.textSize.value], usesBoldText: look.usesBoldText.checked, appearance: look.appearance.value,
    device: look.device.value, locale: look.locale.value.trim(), vision: look.vision.value,
  };
  send({ look: { to } }, (last) => last.look && (last.look.to = to));
}
$("#look").onchange = look.textSize.oninput = sendLook;
$("#look").onsubmit = (event) => event.preventDefault();

const go = (to) => () => { dismiss(); send({ go: { to } }); };
$("#go-home").onclick = $("#indicator").onclick = go("home");
$("#go-lock").onclick = go("lock");
$("#browse").onclick = () => {
  if (state.place === "app") go("home")();
  openGallery();
};
$("#back").onclick = () => send({ touch: { with: { back: {} } } });
$("#inspect").onchange = ({ target }) => send({ inspect: { isOn: target.checked } });
$("#pause").onclick = () => send({ runClock: { isOn: !state.phone.isClockRunning } });
for (const button of document.querySelectorAll("#jumps [value]")) button.onclick = () => send({ jump: { seconds: +button.value } });

const format = (locale, options) => new Date(state.phone.now).toLocaleString(locale, { timeZone: state.timeZone, ...options });
// Swedish writes dates as ISO 8601 does.
const wallClock = () => format("sv").replace(" ", "T");
$("#moment").onchange = ({ target }) => {
  if (target.valueAsNumber >= Date.UTC(2001)) send({ jump: { seconds: (target.valueAsNumber - Date.parse(`${wallClock()}Z`)) / 1000 } });
};

function showSettings() {
  const chosen = state.phone.look;
  fill(look.device, state.devices, () => state.devices.map((name) => h("option", {}, name)));
  $("#size-name").value = look.textSize.ariaValueText = chosen.textSize;
  // A control in the person's hands is ahead of the server.
  if (!isIdle()) return;
  if (![...look.vision].some(({ value }) => value === chosen.vision)) look.vision.add(h("option", {}, chosen.vision));
  for (const name of ["appearance", "device", "vision", "locale"]) {
    if (document.activeElement !== look[name]) look[name].value = chosen[name];
  }
  if (document.activeElement !== look.textSize) look.textSize.value = state.textSizes.indexOf(chosen.textSize);
  look.usesBoldText.checked = chosen.usesBoldText;
  $("#inspect").checked = state.inspects;
}

function showClock() {
  const locale = state.phone.look.locale.match(/^[a-z]{2,3}([-_][A-Z]{2}\b)?/)?.[0].replace("_", "-").replace("pse", "en") ?? "en";
  const time = format(locale, { hour: "numeric", minute: "2-digit" }).replace(/[^\p{N}:.]/gu, "");
  $("#bar").textContent = $("#lock-time").textContent = time;
  $("#lock-date").textContent = format(locale, { weekday: "long", month: "long", day: "numeric" });
  $("#clock").textContent = format("en-GB", { weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit", second: "2-digit" });
  $("#pause").textContent = state.phone.isClockRunning ? "Pause" : "Run";
  if (document.activeElement !== $("#moment")) $("#moment").value = wallClock().slice(0, 16);
}

function showReports() {
  const [errors, notes] = ["error", "note"].map((kind) => state.messages.filter(({ severity }) => severity === kind));
  fill($("#errors"), errors, () => errors.map(({ words }) => h("pre", {}, words)));
  fill($("#notes ul"), notes, () => notes.map(({ words }) => h("li", {}, words)));
  $("#notes").hidden = !notes.length;
  $("#notes summary").textContent = `What is approximated (${notes.length})`;
  fill($("#log"), state.log, () => state.log.map(({ at, words }) => h("li", {}, h("time", {}, at), words)));
  document.body.classList.toggle("inspecting", state.inspects);

  const previews = state.subjects.filter(({ kind }) => kind === "preview").map(({ name }) => name);
  const shown = state.place === "app" && state.open;
  $("#previews-heading").hidden = !previews.length;
  fill($("#previews"), [previews, shown], () => previews.map((name) =>
    h("button", { name, ariaCurrent: name === shown, onclick: () => { dismiss(); send({ launch: { subject: name } }); } }, name)));
}

function say(status) {
  if ($("#status").textContent !== status) $("#status").textContent = status;
}

link.addEventListener("state", () => {
  say(state.isBuilding ? "Building…" : "");
  $("#go-home").ariaCurrent = state.place === "home";
  $("#go-lock").ariaCurrent = state.place === "lock";
  $("#browse").disabled = !state.subjects.some(({ kind }) => kind === "widget");
  $("#back").disabled = state.place !== "app";
  showSettings();
  showClock();
  showReports();
});
link.addEventListener("lost", () => say("The server has stopped"));
