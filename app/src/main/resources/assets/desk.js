// A tap on a remembered name puts it in the first empty row.
import { all, onClick } from "./dom.js";

onClick("[data-name]", (chip) => {
  const inputs = all("#new-match [name=name]").filter((each) => each instanceof HTMLInputElement);
  const empty = inputs.find((input) => !input.value.trim());
  if (empty && !inputs.some((input) => input.value === chip.dataset.name)) {
    empty.value = chip.dataset.name ?? "";
    empty.closest("details")?.setAttribute("open", "");
  }
});
