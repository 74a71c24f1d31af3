// The controls, the keys, and the feed from the server.

import { Desk } from "./desk.js";
import { counted } from "./dom.js";
import { load, serveFrom } from "./pictures.js";

const $ = (id) => document.getElementById(id);
const ZOOMS = [25, 33, 50, 67, 80, 100, 125, 150, 200, 300, 400];
const USUAL = { sheets: false, backs: false, guides: false, odds: true, zoom: 80, search: "" };
const desk = new Desk();

function set(changes) {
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
const proofOf = (key) => desk.proofs.find((each) => each.dataset.key === key);

function goTo(proof, block = "nearest") {
  proof?.focus({ preventScroll: true });
  proof?.scrollIntoView({ block });
}

function move(steps) {
  const proofs = desk.proofs;
  const from = desk.closeUp ? proofOf(desk.closeUp.key) : document.activeElement.closest(".proof");
  const next = from ? proofs[proofs.indexOf(from) + steps] : desk.onScreen[0];
  if (!desk.closeUp) goTo(next);
  else if (next) desk.look(next.dataset.key);
}

function nextFault() {
  const faulty = desk.proofs.filter((each) => each.matches(".faulty"));
  const next = faulty[(faulty.indexOf(document.activeElement) + 1) % faulty.length];
  if (next) goTo(next, "start");
  else $("dock").focus();
}

function showStatus(connected) {
  const { working = true, errors = 0, warnings = 0 } = desk.items.status ?? {};
  const faults = [errors && counted(errors, "error"), warnings && counted(warnings, "warning")].filter(Boolean);
  const text = connected ? faults.join(", ") || (working ? "Laying out…" : "No faults") : "Preview stopped";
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
  close: () => $("closer").close(),
};
const KEYS = {
  "/": () => $("search").select(),
  s: toggle("sheets"),
  b: CLICKS.backs,
  g: CLICKS.guides,
  o: CLICKS.odds,
  f: nextFault,
  "-": CLICKS.smaller,
  "+": CLICKS.larger,
  "=": CLICKS.larger,
  0: CLICKS.zoom,
  arrowleft: () => move(-1),
  arrowright: () => move(1),
};

for (const [id, action] of Object.entries(CLICKS)) $(id).onclick = action;
$("search").oninput = () => {
  set({ search: $("search").value });
  $("desk").scrollTop = 0;
};
$("sections").onclick = ({ target }) => target.closest(".sides") && desk.look(target.closest(".proof").dataset.key);
$("sections").addEventListener("focusin", ({ target }) => {
  $("sections").querySelector('.proof[tabindex="0"]')?.setAttribute("tabindex", -1);
  target.closest(".proof")?.setAttribute("tabindex", 0);
});
$("closer").onclick = ({ target }) => target === $("closer") && target.close();
$("closer").onclose = () => {
  const key = desk.closeUp?.key;
  desk.look(null);
  goTo(proofOf(key));
};
addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  let action = KEYS[key.toLowerCase()];
  if (target === $("search")) action = key === "Enter" && (() => goTo(desk.proofs[0]));
  else if (key === "Enter" && target.matches("#desk .proof")) action = () => desk.look(target.dataset.key);
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("resize", load);
addEventListener("focus", () => desk.tell(true));
document.addEventListener("visibilitychange", () => desk.tell(true));

set({ ...USUAL, ...JSON.parse(sessionStorage.getItem("settings")) });
$("desk").focus();

// The first news after connecting is everything, and the rest is what has changed.
const feed = new EventSource("feed");
let whole = true;
feed.addEventListener("about", ({ data }) => {
  serveFrom(JSON.parse(data));
  whole = true;
  desk.tell(true);
});
feed.onmessage = ({ data }) => {
  const news = Object.entries({ ...(whole ? {} : desk.items), ...JSON.parse(data) });
  desk.items = Object.fromEntries(news.filter(([, item]) => item));
  whole = false;
  showStatus(true);
  desk.draw();
};
feed.onerror = () => showStatus(false);
