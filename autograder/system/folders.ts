/** The workbench's own folder in a workspace. Its dot keeps it out of every submission. */
export const OWN_FOLDER = ".arcade";
export const MARKER_FILE = `${OWN_FOLDER}/workspace.json`;
