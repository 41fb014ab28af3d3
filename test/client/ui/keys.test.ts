import { expect, test, vi } from "vitest";
import { keyOf } from "../../../client/ui/input/keys.ts";

vi.mock("../../../client/ui/preferences.ts", () => ({ preferences: {} }));

test.for([
  ["QWERTY with Caps Lock", "Z", "KeyZ", "z"],
  ["Russian", "я", "KeyZ", "z"],
  ["Greek", "Ε", "KeyE", "e"],
  ["Hebrew", "ק", "KeyE", "e"],
  ["Arabic, with two letters on a key", "لا", "KeyB", "b"],
  ["Thai, with a vowel mark", "ิ", "KeyB", "b"],
  ["Russian, away from QWERTY's letters", "ж", "Semicolon", "ж"],
  ["Hebrew, with an apostrophe", "'", "KeyW", "w"],
  ["Hebrew, with a geresh", "׳", "KeyW", "w"],
  ["Hebrew, with a slash", "/", "KeyQ", "q"],
  ["Greek, with a semicolon", ";", "KeyQ", "q"],
  ["Dvorak, with a sign on QWERTY's Q", "'", "KeyQ", "'"],
  ["Dvorak, with a sign on QWERTY's W", ",", "KeyW", ","],
  ["Dvorak, with a sign on QWERTY's Z", ";", "KeyZ", ";"],
  ["AZERTY", "z", "KeyW", "z"],
  ["AZERTY, with a sign on QWERTY's M", "?", "KeyM", "?"],
  ["Dvorak", "e", "KeyD", "e"],
  ["Dvorak, with a sign on QWERTY's E", ".", "KeyE", "."],
  ["BÉPO", "è", "KeyT", "è"],
])("%s: %s on %s is the key %s", ([, key, code, expected]) => {
  expect(keyOf({ key, code })).toBe(expected);
});
