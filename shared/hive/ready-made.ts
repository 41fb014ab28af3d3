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
    { name: "Scrag", role: "ganger", picks: ["charger", "blitzer"] },
  ]),
  team("Gantry Watch", "eye", "They shoot next door and make you come to them.", [
    { name: "Odile", role: "leader", picks: ["attacker", "sniper"] },
    { name: "Longshanks", role: "heavy", picks: ["attacker", "sniper"] },
    { name: "Wick", role: "ganger", picks: ["sniper", "medic"] },
  ]),
  team("Sump Rats", "rat", "They bite and are gone before you can answer.", [
    { name: "Nix", role: "leader", picks: ["attacker", "raider"] },
    { name: "Grate", role: "ganger", picks: ["charger", "raider"] },
    { name: "Tallow", role: "ganger", picks: ["raider", "healer"] },
  ]),
  team("Ashen Choir", "flame", "Their Wyrd kills with one blow, and the others keep her alive.", [
    { name: "Cantor", role: "leader", picks: ["medic", "medic"] },
    { name: "Ember", role: "wyrd", picks: ["psyker", "charger"] },
    { name: "Sexton", role: "ganger", picks: ["medic", "charger"] },
  ]),
  team("Rivet Union", "cog", "They stand together, take orders and punish a crowd.", [
    { name: "Marl", role: "leader", picks: ["leader", "medic"] },
    { name: "Big Dunna", role: "heavy", picks: ["fighter", "charger"] },
    { name: "Solder", role: "wyrd", picks: ["devourer", "devourer"] },
  ]),
  team("Gilded Knives", "spider", "Two Spyrers of 10 Hits, who land where they like.", [
    { name: "Isaude", role: "spyrer", picks: ["attacker", "charger"] },
    { name: "Corvin", role: "spyrer", picks: ["fighter", "devourer"] },
  ]),
];
