/* What the end screen fetches once a match is over. */
export { Chronicle } from "./chronicle.tsx";
export { Journeys } from "./journeys.tsx";
export { SharePicture } from "./share-picture.tsx";
