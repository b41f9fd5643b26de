import { base } from "./assets";
import { sayTooOld, tooOld } from "./browser";
import type { Controller, Home } from "./controller";
import { mount } from "./mount";
import { elementStyles } from "./sheet";
import { change, type Pair, toHash } from "./state";

/** HTML's own attributes, and those that frameworks add. They are not parameters. */
const NOT_PARAMETERS =
  /^(data-|aria-|on(?!ly$)[a-z]+$|item(id|prop|ref|scope|type)$|_ng|ng-|x-|xml|(lab|lang|id|class|style|title|hidden|slot|part|exportparts|role|dir|is|inert|nonce|popover|tabindex|translate|accesskey|autofocus|autocapitalize|autocorrect|draggable|spellcheck|contenteditable|enterkeyhint|inputmode|writingsuggestions|markdown)$)/;

/** How far from the screen a lab starts the engine. */
const NEAR = "600px";

/** `<recount-lab lab="collect" seed="1">`: a lab without its prose, in a shadow root of its own. */
export class LabElement extends HTMLElement {
  private controller?: Controller;
  /** The attributes that the controller was last given, so that an unrelated change keeps the learner's edits. */
  private given = new Map<string, string>();
  private near = false;
  private address?: Home["address"];
  private readonly shadow = this.attachShadow({ mode: "open" });
  private readonly nearness = new IntersectionObserver(
    (entries) => {
      this.near ||= entries.some((entry) => entry.isIntersecting);
      this.update();
    },
    { rootMargin: NEAR },
  );

  constructor() {
    super();
    if (!tooOld()) this.shadow.adoptedStyleSheets = [elementStyles()];
    new MutationObserver(() => this.update()).observe(this, { attributes: true });
  }

  connectedCallback(): void {
    this.nearness.observe(this);
  }

  disconnectedCallback(): void {
    this.nearness.disconnect();
  }

  /** For the Embed dialog: starts the lab even if it is out of sight, with links to the page at `address`. */
  wake(address: Home["address"]): Controller {
    this.near = true;
    this.address = address;
    this.update();
    return this.controller as Controller;
  }

  private update(): void {
    if (!this.near) return;
    const id = this.getAttribute("lab") ?? "";
    const inherited = this.closest("[lang]")?.getAttribute("lang")?.toLowerCase().startsWith("tr") ? "tr" : "en";
    const lang = this.getAttribute("lang") || inherited;
    if (tooOld()) {
      sayTooOld(this.shadow, lang);
      return;
    }
    const before = this.given;
    this.given = new Map([...this.attributes].filter(({ name }) => !NOT_PARAMETERS.test(name)).map((a): Pair => [a.name, a.value]));
    const names = [...before.keys(), ...this.given.keys()].filter((name) => before.get(name) !== this.given.get(name));
    const edits = Object.fromEntries(names.map((name) => [name, this.given.get(name)]));

    const old = this.controller;
    if (old?.lab === id && old.lang === lang) {
      if (names.length > 0) old.edit(edits);
      return;
    }
    old?.life.abort();
    const address = (link: Pair[]): string => `${base}${lang.slice(0, 2).toLowerCase()}/${id}.html${toHash(link)}`;
    this.controller = mount(this.frame(lang), id, lang, { address: this.address ?? address, start: () => [...this.given] });
    this.controller.load(old?.lab === id ? change(old.state, edits) : [...this.given]);
  }

  private frame(lang: string): HTMLElement {
    const root = document.createElement("div");
    root.className = "recount element";
    root.lang = lang;
    root.innerHTML = `<div class="lab"><div class="panel" data-slot="controls"></div><div class="stage"><div class="gauge"></div>
      <div class="messages"><div class="notices"></div><div data-slot="error"></div></div><div data-slot="data"></div><div data-slot="body"></div></div></div>`;
    this.shadow.replaceChildren(root);
    return root;
  }
}
