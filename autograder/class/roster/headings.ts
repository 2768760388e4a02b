/** The headings that say who a student is, as `headingKey` gives them, the surest first. */
export const HEADINGS = {
  number: ["orgdefinedid", "sisuserid", "idnumber", "studentid", "studentnumber", "sid", "id"],
  username: ["username", "sisloginid", "login", "netid"],
  email: ["email", "emailaddress"],
  moodle: ["identifier"],
  name: ["student", "fullname", "name", "studentname"],
  first: ["firstname", "givenname"],
  last: ["lastname", "surname", "familyname"],
};

export const IDENTITY_HEADINGS = Object.values(HEADINGS).flat();
export const END_OF_LINE = "endoflineindicator";

/** Its letters and digits, in lower case. */
export function headingKey(heading: string): string {
  return heading
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

/** A column that says who a student is, or that a course site's import requires. */
export function isAboutStudent(heading: string): boolean {
  const key = headingKey(heading);
  return (
    IDENTITY_HEADINGS.includes(key) ||
    ["integrationid", "rootaccount", "section", END_OF_LINE].includes(key)
  );
}
