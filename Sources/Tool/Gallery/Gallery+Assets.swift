extension Gallery {
  static let style: Markup = """
    :root {
      --page: #eeeef2; --ink: #1b1b1f; --soft: #55555e; --line: #c6c6cf; --field: #fff;
      --alert: #a3130b; --focus: #0a5fd1;
    }
    @media (prefers-color-scheme: dark) {
      :root {
        --page: #323238; --ink: #f4f4f6; --soft: #c3c3cc; --line: #5b5b66; --field: #1f1f23;
        --alert: #ffb0a8; --focus: #8cc2ff;
      }
    }
    * { box-sizing: border-box; }
    [hidden] { display: none !important; }
    :focus-visible { outline: 3px solid var(--focus); outline-offset: 3px; }
    body {
      margin: 0; padding: 1.5rem clamp(1rem, 3vw, 3rem) 4rem; background: var(--page);
      color: var(--ink); font: 1rem/1.4 system-ui, sans-serif; overflow-wrap: anywhere;
    }
    h1 { margin: 0 0 1rem; font-size: 1.75rem; }
    h2 { margin: 0; font-size: 1.35rem; }
    h3 { margin: 1.25rem 0 0; font-size: 1rem; }
    small, #count, figcaption { color: var(--soft); font-size: 0.875rem; font-weight: normal; }
    form { display: flex; flex-wrap: wrap; gap: 0.75rem 1rem; align-items: end; }
    label { display: grid; gap: 0.2rem; max-width: 100%; font-size: 0.875rem; }
    .switch { display: flex; gap: 0.5rem; align-items: center; min-height: 2.75rem; }
    input { width: 1.25rem; height: 1.25rem; margin: 0; }
    select, button {
      min-height: 2.75rem; max-width: min(18rem, 100%); padding: 0 0.75rem; color: inherit;
      font: inherit; background: var(--field); border: 1px solid var(--soft); border-radius: 0.5rem;
    }
    section { margin-top: 1.5rem; padding-top: 1.5rem; border-top: 1px solid var(--line); }
    .problems { margin: 0.5rem 0 0; padding: 0; list-style: none; color: var(--soft); }
    .error, .cut { color: var(--alert); }
    .cut { display: block; }
    .row { display: flex; flex-wrap: wrap; gap: 1rem; margin-top: 0.75rem; }
    figure {
      flex: 1 1 max(0.8 * var(--width), 9rem); max-width: min(max(var(--width), 9rem), 100%); margin: 0;
    }
    figcaption b { display: block; color: var(--ink); }
    .strip { flex-wrap: nowrap; overflow-x: auto; padding: 0.4rem; }
    .strip figure { flex: none; width: max(var(--width), 9rem); }
    .axis { position: relative; height: 4.25rem; margin: 0.75rem 0 0; border-top: 2px solid var(--soft); }
    .axis > * { position: absolute; left: var(--at); }
    .axis .hour {
      top: 2.75rem; padding-left: 0.25rem; border-left: 1px solid var(--soft); color: var(--soft);
      font-size: 0.8rem; white-space: nowrap;
    }
    .axis .reload { top: 0; width: 2px; height: 1.25rem; background: var(--focus); }
    .axis .held { background: var(--alert); }
    .axis .frame {
      top: 1.5rem; min-height: 0; width: 0.75rem; height: 0.75rem; margin-left: -0.3rem; padding: 0;
      border-radius: 50%; cursor: pointer;
    }
    .axis .turn {
      top: 0; width: var(--span); height: 2.25rem; padding: 0.4rem 0; overflow: hidden; text-indent: 0.4rem;
      color: #fff; background: hsl(var(--hue) 55% 30%); white-space: nowrap;
    }
    @media (max-width: 50rem) { .axis .hour:nth-of-type(even) { display: none; } }
    summary { padding: 0.5rem 0; cursor: pointer; }
    pre { margin: 0; overflow-x: auto; font-size: 0.875rem; }
    figure a { display: block; width: fit-content; margin-bottom: 0.35rem; }
    @media (min-height: 40rem) and (min-width: 50rem) { body > form { position: sticky; z-index: 1; top: 0; padding: 0.5rem 0; background: var(--page); } }
    .group { display: flex; flex-wrap: wrap; column-gap: 1rem; }
    .group > :not(.row), .strip { flex-basis: 100%; min-width: 0; }
    .card img { width: auto; max-height: 21rem; }
    .picture { position: relative; }
    .mark { position: absolute; border-radius: 2px; outline: 2px solid #e5130b; box-shadow: 0 0 0 3.5px #fff; }
    .mark.warning { outline: 2px dashed #b36200; }
    input[type=range] { width: 15rem; height: 2.75rem; }
    .findings { margin-bottom: 2rem; }
    .findings h2 { margin-top: 1.5rem; }
    .verdicts { display: flex; flex-wrap: wrap; gap: 0.5rem; margin: 0.75rem 0 0; padding: 0; list-style: none; }
    .verdicts li { padding: 0.3rem 0.75rem; background: var(--field); border-radius: 1rem; }
    .verdicts .fail b { color: var(--alert); }
    .cards { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(30rem, 100%), 1fr)); gap: 1rem; margin-top: 0.75rem; }
    .card { display: flex; gap: 1rem; align-items: start; padding: 1rem; color: var(--ink); background: var(--field); border-radius: 0.75rem; }
    .card > a { flex: 0 0 38%; max-width: fit-content; }
    .card h3 { margin: 0; }
    .card.error h3 { color: var(--alert); }
    .card p { margin: 0.4rem 0 0; }
    figure > button { min-height: 1.75rem; margin-top: 0.25rem; font-size: 0.8rem; }
    [aria-pressed=true] { color: var(--field); background: var(--focus); }
    dialog { color: inherit; background: var(--page); border: 1px solid var(--line); border-radius: 1rem; }
    dialog::backdrop { background: #0009; }
    dialog .row { flex-wrap: nowrap; }
    dialog figure { flex: 0 1 var(--width); }
    img { display: block; max-width: 100%; height: auto; filter: drop-shadow(0 0 1px var(--soft)); }
    """

  static let script: Markup = """
    const form = document.querySelector("form");
    const figures = [...document.querySelectorAll("figure")];
    const slider = form.elements.size;
    function filter() {
      const size = slider?.dataset.sizes.split(" ")[slider.value - 1];
      if (slider) form.elements.shown.value = slider.ariaValueText = size ?? "all";
      const menus = [...form.querySelectorAll("select")].filter((menu) => menu.value);
      for (const figure of figures) {
        figure.hidden =
          menus.some((menu) => figure.dataset[menu.name] !== menu.value) ||
          (size && figure.dataset.size !== size) ||
          (form.elements.cut.checked && !figure.querySelector(".cut"));
      }
      for (const box of document.querySelectorAll("main :is(section, .group, .row)")) {
        box.hidden = !box.querySelector("figure:not([hidden])");
      }
      const shown = figures.filter((figure) => !figure.hidden).length;
      document.getElementById("count").textContent = `Showing ${shown} of ${figures.length}`;
    }
    form.addEventListener("input", filter);
    form.addEventListener("reset", () => setTimeout(filter));
    form.hidden = false;
    const pair = document.querySelector("dialog");
    let picked = [];
    function pick(buttons) {
      for (const button of picked) button.ariaPressed = false;
      picked = buttons;
      for (const button of picked) button.ariaPressed = true;
    }
    for (const figure of document.querySelectorAll("figure:has(.picture)")) {
      const button = figure.appendChild(document.createElement("button"));
      button.textContent = "Compare";
      button.ariaPressed = false;
      button.addEventListener("click", () => {
        pick(picked.includes(button) ? [] : [...picked, button]);
        if (picked.length < 2) return;
        pair.querySelector(".row").replaceChildren(...picked.map(({ parentNode: original }) => {
          const copy = original.cloneNode(true);
          const title = document.createElement("b");
          title.textContent = `${original.dataset.subject} · ${original.closest(".group").querySelector("h3").textContent}`;
          copy.querySelector("figcaption").prepend(title);
          copy.lastElementChild.remove();
          copy.hidden = false;
          return copy;
        }));
        pair.showModal();
        pick([]);
      });
    }
    for (const dot of document.querySelectorAll(".axis .frame")) {
      dot.addEventListener("click", () => {
        for (const figure of dot.closest(".group").querySelectorAll(`figure[data-at="${dot.value}"]`)) {
          figure.parentNode.scrollLeft += figure.getBoundingClientRect().left - figure.parentNode.getBoundingClientRect().left;
        }
      });
    }
    """
}
