/** Goes up when the API gains something. A manifest names the version that it was written for. */
export const API_VERSION = 1;
