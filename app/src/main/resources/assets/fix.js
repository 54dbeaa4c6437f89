// The dialog that corrects a frame. The taps are kept in the browser, so that none is lost while a preview loads.
import { all, one, showFault } from "./dom.js";
import { Pad } from "./pad.js";

const SPLIT = "split";

/**
 * @param {HTMLElement} form
 * @param {(marks: string) => Promise<{ status: number, text: string }>} workOut previews the taps; 422 means invalid
 * @returns {Pad}
 */
export function openFix(form, workOut) {
  /** @type {string[]} */
  let tapped = [];
  let asked = 0;
  const field = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (one(`[name=${name}]`, form));

  const pad = new Pad(form, (ball, label) => {
    const box = all(".now i", form)[tapped.filter((tap) => tap !== SPLIT).length];
    if (box) box.textContent = label.length > 2 ? "…" : label;
    change([...tapped, ball]);
  });

  /** @param {boolean} blind whether the server has not yet seen the latest tap */
  function offer(blind) {
    const shown = one("#fixed > div", form).dataset;
    pad.offer(shown, blind);
    field("value").value = tapped.map((ball) => `${ball}|`).join("");
    
    one("#fix-split", form).toggleAttribute("disabled", !blind && !("canSplit" in shown));
    one("#fix-save", form).toggleAttribute("disabled", !tapped.length || (!blind && !("canSave" in shown)));
  }

  /** @param {string[]} balls */
  async function preview(balls) {
    tapped = balls;
    offer(true);
    const mine = ++asked;
    const { status, text } = await workOut(field("value").value);
    if (mine !== asked || !form.isConnected) return;
    if (status === 200) {
      one("#fixed", form).innerHTML = text;
      offer(false);
      return;
    }
    showFault(text);
    if (status === 422 && balls.length) await preview(balls.slice(0, -1));
  }

  /** @param {string[]} balls */
  function change(balls) {
    showFault("");
    preview(balls).catch(() => showFault(document.body.dataset.unreachable ?? ""));
  }

  one("#fix-clear", form).addEventListener("click", () => {
    pad.clearPins();
    change([]);
  });
  one("#fix-split", form).addEventListener("click", () => change([...tapped, SPLIT]));
  offer(false);
  return pad;
}
