// The controls, the keys, and the feed from the server.

import { CloseUp } from "./closer.js";
import { Desk } from "./desk.js";
import { $, counted } from "./dom.js";
import { serveFrom } from "./pictures.js";
import { renamed } from "./place.js";
import { askedNow, Walk } from "./walk.js";

const ZOOMS = [25, 33, 50, 67, 80, 100, 125, 150, 200, 300, 400];
const USUAL = { sheets: false, backs: false, guides: false, odds: true, zoom: 80, search: "" };
const desk = new Desk();

function set(changes) {
  if (desk.pane && ("sheets" in changes || "search" in changes)) close();
  if (desk.settings.sheets === !changes.sheets && "sheets" in changes) desk.leaveView();
  const settings = (desk.settings = { ...desk.settings, ...changes });
  sessionStorage.setItem("settings", JSON.stringify(settings));
  desk.steadily(() => {
    for (const name of ["sheets", "backs", "guides", "odds"]) {
      $(name).setAttribute("aria-pressed", settings[name]);
      document.body.classList.toggle(`with-${name}`, settings[name]);
    }
    document.body.classList.toggle("zoomed-in", settings.zoom > USUAL.zoom);
    document.body.style.setProperty("--zoom", settings.zoom / 100);
  });
  $("pieces").setAttribute("aria-pressed", !settings.sheets);
  $("zoom").textContent = `${settings.zoom}%`;
  if ($("search").value !== settings.search) $("search").value = settings.search;
  desk.draw();
}

const toggle = (name) => () => set({ [name]: !desk.settings[name] });
const zoomBy = (steps) => () => set({ zoom: ZOOMS[ZOOMS.indexOf(desk.settings.zoom) + steps] ?? desk.settings.zoom });
const widthOnDesk = (key) => desk.proofOf(key)?.querySelector(".frame")?.offsetWidth ?? 0;
const look = (key) => desk.cover(new CloseUp(key, widthOnDesk));

// The address says which piece is walked, if any. So Back leaves a walk, and Forward returns to it.
function followAddress() {
  const key = askedNow().get("walk");
  if (key && desk.pane instanceof Walk && desk.pane.key === key) desk.draw();
  else if (key) desk.cover(new Walk(key, () => desk.draw()));
  else if (desk.pane instanceof Walk) desk.cover(null);
}

function close() {
  if (location.hash) history.pushState(null, "", location.pathname);
  desk.cover(null);
}

const OFFERS = {
  walk: (key) => (location.hash = new URLSearchParams({ walk: key })),
  tune(key) {
    if (!desk.tuning.delete(key)) desk.tuning.add(key);
    desk.draw();
  },
};

// A card has room for its offers only when it is close up.
function takeUp(offer) {
  const key = desk.pane?.key ?? desk.place?.key;
  if (!desk.items[`aside/${key}`]?.offers?.includes(offer)) return;
  if (offer === "tune" && !desk.pane && !desk.proofOf(key).matches(".wide")) look(key);
  OFFERS[offer](key);
}

function goTo(proof, block = "nearest") {
  proof?.focus({ preventScroll: true });
  proof?.scrollIntoView({ block });
}

function move(steps) {
  const proofs = desk.proofs;
  const from = desk.pane ? desk.proofOf(desk.pane.key) : document.activeElement.closest(".proof");
  const next = from ? proofs[proofs.indexOf(from) + steps] : desk.onScreen[0];
  if (!desk.pane) goTo(next);
  else if (next) look(next.dataset.key);
}

function nextFault() {
  if (desk.pane instanceof Walk) return;
  close();
  const faulty = desk.proofs.filter((each) => each.matches(".faulty"));
  const next = faulty[(faulty.indexOf(document.activeElement) + 1) % faulty.length];
  if (next) goTo(next, "start");
  else $("dock").focus();
}

function showStatus(connected) {
  const { working = true, errors = 0, warnings = 0 } = desk.items.status ?? {};
  const faults = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  const text = connected ? faults.join(", ") || (working ? "Laying out…" : "No faults") : "Preview stopped";
  document.body.classList.toggle("stopped", !connected);
  if ($("status").textContent !== text) $("status").textContent = text;
  $("status").className = !connected ? "off" : errors ? "error" : warnings ? "warning" : working ? "off" : "fine";
  $("desk").setAttribute("aria-busy", connected && working);
}

const CLICKS = {
  pieces: () => set({ sheets: false }),
  sheets: () => set({ sheets: true }),
  backs: toggle("backs"),
  guides: toggle("guides"),
  odds: toggle("odds"),
  smaller: zoomBy(-1),
  larger: zoomBy(1),
  zoom: () => set({ zoom: USUAL.zoom }),
  status: nextFault,
  close,
};
const KEYS = {
  "/": () => $("search").select(),
  s: toggle("sheets"),
  b: CLICKS.backs,
  g: CLICKS.guides,
  o: CLICKS.odds,
  f: nextFault,
  w: () => takeUp("walk"),
  t: () => takeUp("tune"),
  "-": CLICKS.smaller,
  "+": CLICKS.larger,
  "=": CLICKS.larger,
  0: CLICKS.zoom,
  escape: CLICKS.close,
  arrowleft: () => move(-1),
  arrowright: () => move(1),
};

for (const [id, action] of Object.entries(CLICKS)) $(id).onclick = action;
$("search").oninput = () => {
  set({ search: $("search").value });
  $("search").focus();
  $("desk").scrollTop = 0;
};
$("sections").onclick = ({ target }) => target.closest(".sides") && look(target.closest(".proof").dataset.key);
addEventListener("click", ({ target }) => {
  const button = target.closest("[data-offer]");
  if (button) OFFERS[button.dataset.offer](button.closest(".proof").dataset.key);
});
addEventListener("hashchange", followAddress);
$("sections").addEventListener("focusin", ({ target }) => {
  $("sections").querySelector('.proof[tabindex="0"]')?.setAttribute("tabindex", -1);
  target.closest(".proof")?.setAttribute("tabindex", 0);
});
for (const kind of ["wheel", "pointerdown", "keydown"]) addEventListener(kind, () => desk.wish(null), { capture: true });
addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  // A pane gives false for a key that is to be left alone.
  let action = desk.pane?.actionFor(key.toLowerCase(), target) ?? KEYS[key.toLowerCase()];
  if (target === $("search")) action = key === "Enter" && (() => goTo(desk.proofs[0]));
  else if (key === "Enter" && target.matches("#desk .proof")) action = () => look(target.dataset.key);
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("resize", () => desk.draw());
addEventListener("pagehide", () => sessionStorage.setItem("place", JSON.stringify(desk.place ?? null)));
document.addEventListener("visibilitychange", () => desk.tell(true));

set({ ...USUAL, ...JSON.parse(sessionStorage.getItem("settings")) });
$("desk").focus();
const placeBefore = JSON.parse(sessionStorage.getItem("place"));
desk.wish(() => placeBefore);
followAddress();

function take(items) {
  desk.items = items;
  showStatus(true);
  const { pane } = desk;
  const key = pane && renamed(pane.key, items);
  if (pane instanceof Walk && key !== pane.key && items[key]) {
    const asked = askedNow();
    asked.set("walk", (pane.key = key));
    history.replaceState(null, "", `#${asked}`);
  }
  if (pane && key !== pane.key && items[key]) look(key);
  else if (pane && !items[key] && items.status?.working === false && !items.status.errors) close();
  else desk.draw();
}

// The first news is everything, and the rest is what has changed. After a restart, what was on the desk stays there
// until the new run has laid it all out.
function connect(packs) {
  const feed = new WebSocket(`ws://${location.host}/feed`);
  let [items, kept] = [{}, null];
  feed.onmessage = ({ data }) => {
    const { about, ...news } = JSON.parse(data);
    if (about) {
      serveFrom(about);
      kept = packs === JSON.stringify(about.packs) && desk.items.outline ? desk.items : null;
      packs = JSON.stringify(about.packs);
      desk.send = (said) => feed.readyState === WebSocket.OPEN && feed.send(said);
      desk.tell(true);
    }
    items = Object.fromEntries(Object.entries({ ...items, ...news }).filter(([, item]) => item));
    if (items.status?.working === false) kept = null;
    take(kept ? { ...kept, status: { working: true }, ...items, outline: kept.outline } : items);
  };
  feed.onclose = () => {
    showStatus(false);
    setTimeout(connect, 500, packs);
  };
}
connect();
