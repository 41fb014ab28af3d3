/* The looks that version 3 gave its cards by id. These are copies, so that an edit to a pack changes no old match. */

export const SURVIVOR_LOOKS = {
  mara: { figure: "officer", colour: "#3b92f7" },
  ines: { figure: "medic", colour: "#c9879b" },
  teo: { figure: "cook", colour: "#ff7a1f" },
  juno: { figure: "courier", colour: "#fbe93a" },
  walt: { figure: "caretaker", colour: "#d8c9ff" },
  sasha: { figure: "ranger", colour: "#bafadc" },
} as const;

export const MONSTER_LOOKS = {
  zombie: { figure: "shambler", colour: "#a9d65c" },
  fastZombie: { figure: "runner", colour: "#b9ecff" },
  hound: { figure: "hound", colour: "#ff6b57" },
  bioWeapon: { figure: "brute", colour: "#ee6bff" },
} as const;

export const ITEM_LOOKS = {
  handgun: { icon: "pistol" },
  shotgun: { icon: "shotgun" },
  submachineGun: { icon: "submachineGun" },
  rifle: { icon: "rifle" },
  knife: { icon: "knife" },
  fireAxe: { icon: "axe" },
  firstAidKit: { icon: "kit" },
  bandage: { icon: "bandage" },
  adrenaline: { icon: "syringe" },
  backpack: { icon: "backpack" },
  keyCard: { icon: "keyCard" },
} as const;

export const TILE_LOOKS = {
  frontHall: { floor: "chequer", colour: "#3b4554" },
  crimeLab: { floor: "ceramic", colour: "#28505a" },
  exit: { floor: "concrete", colour: "#2b4739" },
  crossing: { floor: "chequer", colour: "#3c3f47" },
  atrium: { floor: "chequer", colour: "#4b4538" },
  squadRoom: { floor: "carpet", colour: "#2b3a55" },
  stairwell: { floor: "treadPlate", colour: "#373c43" },
  booking: { floor: "chequer", colour: "#3a4840" },
  canteen: { floor: "chequer", colour: "#553a36" },
  lockerRoom: { floor: "ceramic", colour: "#33445a" },
  garage: { floor: "concrete", colour: "#35373a" },
  briefingRoom: { floor: "carpet", colour: "#3c3552" },
  longCorridor: { floor: "boards", colour: "#403830" },
  records: { floor: "boards", colour: "#483c2b" },
  dispatch: { floor: "carpet", colour: "#244348" },
  gym: { floor: "boards", colour: "#57422a" },
  cells: { floor: "concrete", colour: "#3a4048" },
  firingRange: { floor: "concrete", colour: "#45422f" },
  morgue: { floor: "ceramic", colour: "#36494b" },
  boilerRoom: { floor: "treadPlate", colour: "#4c3329" },
  showers: { floor: "ceramic", colour: "#2b4a60" },
  kennels: { floor: "concrete", colour: "#483b2e" },
  interrogation: { floor: "concrete", colour: "#2f3542" },
  infirmary: { floor: "ceramic", colour: "#375247" },
  kitchen: { floor: "ceramic", colour: "#4c483b" },
  serverRoom: { floor: "treadPlate", colour: "#26324a" },
  workshop: { floor: "treadPlate", colour: "#433e33" },
  armoury: { floor: "treadPlate", colour: "#343f30" },
  evidenceStore: { floor: "concrete", colour: "#42373f" },
  chiefsOffice: { floor: "carpet", colour: "#4f2830" },
} as const;
