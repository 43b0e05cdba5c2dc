export { PROGRESS_HEADER } from "@byhand/local";
