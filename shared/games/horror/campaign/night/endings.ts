import type { Night } from "./validators.ts";

export const ENDINGS: Night["endings"] = {
  headCount: {
    name: "Head Count",
    when: { wins: { least: 5 }, deaths: { most: 0 } },
    text: [
      "Outside, in the grey light, somebody counted heads, and then counted again. It came out right both times.",
      "No other street in town could have made such a count. They still meet, once a year, somewhere with good lighting.",
    ],
  },
  emptyChairs: {
    name: "Empty Chairs",
    when: { isWon: true, deaths: { least: 2 } },
    text: [
      "It was finished, in the end, partly by people who had been handed a torch and a few names.",
      "At the cordon a clerk asked how many were in their party. They gave him every name, and made him write down all of them.",
    ],
  },
  wholeTruth: {
    name: "The Whole Truth",
    when: { isWon: true, keepsakes: { least: 5 } },
    text: [
      "They had stopped, all night, for things that they did not have to stop for.",
      "At the cordon they laid it all out on a trestle table. The officer had been told to call it a gas leak. She looked for a long time, and picked up the telephone.",
    ],
  },
  firstStop: {
    name: "The First Stop",
    when: { isWon: true, mission: "lastTrain" },
    text: [
      "The train came out of the tunnel into fields. At the first stop a man was selling coffee, and asked if it had been a long night.",
      "Behind them, something heavy was walking along the track.",
    ],
  },
  ashes: {
    name: "Ashes",
    when: { isWon: true },
    text: [
      "They kept the furnace lit until nothing in it moved, and then for another hour.",
      "The dead were still in the streets. But nothing led them now, and they were slow, and it was getting light.",
    ],
  },
  timeBought: {
    name: "Time Bought",
    when: { wins: { least: 3 } },
    text: [
      "It went wrong only at the very end.",
      "But all night the dead had been busy with them, and all night people had been slipping out by the north road. Four hundred lived who never learnt why.",
    ],
  },
  emptyPlatform: {
    name: "The Empty Platform",
    when: { mission: "lastTrain" },
    text: [
      "The train is still at the platform, with its doors open and its lights on.",
      "Every few minutes a recorded voice apologises for the delay.",
    ],
  },
  stillWalking: {
    name: "Still Walking",
    when: {},
    text: [
      "The furnace burnt down, and went out.",
      "A little after seven, something tall came up out of the works, stood for a while in the rain, and set off towards the next town.",
    ],
  },
};
