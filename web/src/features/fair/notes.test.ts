import { expect, test, vi } from "vitest";
import { Notebook } from "./notes";

test("notes are stored in the released format", () => {
  const setItem = vi.fn();
  vi.stubGlobal("localStorage", { getItem: () => null, setItem });
  const notebook = new Notebook();
  notebook.about("c0").seed = "5e";
  notebook.save();
  expect(setItem).toHaveBeenCalledExactlyOnceWith(
    "facecard.v1.deals",
    '[{"commitment":"c0","seed":"5e","promised":false,"seating":null,"fault":null,"deck":{},"hands":{}}]',
  );
});
