// The desk: every section of proofs, kept in step with the feed.

import { asideView, faultView } from "./asides.js";
import { $, arrange, counted, fill, html, quoting } from "./dom.js";
import { load } from "./pictures.js";
import { counterpart, renamed } from "./place.js";
import { ProofView } from "./proof.js";
import { matching } from "./search.js";

export class Desk {
  items = {};
  settings = {};
  // What covers the desk: a close-up, or a walk.
  pane = null;
  send = () => {};
  tuning = new Set();
  #wish = null;
  #left = null;
  #views = new Map();
  #sections = new Map();
  #links = new Map();
  #visible = new Set();
  #told = "";
  #observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) this.#visible[isIntersecting ? "add" : "delete"](target);
      this.tell();
    },
    { root: $("desk") },
  );

  get proofs() {
    return [...$("sections").querySelectorAll(".proof")];
  }

  get onScreen() {
    return this.proofs.filter((each) => this.#visible.has(each));
  }

  proofOf(key) {
    return this.#views.get(key)?.element;
  }

  // The server works first on what is on screen, and simulates nothing else.
  tell(again = false) {
    const keys = document.hidden ? [] : (this.pane?.wanted ?? this.onScreen.map((each) => each.dataset.key));
    const said = JSON.stringify([...keys, ...keys.filter((key) => this.tuning.has(key)).map((key) => `tune#${key}`)]);
    if (said !== this.#told || again) this.send((this.#told = said));
  }

  get place() {
    const { top, bottom } = $("desk").getBoundingClientRect();
    const isSeen = (each) => each.getBoundingClientRect().bottom > top + 40 && each.getBoundingClientRect().top < bottom;
    const focused = this.proofOf(this.pane?.key) ?? document.activeElement.closest("#desk .proof");
    const proof = focused && (this.pane || isSeen(focused)) ? focused : this.proofs.find(isSeen);
    return proof && { key: proof.dataset.key, top: proof.getBoundingClientRect().top - top, focused: Boolean(focused) };
  }

  // Goes to the place that `find` gives, as soon as it is on the desk. Null gives that up.
  wish(find) {
    this.#wish = find;
  }

  // Before switching views. With no move in between, switching back returns to the very spot.
  leaveView() {
    const [here, left] = [this.place, this.#left];
    this.#left = here && { ...here };
    const isBack = left && (!here || here.key === left.cameTo || counterpart(left.key, this.items) === here.key);
    this.wish(isBack ? () => ({ ...left, focused: (here ?? left).focused })
      : here && (() => ({ key: counterpart(here.key, this.items), top: 20, focused: here.focused })));
  }

  #grantWish() {
    const place = this.#wish?.();
    const proof = place?.key && this.proofOf(renamed(place.key, this.items));
    if (!proof) return;
    $("desk").scrollTop += proof.getBoundingClientRect().top - $("desk").getBoundingClientRect().top - place.top;
    if (place.focused && !this.pane) proof.focus({ preventScroll: true });
    if (this.#left) this.#left.cameTo = this.place?.key;
    // What is still to be laid out may come above it.
    if (!this.items.status.working) this.#wish = null;
  }

  // Keeps the first picture on screen where it is, whatever comes or goes above it.
  steadily(change) {
    const edge = $("desk").getBoundingClientRect().top;
    const held = this.onScreen
      .flatMap((each) => [...each.querySelectorAll(".frame, .chart, .flow")])
      .filter((each) => each.getBoundingClientRect().bottom > edge)
      .map((each) => [each, each.getBoundingClientRect().top]);
    const scrolled = $("desk").scrollTop > 0;
    change();
    const [anchor, top] = held.find(([each]) => each.getClientRects().length) ?? [];
    if (anchor && scrolled) $("desk").scrollTop += anchor.getBoundingClientRect().top - top;
    load();
  }

  draw() {
    const { outline, faults } = this.items;
    if (!outline) return;
    const listed = outline.sections.map((each) => ({ ...each, keys: each[this.settings.sheets ? "sheets" : "pieces"] }));
    const sections = matching(this.settings.search, listed, this.items);
    const shown = new Set(sections.flatMap((each) => each.keys));
    const beside = Map.groupBy(faults.list, (fault) => fault.piece);
    const besideOf = (key) => [
      beside.get(key) ?? [],
      this.settings.odds ? this.items[`aside/${key}`] : null,
      this.tuning.has(key) ? (this.items[`aside/tune#${key}`] ?? {}) : null,
    ];
    const update = (view) => {
      view.update(this.items[view.key], ...besideOf(view.key));
      return view.element;
    };
    const focused = document.activeElement.closest("#desk .proof");
    const place = focused && this.place;
    this.steadily(() => {
      arrange($("sections"), sections.map((each) => this.#section(each, outline, update)));
      this.#clearAway(shown);
      fill($("notes"), outline.notes, (notes) => notes.map((note) => html("p", {}, quoting(note))));
      const others = faults.list.filter((fault) => (this.pane ? fault.piece !== this.pane.key : !shown.has(fault.piece)));
      $("dock").hidden = !others.length;
      fill($("dock"), others, () => others.map((fault) => faultView(fault, false)));
    });
    if (place && !focused.isConnected && !this.#wish) this.wish(() => place);
    this.#grantWish();
    if (this.items[this.pane?.key]) this.pane.update(this.items, ...besideOf(this.pane.key));
    load();
    this.#contents(sections, outline, beside);
    const { working, errors } = this.items.status;
    $("nothing").hidden = shown.size > 0;
    $("nothing").textContent = this.settings.search.trim() ? `Nothing matches “${this.settings.search.trim()}”.`
      : working ? "Laying out…" : errors ? "Pictures will appear when the errors below are mended."
      : "This pack has nothing of its own to print yet.";
    this.tell();
  }

  #section({ key, title, keys, overview, old_overview }, outline, update) {
    if (!this.#sections.has(key)) {
      this.#sections.set(key, html("section", {}, html("h2"), html("div", { class: "overview" }), html("div", { class: "grid" })));
    }
    const section = this.#sections.get(key);
    const copies = keys.reduce((sum, each) => sum + this.items[each].count, 0);
    const about = this.settings.sheets ? `${counted(keys.length, "sheet")} of ${outline.paper}`
      : copies > keys.length ? `${keys.length.toLocaleString("en")}, in ${copies.toLocaleString("en")} copies` : "";
    fill(section.firstChild, [title, about], () => [title, html("small", {}, about)]);
    const { odds, sheets, search } = this.settings;
    fill(section.children[1], odds && !sheets && !search && overview, asideView);
    section.children[1].classList.toggle("old-odds", old_overview);
    arrange(section.lastChild, keys.map((each) => update(this.#view(each))));
    return section;
  }

  #view(key) {
    if (!this.#views.has(key)) {
      this.#views.set(key, new ProofView(key));
      this.#observer.observe(this.#views.get(key).element);
    }
    return this.#views.get(key);
  }

  #clearAway(shown) {
    for (const [key, view] of this.#views) {
      if (shown.has(key)) continue;
      this.#observer.unobserve(view.element);
      this.#visible.delete(view.element);
      this.#views.delete(key);
      view.remove();
    }
    // Tab stops at one proof, and the arrow keys go on from there.
    if (!$("sections").querySelector('.proof[tabindex="0"]')) this.proofs[0]?.setAttribute("tabindex", 0);
  }

  #contents(sections, outline, beside) {
    document.title = `${outline.title} · playpress`;
    $("title").textContent = outline.title;
    const several = new Set(outline.sections.map((each) => each.pack)).size > 1;
    const link = ({ key, title, keys }) => {
      if (!this.#links.has(key)) {
        this.#links.set(key, html("button"));
        this.#links.get(key).onclick = () => {
          this.cover(null);
          this.#sections.get(key).querySelector(".proof").focus({ preventScroll: true });
          this.#sections.get(key).scrollIntoView();
        };
      }
      const faulty = keys.some((each) => beside.has(each));
      fill(this.#links.get(key), [title, keys.length, faulty], () => [
        html("span", {}, title), faulty && html("b", { title: "Has faults" }, "!"), html("small", {}, keys.length),
      ]);
      return this.#links.get(key);
    };
    const heading = (each, n) => several && each.pack !== sections[n - 1]?.pack && html("h2", {}, each.pack);
    arrange($("contents"), sections.flatMap((each, n) => [heading(each, n), link(each)]).filter(Boolean));
  }

  // With null, goes back to the desk.
  cover(pane) {
    const before = this.pane;
    before?.remove();
    this.pane = pane;
    $("pane").hidden = !pane;
    $("desk").inert = Boolean(pane);
    if (pane) $("pane").append(pane.element);
    pane?.element.focus({ preventScroll: true });
    this.draw();
    const proof = before && !pane && (this.proofOf(before.key) ?? $("desk"));
    if (!proof) return;
    proof.focus({ preventScroll: true });
    if (!this.#visible.has(proof)) proof.scrollIntoView({ block: "nearest" });
  }
}
