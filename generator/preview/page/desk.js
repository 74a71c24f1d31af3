// The desk: every section of proofs, kept in step with the feed.

import { faultView } from "./asides.js";
import { arrange, counted, fill, html, quoting } from "./dom.js";
import { load } from "./pictures.js";
import { ProofView } from "./proof.js";

const $ = (id) => document.getElementById(id);
const folded = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'").toLowerCase();

export class Desk {
  items = {};
  settings = {};
  closeUp = null;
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

  // The server works first on what is on screen, and simulates nothing else.
  tell(again = false) {
    const keys = [this.closeUp?.key, ...this.onScreen.map((each) => each.dataset.key)].filter(Boolean);
    const body = JSON.stringify({ keys, sheets: this.settings.sheets });
    if (document.hidden || (body === this.#told && !again)) return;
    this.#told = body;
    fetch("showing", { method: "POST", body }).catch(() => {});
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
    const terms = folded(this.settings.search).split(/\s+/).filter(Boolean);
    const matches = (key, section) => {
      const words = terms.length ? folded(`${section.title} ${this.items[key].words}`) : "";
      return terms.every((term) => words.includes(term));
    };
    const sections = outline.sections
      .map((each) => ({ ...each, keys: each[this.settings.sheets ? "sheets" : "pieces"].filter((k) => matches(k, each)) }))
      .filter((each) => each.keys.length);
    const shown = new Set(sections.flatMap((each) => each.keys));
    const beside = Map.groupBy(faults.list, (fault) => fault.piece);
    const update = (view) => {
      const aside = this.settings.odds ? this.items[`aside/${view.key}`] : null;
      view.update(this.items[view.key], beside.get(view.key) ?? [], aside);
      return view.element;
    };
    this.steadily(() => {
      arrange($("sections"), sections.map((each) => this.#section(each, outline, update)));
      this.#clearAway(shown);
      fill($("notes"), outline.notes, (notes) => notes.map((note) => html("p", {}, quoting(note))));
      if (this.items[this.closeUp?.key]) update(this.closeUp);
      const others = faults.list.filter((fault) => !shown.has(fault.piece));
      $("dock").hidden = !others.length;
      fill($("dock"), others, () => others.map((fault) => faultView(fault, false)));
    });
    this.#contents(sections, outline, beside);
    const { working, errors } = this.items.status;
    $("nothing").hidden = shown.size > 0;
    $("nothing").textContent = terms.length ? `Nothing matches “${this.settings.search.trim()}”.`
      : working ? "Laying out…" : errors ? "Pictures will appear when the errors below are mended."
      : "This pack has nothing of its own to print yet.";
    this.tell();
  }

  #section({ key, title, keys }, outline, update) {
    if (!this.#sections.has(key)) this.#sections.set(key, html("section", {}, html("h2"), html("div", { class: "grid" })));
    const section = this.#sections.get(key);
    const copies = keys.reduce((sum, each) => sum + this.items[each].count, 0);
    const about = this.settings.sheets ? `${counted(keys.length, "sheet")} of ${outline.paper}`
      : copies > keys.length ? `${keys.length.toLocaleString("en")}, in ${copies.toLocaleString("en")} copies` : "";
    fill(section.firstChild, [title, about], () => [title, html("small", {}, about)]);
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

  // Shows one proof large, or with no key goes back to the desk.
  look(key) {
    this.closeUp?.remove();
    this.closeUp = key ? new ProofView(key, { closeUp: true }) : null;
    if (key) {
      $("close-up").append(this.closeUp.element);
      if (!$("closer").open) $("closer").showModal();
    }
    this.draw();
  }
}
