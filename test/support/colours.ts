import {
  differenceCiede2000,
  filterDeficiencyDeuter,
  filterDeficiencyProt,
  filterDeficiencyTrit,
} from "culori";

export const VISIONS = {
  "usual vision": (colour) => colour,
  protanopia: filterDeficiencyProt(1),
  deuteranopia: filterDeficiencyDeuter(1),
  tritanopia: filterDeficiencyTrit(1),
};

/** The two CSS colours that look most alike in one of the `VISIONS`, and their CIEDE2000 difference. */
export function leastDifference(colours, vision) {
  const [see, between] = [VISIONS[vision], differenceCiede2000()];
  const pairs = colours.flatMap((one, index) => colours.slice(index + 1).map((other) => [one, other]));
  const measured = pairs.map((pair) => ({ pair, difference: between(...pair.map(see)) }));
  return measured.sort((a, b) => a.difference - b.difference)[0];
}
