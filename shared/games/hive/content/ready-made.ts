import type { Emblem, Gang, Member } from "./gang.ts";

export interface ReadyMade {
  readonly gang: Gang;
  /** How it plays, in a line. */
  readonly blurb: string;
}

function team(name: string, emblem: Emblem, blurb: string, members: readonly Member[]): ReadyMade {
  return { gang: { name, emblem, members, infiltrates: false }, blurb };
}

export const READY_MADE: readonly ReadyMade[] = [
  team("Slag Hounds", "wolf", "They run straight at you and hit hard. A good first gang.", [
    { name: "Vex", role: "leader", picks: ["attacker", "charger"] },
    { name: "Anvil", role: "heavy", picks: ["attacker", "charger"] },
    { name: "Scrag", role: "ganger", picks: ["charger", "medic"] },
  ]),
  team("Gantry Watch", "eye", "They shoot next door and make you come to them.", [
    { name: "Odile", role: "leader", picks: ["attacker", "sniper"] },
    { name: "Longshanks", role: "heavy", picks: ["attacker", "sniper"] },
    { name: "Wick", role: "ganger", picks: ["sniper", "medic"] },
  ]),
  team("Sump Rats", "rat", "They bite and are gone before you can answer.", [
    { name: "Nix", role: "leader", picks: ["attacker", "raider"] },
    { name: "Grate", role: "heavy", picks: ["attacker", "raider"] },
    { name: "Tallow", role: "wyrd", picks: ["charger", "raider"] },
  ]),
  team("Ashen Choir", "flame", "Their Wyrd kills with one blow, and their Leader patches her up.", [
    { name: "Cantor", role: "leader", picks: ["medic", "charger"] },
    { name: "Ember", role: "wyrd", picks: ["psyker", "charger"] },
    { name: "Sexton", role: "heavy", picks: ["charger", "healer"] },
  ]),
  team("Rivet Union", "cog", "They stand together, and one order sends two of them in again.", [
    { name: "Marl", role: "leader", picks: ["leader", "charger"] },
    { name: "Big Dunna", role: "heavy", picks: ["attacker", "charger"] },
    { name: "Solder", role: "wyrd", picks: ["devourer", "charger"] },
  ]),
  team("Gilded Knives", "spider", "Two Spyrers of 10 Hits, who land where they like.", [
    { name: "Isaude", role: "spyrer", picks: ["charger", "healer"] },
    { name: "Corvin", role: "spyrer", picks: ["blitzer", "healer"] },
  ]),
];
