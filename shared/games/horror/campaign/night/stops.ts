import type { Night } from "./validators.ts";

/** No mission follows the last, so its keepsake changes none. */
const FOR_THE_ENDING = { effect: "It counts towards the ending.", twist: {} };

export const STOPS: Night["stops"] = {
  blackout: {
    won: "The generator caught, and for a while the station was the one lit building in town.",
    lost: "The basement kept its dark, and sent them back up the stairs.",
    keepsake: {
      name: "A silent siren",
      told: "They cut the siren's wires, and half the town never heard where they were.",
      effect: "10% fewer Shapes come.",
      twist: { shapes: -10 },
    },
  },
  radioRoom: {
    won: "The helicopter came, full to the doors. The pilot could only shout one word down to them: hospital.",
    lost: "A voice on the radio went on asking if anyone was there.",
    keepsake: {
      name: "Beacon lamps",
      told: "They lit the beacon on the roof, and took its spare lamps with them.",
      effect: "Everyone's guns reach 1 square further.",
      twist: { everyone: { extraRange: 1 } },
    },
  },
  lockdown: {
    won: "They shut the cells and stopped the klaxon, and in the quiet they could hear each other breathe.",
    lost: "The cells emptied, and the station changed hands.",
    keepsake: {
      name: "The riot gun",
      told: "They forced the cage in the armoury, and nobody signed for the riot gun.",
      effect: "The party starts each mission with the riot gun.",
      twist: { effects: [{ type: "give", item: "riotGun" }] },
    },
  },
  caseFile: {
    won: "They read the Lazarus file by the light of the burning block. Every page led to the hospital.",
    lost: "The block burnt at midnight, and the Lazarus file with it.",
    keepsake: {
      name: "Floor plans",
      told: "The station's index had a plan of every public building in town, and they printed them all.",
      effect: "Searching costs everyone 1 AP less.",
      twist: { everyone: { costs: { search: -1 } } },
    },
  },
  witness: {
    won: "They put Nora Pell in the last ambulance. She had not stopped talking, and someone was writing it down.",
    lost: "Whatever Nora Pell had seen, it stayed in the hospital with her.",
    keepsake: {
      name: "Pagers",
      told: "They took a handful of pagers from the nurses' station, and after that nobody had to shout.",
      effect: "Everyone's talent comes back 1 round sooner.",
      twist: { everyone: { rest: -1 } },
    },
  },
  serum: {
    won: "The serum left town still cold. There was room aboard for the box, and for nothing else.",
    lost: "Forty doses grew warm on a corridor floor.",
    keepsake: {
      name: "The surgeon's bag",
      told: "They spared a dose for the surgeon, who gave them her bag and told them how to use it.",
      effect: "Bandages and first aid kits give everyone 1 more wound back.",
      twist: { everyone: { extraHealing: 1 } },
    },
  },
  quietWard: {
    won: "They crossed the fourth floor between the beds, and closed the door softly behind them.",
    lost: "The fourth floor woke up.",
    keepsake: {
      name: "Anaesthetic",
      told: "They opened the valve on Isolation, and kept one small bottle for themselves.",
      effect: "Lifting a teammate costs nothing.",
      twist: { everyone: { costs: { lift: -2 } } },
    },
  },
  nest: {
    won: "They burnt the nest, and what had laid it. Nothing more would be born under the town.",
    lost: "The roof came down between them and the nest. They could hear it hatching as they dug.",
    keepsake: {
      name: "The weed burner",
      told: "They broke into the gangers' locker, and came away with a weed burner.",
      effect: "The party starts each mission with the weed burner.",
      twist: { effects: [{ type: "give", item: "weedBurner" }] },
    },
  },
  furnace: {
    won: "The thing that followed them had got up every time, all night. This time it did not.",
    lost: "It would not burn.",
    keepsake: {
      name: "The lights of the works",
      told: "They lit up the works, and on the hills around the town people saw that someone was still alive.",
      ...FOR_THE_ENDING,
    },
  },
  lastTrain: {
    won: "The pin came free, and the platform slid away.",
    lost: "The train did not leave.",
    keepsake: {
      name: "The last announcement",
      told: "They called the train at the wrong platform, and the dead went dutifully to wait for it.",
      ...FOR_THE_ENDING,
    },
  },
};
