import { listRecordings, readRecording } from "../src/recorder/recording.ts";

/** Every recording of a real model. */
export const real = listRecordings()
  .map(readRecording)
  .filter((recording) => "events" in recording)
  .filter(({ scene }) => scene.model !== "practice");
