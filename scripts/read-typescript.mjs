// For a bot's thread when the server runs from source. On Node 20, `--import tsx` does nothing in a thread.
import { register } from "tsx/esm/api";

register();
